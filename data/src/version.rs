//! Versions and ranges as the tables write them. The shim has its own, for what users write.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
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
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Result<Vec<u16>, _> = text.split('.').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[major, minor]) => Ok(Version::new(major, minor, 0)),
            Ok(&[major, minor, patch]) => Ok(Version::new(major, minor, patch)),
            _ => Err(format!("{text} is not a version such as 1.36 or 1.36.2")),
        }
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

/// `1.2.0..1.2.4` ends before the second version. Either end may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Range {
    pub from: Version,
    pub until: Version,
}

impl Range {
    pub fn between(from: Option<Version>, until: Option<Version>) -> Self {
        Range { from: from.unwrap_or(Version::MIN), until: until.unwrap_or(Version::MAX) }
    }
}

impl TryFrom<String> for Range {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (from, until) = text.split_once("..").ok_or(format!("{text} is not a range"))?;
        let end = |text: &str| (!text.is_empty()).then(|| text.parse()).transpose();
        let range = Range::between(end(from)?, end(until)?);
        if range.from < range.until { Ok(range) } else { Err(format!("{text} is empty")) }
    }
}
