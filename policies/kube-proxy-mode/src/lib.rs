use component_config::KUBE_PROXY;
use control_plane::report_exit;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kube-proxy-mode",
    summary: "kube-proxy's mode is removed, deprecated, or left to a default that will change",
    severity: Severity::Breaking,
    affects: affected!(KubeProxy: "1.26"..),
    watches: kinds::all![WORKLOADS, &[&KUBE_PROXY, &kinds::CONFIG_MAP]],
    remedy: "use nftables (Linux 5.13 or later) or iptables",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    for proxy in component_config::of_kind(object, &KUBE_PROXY) {
        let (mode, is_windows) = (proxy.get("mode"), !proxy.at("winkernel.networkName").is_empty());
        check_mode(object, mode.or(proxy.get("kind")), mode.text(), is_windows, report);
    }
    for program in component_config::programs(object) {
        if program.component == Component::KubeProxy && !program.ignores_flags() {
            let (field, mode) = match program.flag("proxy-mode") {
                Some(flag) => (flag.field, flag.value()),
                None => (program.container, ""),
            };
            let spec = object.pod_spec();
            let system = spec.at("os.name").or(spec.get("nodeSelector").get("kubernetes.io/os"));
            check_mode(object, field, mode, system.is("windows"), report);
        }
    }
}

fn check_mode(object: &Object, field: Field, mode: &str, is_windows: bool, report: &mut Reporter) {
    let proxy = Component::KubeProxy;
    let finding = match mode {
        "userspace" => {
            report_exit(object, field, (proxy, Version::of("1.26")), "the userspace mode", report)
                // No kube-proxy has both userspace and nftables.
                .remedy("use iptables")
        }
        "ipvs" => report
            .at(field, "ipvs is deprecated since 1.35, and announced to be off by default in 1.40")
            .at_most(Severity::Notice)
            .since(proxy, Version::of("1.35")),
        "" if !is_windows => report
            .at(field, "no mode is set, and the default is announced to become nftables in 1.40")
            .remedy("set iptables to keep today's behaviour")
            .at_most(Severity::Notice)
            .since(proxy, Version::of("1.37")),
        _ => return,
    };
    finding.about(mode);
    if is_windows {
        finding.remedy("use kernelspace");
    }
}
