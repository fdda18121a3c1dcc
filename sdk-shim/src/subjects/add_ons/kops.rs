//! The documents of a kops state store, in the current API group and in the one before kops 1.15.

use crate::kinds::Kind;

const GROUP: &str = "kops.k8s.io";
const SERVED: &[&str] = &["kops.k8s.io/v1alpha2"];

pub static CLUSTER: Kind = Kind::custom(GROUP, "Cluster", "clusters", SERVED);

/// The kinds that configure kubelets.
pub const WITH_KUBELETS: &[&Kind] = &[
    &CLUSTER,
    &Kind::custom(GROUP, "InstanceGroup", "instancegroups", SERVED),
    &Kind::file("kops", "Cluster"),
    &Kind::file("kops", "InstanceGroup"),
];

/// These hold keys, and are not sent to a webhook.
pub const WITH_KEYS: &[&Kind] = &[
    &Kind::file(GROUP, "Keyset"),
    &Kind::file(GROUP, "SSHCredential"),
    &Kind::file("kops", "Keyset"),
    &Kind::file("kops", "SSHCredential"),
];
