//! Which release of an add-on runs today, and which will.

use std::fmt;

use super::{Component, Range, Version};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddOnUpgrade {
    pub add_on: Component,
    /// As the settings state it, or as a scan found it.
    pub current: Option<Version>,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The settings say `none`.
    NotInstalled,
    /// The settings say `any`, or give only the current release.
    Unknown,
    Stated(Range),
    /// A scan worked it out from the current release.
    Derived(Version, Reason),
}

/// Why a scan chose a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The current release will do, or no later one does better.
    Stays,
    /// This Kubernetes minor needs at least that release.
    Needed { by: Version, lowest: Version },
    /// A distribution installs it with this Kubernetes minor.
    Bundled { by: Distribution, with: Version },
}

/// A distribution of Kubernetes that upgrades some add-ons along with itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    K3s,
    Rke2,
}

impl Distribution {
    /// From a version such as `v1.33.1+k3s1`, or `v1.33.1-k3s1` as in an image's tag.
    pub(super) fn of_version(text: &str) -> Option<Self> {
        let suffix = text.bytes().rposition(|byte| matches!(byte, b'+' | b'-'))?;
        match text.as_bytes()[suffix + 1..] {
            [b'k', b'3', b's', ..] => Some(Distribution::K3s),
            [b'r', b'k', b'e', b'2', ..] => Some(Distribution::Rke2),
            _ => None,
        }
    }
}

impl fmt::Display for Distribution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Distribution::K3s => "k3s",
            Distribution::Rke2 => "RKE2",
        })
    }
}

impl Target {
    /// The releases that it may be.
    pub fn releases(self) -> Option<Range> {
        match self {
            Target::NotInstalled | Target::Unknown => None,
            Target::Stated(releases) => Some(releases),
            Target::Derived(release, _) => Some(Range::patch(release)),
        }
    }
}

impl AddOnUpgrade {
    /// Whether the target is known, and may differ from what runs today.
    pub fn moves(&self) -> bool {
        let target = self.target.releases();
        target.is_some() && target != self.current.map(Range::patch)
    }

    /// Whether the current release is in one of the ranges already.
    pub fn has_reached(&self, ranges: &[Range]) -> bool {
        self.current.is_some_and(|current| ranges.iter().any(|range| range.contains(current)))
    }

    /// Whether the add-on moves into one of the ranges.
    pub fn enters(&self, ranges: &[Range]) -> bool {
        let is_in = |target: Range| ranges.iter().any(|range| range.overlaps(target));
        self.target.releases().is_some_and(is_in) && !self.has_reached(ranges)
    }

    /// As [`AddOnUpgrade::enters`], for what matters only at the moment of the move, such as a default
    /// that changes. Without a current release, the move is taken to be one into the target's minor.
    pub fn crosses(&self, ranges: &[Range]) -> bool {
        let Some(target) = self.target.releases() else { return false };
        let is_recent =
            |range: &Range| range.until != Version::MAX || range.from >= target.from.minor_start();
        self.enters(ranges) && (self.current.is_some() || ranges.iter().any(is_recent))
    }

    /// Why the add-on has to move, where the user did not choose the target.
    pub fn why(&self) -> Option<String> {
        let add_on = self.add_on;
        match self.target {
            Target::Derived(_, Reason::Needed { by, lowest }) => {
                Some(format!("Kubernetes {by:#} needs {add_on} {lowest}"))
            }
            Target::Derived(release, Reason::Bundled { by, with }) => {
                Some(format!("{by} {with:#} brings {add_on} {release}"))
            }
            _ => None,
        }
    }
}
