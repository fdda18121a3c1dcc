use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "nft-1-1-3",
    summary: "kube-proxy in nftables mode stops syncing beside nft 1.1.3 or newer",
    severity: Severity::Risk,
    affects: affected!(KubeProxy: "1.29".."1.33.11", "1.34.0".."1.34.7", "1.35.0".."1.35.4"),
    watches: kinds::all![WORKLOADS, &[&kinds::CONFIG_MAP, &component_config::KUBE_PROXY]],
    remedy: "use iptables mode",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let mut flag = |field| {
        report.at(
            field,
            "every sync fails on a host that also uses nft 1.1.3 or newer (check nft --version)",
        );
    };
    for config in component_config::of_kind(object, &component_config::KUBE_PROXY) {
        if config.get("mode").is("nftables") {
            flag(config.get("mode"));
        }
    }
    for program in component_config::programs(object) {
        if program.component == Component::KubeProxy
            && !program.ignores_flags()
            && let Some(mode) = program.flag("proxy-mode").filter(|it| it.value() == "nftables")
        {
            flag(mode.field);
        }
    }
}
