use component_config::{ComponentConfig, SettingName};
use control_plane::{Exit, report_exit};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kube-proxy-mode",
    summary: "kube-proxy's mode is removed, deprecated, or left to a default that will change",
    severity: Severity::Breaking,
    affects: affected!(KubeProxy: "1.26"..),
    watches: component_config::WITH_KUBE_PROXY,
    remedy: "use nftables (Linux 5.13 or later) or iptables",
    check,
    ..Policy::DEFAULTS
};

const MODE: SettingName = SettingName { flag: "proxy-mode", in_file: "mode" };

fn check(object: &Object, report: &mut Reporter) {
    for proxy in component_config::of(object, Component::KubeProxy) {
        // The mode is then in a file that this object does not show.
        if proxy.ignores_flags() {
            continue;
        }
        let (field, mode) = match proxy.setting(MODE) {
            Some(mode) => (mode.field(), mode.text()),
            None => (proxy.container.or(proxy.file.get("kind")), ""),
        };
        // A cluster definition that names no mode leaves the choice to its installer.
        if !field.exists() {
            continue;
        }
        check_mode(object, field, mode, runs_on_windows(object, &proxy), report);
    }
}

fn runs_on_windows(object: &Object, proxy: &ComponentConfig) -> bool {
    let spec = object.pod_spec();
    let system = spec.at("os.name").or(spec.get("nodeSelector").get("kubernetes.io/os"));
    system.is("windows") || !proxy.file.at("winkernel.networkName").is_empty()
}

fn check_mode(object: &Object, field: Field, mode: &str, is_windows: bool, report: &mut Reporter) {
    let proxy = Component::KubeProxy;
    let finding = match mode {
        "userspace" => {
            let exit = Exit {
                component: proxy,
                since: Version::of("1.26"),
                cause: "the mode userspace",
                known_as: "the userspace mode",
            };
            // No kube-proxy has both userspace and nftables.
            report_exit(object, field, exit, report).remedy("use iptables")
        }
        "ipvs" => report
            .at(
                field,
                "the mode ipvs is deprecated since 1.35, and is announced to be off by default in \
                 1.40",
            )
            .known_as("ipvs is deprecated since 1.35, and announced to be off by default in 1.40")
            .at_most(Severity::Notice)
            .since(proxy, Version::of("1.35")),
        "" if !is_windows => report
            .at(
                field,
                "kube-proxy has no mode set, and its default is announced to become nftables in \
                 1.40",
            )
            .known_as("no mode is set, and the default is announced to become nftables in 1.40")
            .remedy("set the mode to iptables to keep today's behaviour")
            .at_most(Severity::Notice)
            .since(proxy, Version::of("1.37")),
        _ => return,
    };
    finding.about(mode);
    if is_windows {
        finding.remedy("use kernelspace");
    }
}
