//! What makes two objects the same one, and the hashes that stand for objects and findings.

use daymark_shim::digest;

pub fn mix<'a>(seed: u64, words: impl IntoIterator<Item = &'a str>) -> u64 {
    digest::mix(seed, words.into_iter().map(str::as_bytes))
}

/// `kubectl` puts an object without a namespace into `default`, unless it is told otherwise. Charts
/// often give a cluster-scoped object a namespace, which the API server ignores.
pub fn namespace<'a>(kind: &str, stated: &'a str) -> &'a str {
    if stated == "default" || is_cluster_scoped(kind) { "" } else { stated }
}

pub fn object(kind: &str, stated_namespace: &str, name: &str) -> u64 {
    mix(0, [kind, namespace(kind, stated_namespace), name])
}

/// Of the kinds that policies watch or look up.
pub fn is_cluster_scoped(kind: &str) -> bool {
    const KINDS: &[&str] = &[
        "APIService",
        "AdminNetworkPolicy",
        "BaselineAdminNetworkPolicy",
        "CSIDriver",
        "CSINode",
        "CertificateSigningRequest",
        "ClusterCIDR",
        "ClusterCleanupPolicy",
        "ClusterIssuer",
        "ClusterRole",
        "ClusterRoleBinding",
        "ClusterTrustBundle",
        "CustomResourceDefinition",
        "DeletingPolicy",
        "DeviceTaintRule",
        "FlowSchema",
        "GeneratingPolicy",
        "GlobalContextEntry",
        "GlobalNetworkPolicy",
        "IPAddress",
        "ImageValidatingPolicy",
        "Namespace",
        "Node",
        "NodePool",
        "PersistentVolume",
        "PodSecurityPolicy",
        "PriorityLevelConfiguration",
        "Provisioner",
        "ResourceSlice",
        "ServiceCIDR",
        "StagedGlobalNetworkPolicy",
        "StorageVersion",
        "StorageVersionMigration",
        "VolumeAttachment",
        "VolumeSnapshotContent",
    ];
    KINDS.contains(&kind)
        || kind.starts_with("Mutating")
        || kind.starts_with("Validating")
        || (kind.ends_with("Class") && !matches!(kind, "ClusterClass" | "SecretProviderClass"))
}
