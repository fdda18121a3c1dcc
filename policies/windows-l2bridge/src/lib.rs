use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "windows-l2bridge",
    summary: "Windows nodes send traffic to the old node of a reused Pod IP",
    severity: Severity::Risk,
    affects: affected!(KubeProxy: .."1.34.8", "1.35.0".."1.35.5", "1.36.0".."1.36.1"),
    is_bug: true,
    watches: &[&kinds::NODE],
    options: &[&OVERLAY],
    remedy: "give each node its own Pod subnet",
    check,
    ..Policy::DEFAULTS
};

static OVERLAY: PolicyOption =
    PolicyOption::flag("overlay", false, "The Windows nodes use an overlay network.");

fn check(node: &Object, report: &mut Reporter) {
    if nodes::is_windows(node) && !has_tunnel(node) && !report.flag(&OVERLAY) {
        report.at(
            nodes::operating_system(node),
            "on an L2Bridge network with a shared Pod subnet, traffic to a reused Pod IP goes to \
             its old node",
        );
    }
}

fn has_tunnel(node: &Object) -> bool {
    node.annotation("flannel.alpha.coreos.com/backend-type").is("vxlan")
        || node.annotation("projectcalico.org/IPv4VXLANTunnelAddr").exists()
}
