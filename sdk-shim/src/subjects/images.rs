//! Container image references.

use crate::versions::Version;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    /// Empty where the reference leaves it to the runtime.
    pub registry: &'a str,
    pub repository: &'a str,
    pub tag: &'a str,
}

impl<'a> Image<'a> {
    pub fn parse(reference: &'a str) -> Self {
        // Every container's image comes through here, and byte searches are the least code.
        let find = |text: &str, sign| text.bytes().position(|byte| byte == sign);
        let name = &reference[..find(reference, b'@').unwrap_or(reference.len())];
        let (name, tag) = match name.bytes().rposition(|byte| matches!(byte, b':' | b'/')) {
            Some(at) if name.as_bytes()[at] == b':' => (&name[..at], &name[at + 1..]),
            _ => (name, ""),
        };
        let is_host =
            |first: &str| find(first, b'.').or(find(first, b':')).is_some() || first == "localhost";
        let (registry, repository) = match find(name, b'/') {
            Some(at) if is_host(&name[..at]) => (&name[..at], &name[at + 1..]),
            _ => ("", name),
        };
        Image { registry, repository, tag }
    }

    /// The repository's last segment.
    pub fn name(self) -> &'a str {
        let slash = self.repository.bytes().rposition(|byte| byte == b'/');
        &self.repository[slash.map_or(0, |at| at + 1)..]
    }

    /// The name without the architecture, which older images have at its end.
    pub fn program(self) -> &'a str {
        let name = self.name();
        name.strip_suffix("-amd64").or(name.strip_suffix("-arm64")).unwrap_or(name)
    }

    /// Compares whole segments from the end, since vendors mirror images under other prefixes.
    pub fn ends_with(self, path: &str) -> bool {
        self.repository
            .strip_suffix(path)
            .is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('/'))
    }

    /// `None` for a digest alone, or a tag such as `latest`.
    pub fn version(self) -> Option<Version> {
        Version::leading(self.tag).filter(|_| self.tag.contains('.'))
    }
}
