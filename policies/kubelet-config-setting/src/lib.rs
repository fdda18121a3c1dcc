use component_config::SettingName;
use control_plane::{Exit, report_exit};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubelet-config-setting",
    summary: "A kubelet setting is refused, or changes its meaning",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.30"..),
    watches: component_config::WITH_KUBELET,
    check,
    ..Policy::DEFAULTS
};

const RUN_ONCE: SettingName = SettingName { flag: "runonce", in_file: "runOnce" };
const EVENT_RATE: SettingName = SettingName { flag: "event-qps", in_file: "eventRecordQPS" };
const CGROUP_DRIVER: SettingName = SettingName { flag: "cgroup-driver", in_file: "cgroupDriver" };

const FALLBACK_GATE: &str = "LegacyCgroupDriverFallback";

fn check(object: &Object, report: &mut Reporter) {
    for kubelet in component_config::of(object, Component::Kubelet) {
        let swap = kubelet.file.at("memorySwap.swapBehavior");
        if swap.is("UnlimitedSwap") {
            unlimited_swap(object, swap, report);
        }
        if let Some(setting) = kubelet.setting(RUN_ONCE)
            && setting.is_true()
        {
            run_once(object, setting.field(), report);
        }
        if let Some(rate) = kubelet.setting(EVENT_RATE)
            && rate.is_zero()
        {
            unlimited_events(rate.field(), report);
        }
        if let Some(driver) = kubelet.setting(CGROUP_DRIVER)
            && driver.is_set()
            && !kubelet.switches_on(FALLBACK_GATE)
        {
            cgroup_driver(object, driver.field(), report);
        }
    }
}

fn unlimited_swap(object: &Object, field: Field, report: &mut Reporter) {
    let exit = Exit {
        component: Component::Kubelet,
        since: Version::of("1.30"),
        cause: "UnlimitedSwap",
        known_as: "UnlimitedSwap",
    };
    report_exit(object, field, exit, report).remedy("use LimitedSwap or NoSwap");
}

fn run_once(object: &Object, field: Field, report: &mut Reporter) {
    let exit = Exit {
        component: Component::Kubelet,
        since: Version::of("1.32"),
        cause: "run-once mode",
        known_as: "run-once mode",
    };
    report_exit(object, field, exit, report).remedy("delete the setting").about("runOnce");
}

fn unlimited_events(field: Field, report: &mut Reporter) {
    report
        .at(field, "from 1.37 the value 0 lets the kubelet send events without any limit")
        .known_as("from 1.37, 0 really lifts the limit on the kubelet's events")
        .remedy("set a number, such as 50, unless you want no limit")
        .about("eventRecordQPS")
        .at_most(Severity::Risk)
        .since(Component::Kubelet, Version::of("1.37"));
}

fn cgroup_driver(object: &Object, field: Field, report: &mut Reporter) {
    let exit = Exit {
        component: Component::Kubelet,
        since: Version::of("1.38"),
        cause: "a cgroup driver in its settings",
        known_as: "a set cgroup driver",
    };
    report_exit(object, field, exit, report)
        .remedy("delete the setting once the nodes run containerd 2 or CRI-O 1.28+")
        .about("cgroupDriver")
        // kubeadm writes this itself, so a rejection would stop its upgrade.
        .at_most(Severity::Risk);
}
