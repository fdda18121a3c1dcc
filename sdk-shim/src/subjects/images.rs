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
        let name = reference.split_once('@').map_or(reference, |(name, _digest)| name);
        let (name, tag) =
            name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((name, ""));
        let is_host = |first: &str| first.contains(['.', ':']) || first == "localhost";
        let (registry, repository) =
            name.split_once('/').filter(|(first, _)| is_host(first)).unwrap_or(("", name));
        Image { registry, repository, tag }
    }

    /// The repository's last segment.
    pub fn name(self) -> &'a str {
        self.repository.rsplit('/').next().unwrap_or_default()
    }

    /// Compares whole segments from the end, since vendors mirror images under other prefixes.
    pub fn ends_with(self, path: &str) -> bool {
        self.repository
            .strip_suffix(path)
            .is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('/'))
    }

    /// `None` for a digest alone, or a tag such as `latest`.
    pub fn version(self) -> Option<Version> {
        super::nodes::leading_version(self.tag).filter(|_| self.tag.contains('.'))
    }
}
