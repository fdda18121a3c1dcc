use component_config::SettingName;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "nft-1-1-3",
    summary: "kube-proxy in nftables mode stops syncing beside nft 1.1.3 or newer",
    severity: Severity::Risk,
    affects: affected!(KubeProxy: "1.29".."1.33.11", "1.34.0".."1.34.7", "1.35.0".."1.35.4"),
    is_bug: true,
    watches: component_config::WITH_KUBE_PROXY,
    remedy: "switch to the mode iptables",
    check,
    ..Policy::DEFAULTS
};

const MODE: SettingName = SettingName { flag: "proxy-mode", in_file: "mode" };

fn check(object: &Object, report: &mut Reporter) {
    for proxy in component_config::of(object, Component::KubeProxy) {
        if let Some(mode) = proxy.setting(MODE)
            && mode.text() == "nftables"
        {
            report
                .at(
                    mode.field(),
                    "kube-proxy cannot update its rules on a host that also uses nft 1.1.3 or \
                     newer (check with nft --version)",
                )
                .known_as(
                    "every sync fails on a host that also uses nft 1.1.3 or newer (check nft \
                     --version)",
                );
        }
    }
}
