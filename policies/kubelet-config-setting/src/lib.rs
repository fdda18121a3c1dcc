use component_config::KUBELET;
use control_plane::report_exit;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubelet-config-setting",
    summary: "A kubelet setting is refused, or changes its meaning",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.30"..),
    watches: kinds::all![component_config::WITH_KUBEADM, &[&KUBELET]],
    check,
    ..Policy::DEFAULTS
};

const FALLBACK_GATE: &str = "LegacyCgroupDriverFallback";

fn check(object: &Object, report: &mut Reporter) {
    for kubelet in component_config::of_kind(object, &KUBELET) {
        let swap = kubelet.at("memorySwap.swapBehavior");
        if swap.is("UnlimitedSwap") {
            report_exit(
                object,
                swap,
                (Component::Kubelet, Version::of("1.30")),
                "UnlimitedSwap",
                report,
            )
            .remedy("use LimitedSwap or NoSwap");
        }
        if kubelet.get("runOnce").is_true() {
            run_once(object, kubelet.get("runOnce"), report);
        }
        if kubelet.get("eventRecordQPS").integer() == Some(0) {
            unlimited_events(kubelet.get("eventRecordQPS"), report);
        }
        let driver = kubelet.get("cgroupDriver");
        if !driver.is_empty() && !kubelet.get("featureGates").get(FALLBACK_GATE).is_true() {
            cgroup_driver(object, driver, report);
        }
    }

    let programs = component_config::programs(object);
    for kubelet in programs.iter().filter(|program| program.component == Component::Kubelet) {
        if let Some(flag) = kubelet.flag("runonce").filter(|flag| !flag.is_false()) {
            run_once(object, flag.field, report);
        }
        if let Some(flag) = kubelet.flag("event-qps").filter(|flag| flag.value() == "0") {
            unlimited_events(flag.field, report);
        }
        if let Some(flag) = kubelet.flag("cgroup-driver")
            && kubelet.feature_gate(FALLBACK_GATE) != Some(true)
        {
            cgroup_driver(object, flag.field, report);
        }
    }
}

fn run_once(object: &Object, field: Field, report: &mut Reporter) {
    report_exit(object, field, (Component::Kubelet, Version::of("1.32")), "run-once mode", report)
        .remedy("delete the setting")
        .about("runOnce");
}

fn unlimited_events(field: Field, report: &mut Reporter) {
    report
        .at(field, "from 1.37, 0 really lifts the limit on the kubelet's events")
        .remedy("set a number, such as 50, unless you want no limit")
        .about("eventRecordQPS")
        .at_most(Severity::Risk)
        .since(Component::Kubelet, Version::of("1.37"));
}

fn cgroup_driver(object: &Object, field: Field, report: &mut Reporter) {
    report_exit(
        object,
        field,
        (Component::Kubelet, Version::of("1.38")),
        "a set cgroup driver",
        report,
    )
    .remedy("delete it once the nodes run containerd 2 or CRI-O 1.28+")
    .about("cgroupDriver")
    // kubeadm writes this itself, so a rejection would stop its upgrade.
    .at_most(Severity::Risk);
}
