// Written by `make generate`; do not edit.

#[rustfmt::skip]
pub const POLICIES: &[&daymark_shim::policy::Policy] = &[
    &daymark_binary_secret_env::POLICY,
    &daymark_dra_status_rbac::POLICY,
    &daymark_git_repo_volume::POLICY,
    &daymark_removed_api_version::POLICY,
    &daymark_removed_metric::POLICY,
    &daymark_service_external_ips::POLICY,
    &daymark_sidecar_startup_probe::POLICY,
    &daymark_strict_ip_cidr::POLICY,
    &daymark_sts_max_unavailable::POLICY,
    &daymark_sts_parallel_stuck::POLICY,
    &daymark_workload_ref::POLICY,
];
