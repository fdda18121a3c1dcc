use std::fmt;

use super::{AddOnSet, Component, Version};

/// From one version up to, but without, another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub from: Version,
    pub until: Version,
}

impl Range {
    pub const ALL: Range = Range { from: Version::MIN, until: Version::MAX };

    pub const fn minor(version: Version) -> Self {
        Range { from: version.minor_start(), until: version.next_minor() }
    }

    pub const fn patch(version: Version) -> Self {
        Range { from: version, until: version.next_patch() }
    }

    /// Every version that the text may mean: `1.36.2` is one patch, `1.36` any of them.
    pub fn parse(text: &str) -> Option<Self> {
        let (from, parts) = Version::parse_parts(text)?;
        let until = match parts {
            1 => Version::new(from.major + 1, 0, 0),
            2 => from.next_minor(),
            _ => from.next_patch(),
        };
        Some(Range { from, until })
    }

    pub fn contains(self, version: Version) -> bool {
        self.from <= version && version < self.until
    }

    pub fn overlaps(self, other: Range) -> bool {
        self.from < other.until && other.from < self.until
    }

    pub fn covers(self, other: Range) -> bool {
        self.from <= other.from && other.until <= self.until
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Range { from, until } = *self;
        match (from, until) {
            (Version::MIN, Version::MAX) => f.write_str("(all versions)"),
            (Version::MIN, _) => write!(f, "before {}", until.short()),
            (_, Version::MAX) => write!(f, "{} and later", from.short()),
            _ if until == from.next_patch() => from.fmt(f),
            _ if *self == Range::minor(from) => write!(f, "{from:#}"),
            _ if until == from.next_minor() => write!(f, "{from} and later patches"),
            _ if until.patch > 0 => {
                write!(f, "{from} to {}", Version { patch: until.patch - 1, ..until })
            }
            _ if until.minor > 0 => {
                write!(f, "{} to {}.{}", from.short(), until.major, until.minor - 1)
            }
            _ => write!(f, "{} to {}.x", from.short(), until.major - 1),
        }
    }
}

/// The versions in which a hazard exists. Written with [`affected!`](crate::affected).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Affects {
    Always,
    /// Ranges in order, with gaps between them.
    In(Component, &'static [Range]),
    /// One range, for a row of a table.
    Within(Component, Range),
    Both(&'static Affects, &'static Affects),
    Either(&'static Affects, &'static Affects),
    /// Only where the upgrade ends matters, not the steps on the way.
    AtTarget(&'static Affects),
}

impl Affects {
    pub const fn since(component: Component, from: Version) -> Self {
        Affects::Within(component, Range { from, until: Version::MAX })
    }

    pub const fn before(component: Component, until: Version) -> Self {
        Affects::Within(component, Range { from: Version::MIN, until })
    }

    /// The add-ons whose releases decide.
    pub fn add_ons(&self) -> AddOnSet {
        match self {
            Affects::Always => AddOnSet::default(),
            Affects::In(component, _) | Affects::Within(component, _) => AddOnSet::of(*component),
            Affects::Both(left, right) | Affects::Either(left, right) => {
                left.add_ons().union(right.add_ons())
            }
            Affects::AtTarget(inner) => inner.add_ons(),
        }
    }

    /// Each component that is named, with its ranges.
    pub fn parts(&self) -> Vec<(Component, &[Range])> {
        match self {
            Affects::Always => Vec::new(),
            Affects::In(component, ranges) => vec![(*component, ranges)],
            Affects::Within(component, range) => vec![(*component, std::slice::from_ref(range))],
            Affects::Both(left, right) | Affects::Either(left, right) => {
                [left.parts(), right.parts()].concat()
            }
            Affects::AtTarget(inner) => inner.parts(),
        }
    }
}

impl fmt::Display for Affects {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Affects::Always => f.write_str("all versions"),
            Affects::In(component, ranges) => {
                component.fmt(f)?;
                for (index, range) in ranges.iter().enumerate() {
                    write!(f, "{} {range}", if index == 0 { "" } else { "," })?;
                }
                Ok(())
            }
            Affects::Within(component, range) => write!(f, "{component} {range}"),
            Affects::Both(left, right) => write!(f, "{left}, with {right}"),
            Affects::Either(left, right) => write!(f, "{left}, or {right}"),
            Affects::AtTarget(inner) => inner.fmt(f),
        }
    }
}

/// `ranges!(.."1.33.10", "1.34".."1.35", "1.37"..)`: each ends at the first version with the fix.
#[macro_export]
macro_rules! ranges {
    ($($($from:literal)? .. $($until:literal)?),+ $(,)?) => {
        const { &[$($crate::versions::Range {
            from: [$($crate::versions::Version::of($from),)? $crate::versions::Version::MIN][0],
            until: [$($crate::versions::Version::of($until),)? $crate::versions::Version::MAX][0],
        }),+] }
    };
}

/// `affected!(Kubelet: "1.35.0".."1.35.4")` or `affected!("calico": "3.32"..)`, with the ranges of [`ranges!`](crate::ranges).
#[macro_export]
macro_rules! affected {
    ($add_on:literal: $($ranges:tt)+) => {
        $crate::versions::Affects::In(const { $crate::versions::Component::named($add_on) }, $crate::ranges!($($ranges)+))
    };
    ($component:ident: $($ranges:tt)+) => {
        $crate::versions::Affects::In($crate::versions::Component::$component, $crate::ranges!($($ranges)+))
    };
}
