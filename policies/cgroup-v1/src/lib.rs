use component_config::SettingName;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "cgroup-v1",
    summary: "The kubelet refuses to start on a cgroup v1 host",
    severity: Severity::Risk,
    affects: affected!(Kubelet: "1.35"..),
    watches: kinds::all![&[&kinds::NODE], component_config::WITH_KUBELET],
    remedy: "move to a node image with cgroup v2",
    check,
    ..Policy::DEFAULTS
};

/// How `osImage` begins, and the releases that boot with cgroup v1 unless told otherwise.
const V1_SYSTEMS: [(&str, &[Range]); 8] = [
    ("AlmaLinux ", ranges!(.."9")),
    ("Amazon Linux ", ranges!("2".."3")),
    ("CentOS Linux ", ranges!(.."9")),
    ("Debian GNU/Linux ", ranges!(.."11")),
    ("Red Hat Enterprise Linux ", ranges!(.."9")),
    ("Red Hat Enterprise Linux Server ", ranges!(.."9")),
    ("Rocky Linux ", ranges!(.."9")),
    ("Ubuntu ", ranges!(.."21")),
];

const FAIL_ON_V1: SettingName = SettingName { flag: "fail-cgroupv1", in_file: "failCgroupV1" };

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::NODE) {
        return check_node(object, report);
    }
    for kubelet in component_config::of(object, Component::Kubelet) {
        for opt_out in kubelet.settings(FAIL_ON_V1).filter(|setting| setting.is_false()) {
            report
                .at(
                    opt_out.field(),
                    "this opt-out suggests cgroup v1 nodes, and from 1.35 their kubelet starts \
                     only while the opt-out lasts",
                )
                .known_as(
                    "hints at cgroup v1 nodes, which from 1.35 run only by this temporary opt-out",
                );
        }
    }
}

fn check_node(node: &Object, report: &mut Reporter) {
    let image = nodes::info(node, "osImage");
    let defaults_to_v1 = V1_SYSTEMS.iter().any(|(name, releases)| {
        let release = image.text().strip_prefix(name).and_then(Version::leading);
        release.is_some_and(|release| releases.iter().any(|range| range.contains(release)))
    });
    let has_passed = nodes::kubelet(node).is_some_and(|it| it >= const { Version::of("1.35") });
    if defaults_to_v1 && !has_passed {
        report.at(
            image,
            format!(
                "{image} defaults to cgroup v1, on which kubelet 1.35 does not start (check with \
                 stat -fc %T /sys/fs/cgroup)"
            ),
        );
    }
}
