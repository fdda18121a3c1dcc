use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "zfs-kubelet",
    summary: "The kubelet does not start if its root directory is on ZFS",
    severity: Severity::Risk,
    affects: affected!(Kubelet: "1.36.0".."1.36.1"),
    is_bug: true,
    watches: &[&kinds::NODE],
    options: &[&LABELS],
    remedy: "move /var/lib/kubelet off ZFS",
    check,
    ..Policy::DEFAULTS
};

static LABELS: PolicyOption = PolicyOption::list(
    "labels",
    &[],
    "Labels, as `key` or `key=value`, of the Nodes with the kubelet on ZFS. They replace the \
     hints.",
);

const MODULE_LABELS: [&str; 2] =
    ["feature.node.kubernetes.io/kernel-loadedmodule.zfs", "extensions.talos.dev/zfs"];

fn check(node: &Object, report: &mut Reporter) {
    let stated = report.texts(&LABELS);
    if let Some(label) = stated.iter().find_map(|wanted| labelled(node, wanted)) {
        report
            .at(label, "kubelet 1.36.0 does not start, because its root directory is on ZFS")
            .known_as("the kubelet exits at start, since its root directory is on ZFS");
    } else if stated.is_empty()
        && let Some(sign) = sign_of_zfs(node)
    {
        report.at(
            sign,
            "the Node may use ZFS, on which kubelet 1.36.0 does not start (check with findmnt -T \
             /var/lib/kubelet)",
        );
    }
}

fn labelled<'a>(node: &Object<'a>, wanted: &str) -> Option<Field<'a>> {
    match wanted.split_once('=') {
        Some((key, value)) => Some(node.label(key)).filter(|label| label.is(value)),
        None => Some(node.label(wanted)).filter(|label| label.exists()),
    }
}

fn sign_of_zfs<'a>(node: &Object<'a>) -> Option<Field<'a>> {
    let drivers = node.annotation("csi.volume.kubernetes.io/nodeid");
    let mut modules = MODULE_LABELS.into_iter().filter_map(|key| labelled(node, key));
    let module = modules.find(|label| !label.is("false"));
    let runs_zfs_driver = drivers.text().contains("\"zfs.csi.openebs.io\"");
    module.or(runs_zfs_driver.then_some(drivers))
}
