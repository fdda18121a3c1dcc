use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    pub major: u16,
    pub minor: u16,
    pub patch: u16,
}

impl Version {
    pub const MIN: Version = Version::new(0, 0, 0);
    pub const MAX: Version = Version::new(u16::MAX, 0, 0);

    pub const fn new(major: u16, minor: u16, patch: u16) -> Self {
        Version { major, minor, patch }
    }

    /// For constants: a malformed literal fails the build.
    pub const fn of(literal: &str) -> Self {
        Version::parse(literal).expect("a version such as 1.36.2")
    }

    /// Ignores a leading `v` and a vendor's suffix (`-eks-0a1b2c3`, `+k3s1`). Missing parts are 0.
    pub const fn parse(text: &str) -> Option<Self> {
        match Version::parse_parts(text) {
            Some((version, _)) => Some(version),
            None => None,
        }
    }

    /// Up to three numbers, whatever a vendor put after them: `5.15.167.4-microsoft`, `1.6.20~ds1`.
    pub fn leading(text: &str) -> Option<Self> {
        let text = text.strip_prefix('v').unwrap_or(text);
        let mut dots = 0;
        let end = text.find(|letter: char| {
            dots += usize::from(letter == '.');
            dots > 2 || !(letter.is_ascii_digit() || letter == '.')
        });
        Version::parse(text[..end.unwrap_or(text.len())].trim_end_matches('.'))
    }

    /// The version, and how many of its three parts were written.
    pub(super) const fn parse_parts(text: &str) -> Option<(Self, usize)> {
        let mut rest = match text.as_bytes() {
            [b'v', rest @ ..] => rest,
            all => all,
        };
        let (mut parts, mut part, mut digits) = ([0u32; 3], 0, 0);
        while let [byte, after @ ..] = rest {
            match byte {
                b'0'..=b'9' => {
                    parts[part] = parts[part] * 10 + (*byte - b'0') as u32;
                    digits += 1;
                }
                b'.' if digits > 0 && part < 2 => (part, digits) = (part + 1, 0),
                b'-' | b'+' => break,
                _ => return None,
            }
            // Room is left for the version after it.
            if parts[part] >= u16::MAX as u32 - 1 {
                return None;
            }
            rest = after;
        }
        if digits == 0 {
            return None;
        }
        Some((Version::new(parts[0] as u16, parts[1] as u16, parts[2] as u16), part + 1))
    }

    /// Patch 0 of this minor.
    pub const fn minor_start(self) -> Self {
        Version { patch: 0, ..self }
    }

    /// `1.13` for the first release of a minor, and else `1.13.2`.
    pub fn short(self) -> String {
        if self.patch == 0 { format!("{self:#}") } else { self.to_string() }
    }

    pub const fn next_minor(self) -> Self {
        Version::new(self.major, self.minor + 1, 0)
    }

    pub const fn next_patch(self) -> Self {
        Version { patch: self.patch + 1, ..self }
    }
}

/// `1.36.2`, or with `{:#}` just `1.36`.
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)?;
        if f.alternate() { Ok(()) } else { write!(f, ".{}", self.patch) }
    }
}
