//! The kinds that policies watch and look up. Each kind in `data/api-lifecycle.tsv` is a static
//! here, named like `POD` or `CSI_DRIVER`; other kinds are made with [`Kind::custom`].

use crate::versions::{Component, Version};

#[derive(Debug)]
pub struct Kind {
    pub group: &'static str,
    pub name: &'static str,
    /// The plural, as in RBAC and webhook rules.
    pub resource: &'static str,
    /// The `apiVersion`s to read it through, best first.
    pub api_versions: &'static [&'static str],
    pub watch: Watch,
    /// Every version that Kubernetes has served, most mature first. Empty for a custom kind.
    pub history: &'static [ApiVersion],
    /// The [`tag`] of its name.
    pub(crate) tag: u32,
}

/// A hash of a kind's name, by which most kinds are told apart without comparing text.
pub const fn tag(name: &str) -> u32 {
    let (mut tag, mut rest) = (0u32, name.as_bytes());
    while let [byte, after @ ..] = rest {
        (tag, rest) = (tag.wrapping_mul(31).wrapping_add(*byte as u32), after);
    }
    tag
}

/// How a webhook rule names a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    /// By its version, since every cluster serves it. Only such a rule is audited.
    Concrete,
    /// With `*` for the version: one concrete rule for a resource that a cluster does not serve
    /// makes the audit scanner skip the whole policy.
    AnyVersion,
    /// Not at all: no cluster stores it, or its writes are routine traffic.
    FilesOnly,
    /// As `AnyVersion`, for a kind in an add-on's tables. There are hundreds of those, so the chart
    /// and a cluster's scan take one up only if that add-on's release is known.
    WithAddOn(Component),
    /// Likewise, but no webhook gets it: the add-on writes these all the time, and must not wait.
    ScansWithAddOn(Component),
}

impl Watch {
    pub fn has_webhook_rule(self) -> bool {
        !matches!(self, Watch::FilesOnly | Watch::ScansWithAddOn(_))
    }

    /// The add-on without which the kind is of no interest.
    pub fn add_on(self) -> Option<Component> {
        match self {
            Watch::WithAddOn(add_on) | Watch::ScansWithAddOn(add_on) => Some(add_on),
            Watch::Concrete | Watch::AnyVersion | Watch::FilesOnly => None,
        }
    }
}

#[derive(Debug)]
pub struct ApiVersion {
    pub name: &'static str,
    pub introduced: Option<Version>,
    pub deprecated: Option<Version>,
    /// The first minor that does not serve it.
    pub removed: Option<Version>,
    /// The removal is declared, but has not been seen in a release.
    pub scheduled: bool,
}

/// Whether a version, with or without its group, is neither alpha nor beta.
pub fn is_stable(api_version: &str) -> bool {
    api_version.rsplit(['/', 'v']).next().is_some_and(|number| number.parse::<u16>().is_ok())
}

impl ApiVersion {
    pub fn is_served_by(&self, version: Version) -> bool {
        self.introduced.is_none_or(|first| first <= version)
            && self.removed.is_none_or(|gone| version < gone)
    }
}

impl Kind {
    pub const fn custom(
        group: &'static str,
        name: &'static str,
        resource: &'static str,
        api_versions: &'static [&'static str],
    ) -> Self {
        Kind {
            group,
            name,
            resource,
            api_versions,
            watch: Watch::AnyVersion,
            history: &[],
            tag: tag(name),
        }
    }

    pub const fn watched(self, watch: Watch) -> Self {
        Kind { watch, ..self }
    }

    pub fn is_cluster_scoped(&self) -> bool {
        is_cluster_scoped(self.group, self.name)
    }

    /// A document that programs read from a file, such as a KubeletConfiguration.
    pub const fn file(group: &'static str, name: &'static str) -> Self {
        Kind::custom(group, name, "", &[]).watched(Watch::FilesOnly)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.name == other.name && self.group == other.group
    }
}

/// Whether objects of the kind have no namespace, as its row in the tables says.
pub fn is_cluster_scoped(group: &str, name: &str) -> bool {
    // Hashes, since every module links this list and the names would take ten times the room.
    const CLUSTER_SCOPED: &[u32] = include!(concat!(env!("OUT_DIR"), "/cluster-scoped.rs"));
    CLUSTER_SCOPED.contains(&full_tag(group, name))
}

const fn full_tag(group: &str, name: &str) -> u32 {
    tag(group).rotate_left(16) ^ tag(name)
}

/// Joins lists of kinds at compile time: `kinds::all![WORKLOADS, &[&kinds::NODE]]`.
#[doc(hidden)]
#[macro_export]
macro_rules! __all_kinds {
    ($($list:expr),+ $(,)?) => {{
        const LISTS: &[&[&$crate::kinds::Kind]] = &[$($list),+];
        &const { $crate::lists::concat::<_, { $crate::lists::count(LISTS) }>(LISTS) }
    }};
}

pub use __all_kinds as all;

include!(concat!(env!("OUT_DIR"), "/api-lifecycle.rs"));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_of_one_name_keep_their_own_scope() {
        assert!(NODE.is_cluster_scoped() && !POD.is_cluster_scoped());
        assert!(!is_cluster_scoped("longhorn.io", "Node"));
        assert!(is_cluster_scoped("cert-manager.io", "ClusterIssuer"));
        assert!(!is_cluster_scoped("cluster.x-k8s.io", "ClusterClass"));
    }
}
