//! The settings' keys. The modules' validation, the chart's schema and templates, and Rancher's form
//! all follow from this list, and tests compare the manual and the npm package's types with it.

pub struct Key {
    pub name: &'static str,
    pub holds: Holds,
    /// As a form shows it.
    pub label: &'static str,
    pub help: &'static str,
}

/// What a key's value is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    KubernetesVersion,
    KubernetesVersions,
    AddOnReleases,
    Level,
    PolicyIds,
    Names,
    KindNames,
    Options,
    /// Only the command acts on it. Modules accept it, so that one file serves both.
    ForTheCommand,
}

const fn key(name: &'static str, holds: Holds, label: &'static str, help: &'static str) -> Key {
    Key { name, holds, label, help }
}

#[rustfmt::skip]
pub const KEYS: &[Key] = &[
    key("from", Holds::KubernetesVersion, "From", "The Kubernetes version that runs today, such as 1.34.9."),
    key("via", Holds::KubernetesVersions, "Via", "The patches chosen for the minors in between."),
    key("to", Holds::KubernetesVersion, "To", "The Kubernetes version to upgrade to, such as 1.36.2."),
    key("components", Holds::AddOnReleases, "Add-ons", "Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none."),
    key("denyOn", Holds::Level, "Deny on", "The lowest severity that rejects."),
    key("enable", Holds::PolicyIds, "Enable", "Opt-in policies, by id."),
    key("disable", Holds::PolicyIds, "Disable", "Policies to switch off, by id."),
    key("exemptNamespaces", Holds::Names, "Exempt namespaces", "Objects in them are not checked."),
    key("exemptUsers", Holds::Names, "Exempt users", "They are warned, and never rejected."),
    key("lookups", Holds::KindNames, "Lookups", "The kinds that it may read from the cluster."),
    key("options", Holds::Options, "Options", "Each policy's own settings, by its id."),
    key("exclude", Holds::ForTheCommand, "Exclude", "The files that a scan leaves out."),
    key("render", Holds::ForTheCommand, "Render", "Charts to render, each with its values and namespace."),
];

/// Worked out at compile time, so that a module holds none of the prose above.
pub const NAMES: [&str; KEYS.len()] = {
    let (mut names, mut position) = ([""; KEYS.len()], 0);
    while position < names.len() {
        names[position] = KEYS[position].name;
        position += 1;
    }
    names
};

/// The keys that modules act on.
pub fn of_modules() -> impl Iterator<Item = &'static Key> {
    KEYS.iter().filter(|key| key.holds != Holds::ForTheCommand)
}
