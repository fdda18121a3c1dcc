use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "csi-republish",
    summary: "One failed republish leaves a CSI volume's content stale for good",
    severity: Severity::Risk,
    affects: affected!(Kubelet: .."1.34.9", "1.35.0".."1.35.6", "1.36.0".."1.36.2"),
    is_bug: true,
    watches: &[&kinds::CSI_DRIVER],
    remedy: "recreate Pods whose volume has gone stale",
    check,
    ..Policy::DEFAULTS
};

fn check(driver: &Object, report: &mut Reporter) {
    let republishes = driver.at("spec.requiresRepublish");
    if republishes.is_true() {
        report.at(
            republishes,
            "after one failed republish the kubelet deletes the mount, and the Pod keeps stale \
             content",
        );
    }
}
