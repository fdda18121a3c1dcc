use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "ebs-xfs-old-kernel",
    summary: "A new XFS volume of the EBS driver does not mount on a kernel before 5.19",
    severity: Severity::Breaking,
    affects: affected!("aws-ebs-csi-driver": "1.49"..),
    watches: &[&kinds::STORAGE_CLASS, &kinds::PERSISTENT_VOLUME, &kinds::DEPLOYMENT],
    reads: &[&NODE_PLUGIN, &nodes::NODES, &claims::CLASSES],
    options: &[&KERNEL, &NAMESPACE],
    remedy: "set the chart's node.legacyXFS, or upgrade the kernel",
    check,
    ..Policy::DEFAULTS
};

static NODE_PLUGIN: Read = Read::named(
    &kinds::DAEMON_SET,
    &["spec.template.spec.containers.name", "spec.template.spec.containers.args"],
);

static KERNEL: PolicyOption = PolicyOption::text(
    "minimumKernel",
    "5.19",
    "The oldest kernel that mounts XFS with `nrext64`; lower it if yours has a backport",
)
.of("a kernel version such as 5.19", |text| text.contains('.') && Version::parse(text).is_some());

static NAMESPACE: PolicyOption =
    PolicyOption::text("namespace", "kube-system", "The namespace of the DaemonSet `ebs-csi-node`")
        .of("a namespace's name", names::is_namespace);

const DRIVER: &str = "ebs.csi.aws.com";

/// In these versions `--legacy-xfs` does not help, because it leaves `nrext64` on.
const DESPITE_THE_FLAG: Affects =
    affected!("aws-ebs-csi-driver": "1.49.0".."1.49.1", "1.50.0".."1.50.1");

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::DEPLOYMENT) {
        check_default(object, report);
    } else if object.is(&kinds::STORAGE_CLASS) {
        let fs_type = fs_type(object);
        if storage::class_driver(object) == DRIVER {
            check_type(fs_type, fs_type.text(), Severity::Breaking, report);
        }
    } else if may_be_blank(object) {
        for source in storage::sources(object) {
            if storage::source_driver(source) == Some(DRIVER) {
                let fs_type = source.get("fsType");
                check_type(fs_type, fs_type.text(), Severity::Risk, report);
            }
        }
    }
}

fn fs_type<'a>(class: &Object<'a>) -> Field<'a> {
    class.get("parameters").get("csi.storage.k8s.io/fstype").or(storage::parameter(class, "fstype"))
}

/// A provisioned volume is left to its class, and one that has been claimed is taken as formatted.
fn may_be_blank(volume: &Object) -> bool {
    !volume.annotation("pv.kubernetes.io/provisioned-by").exists()
        && !volume.at("spec.volumeMode").is("Block")
        && !matches!(volume.at("status.phase").text(), "Bound" | "Released")
}

/// The controller's sidecar decides for classes that name no file system.
fn check_default(controller: &Object, report: &mut Reporter) {
    if container(controller, "ebs-plugin").is_none() {
        return;
    }
    let Some((field, value)) = flag(controller, "csi-provisioner", "--default-fstype") else {
        return;
    };
    let relies_on_it =
        |class: Object| storage::class_driver(&class) == DRIVER && fs_type(&class).is_empty();
    if !value.eq_ignore_ascii_case("xfs") {
        return;
    }
    match report.list(&claims::CLASSES) {
        Some(classes) if classes.objects().any(relies_on_it) => {
            check_type(field, value, Severity::Breaking, report)
        }
        Some(_) => {}
        None => check_type(field, value, Severity::Risk, report),
    }
}

fn check_type(field: Field, fs_type: &str, limit: Severity, report: &mut Reporter) {
    if !fs_type.eq_ignore_ascii_case("xfs") {
        return;
    }
    let plugin = report.get_in(&NODE_PLUGIN, report.text(&NAMESPACE), "ebs-csi-node").found();
    // The driver applies the flag only to this spelling.
    let is_legacy =
        fs_type == "xfs" && plugin.as_ref().is_some_and(|it| formats_legacy(&it.object()));
    let affects = if is_legacy { DESPITE_THE_FLAG } else { POLICY.affects };
    if !report.reaches(&affects) {
        return;
    }

    let needed = Version::parse(report.text(&KERNEL)).unwrap_or(Version::MAX);
    let (message, is_seen) = match report.list(&nodes::NODES) {
        Some(all) => {
            let Some(oldest) = all.objects().filter_map(|node| nodes::kernel(&node)).min() else {
                return;
            };
            if oldest >= needed {
                return;
            }
            (format!("new XFS volumes need Linux {needed:#}, and a Node has {oldest:#}"), true)
        }
        None => {
            (format!("new XFS volumes do not mount on nodes older than Linux {needed:#}"), false)
        }
    };
    let needs_patch = report.upgrade().exposure(&DESPITE_THE_FLAG).is_some_and(|it| it.certain);
    let flag_could_help = fs_type == "xfs" && !needs_patch;
    let finding = report.at(field, message).during(affects).at_most(limit);
    if !is_seen || (plugin.is_none() && flag_could_help) {
        finding.at_most(Severity::Risk);
    }
    if is_legacy {
        finding.remedy("upgrade the nodes' kernel");
    } else if needs_patch {
        finding.remedy(
            "upgrade the kernel, or set the chart's node.legacyXFS with driver 1.49.1 or 1.50.1+",
        );
    } else if fs_type != "xfs" {
        finding.remedy(
            "write xfs in lower case and set the chart's node.legacyXFS, or upgrade the kernel",
        );
    }
}

fn formats_legacy(plugin: &Object) -> bool {
    flag(plugin, "ebs-plugin", "--legacy-xfs")
        .is_some_and(|(_, value)| !component_config::means_false(value))
}

fn container<'a>(workload: &Object<'a>, name: &str) -> Option<Field<'a>> {
    workload.pod_spec().get("containers").items().find(|it| it.get("name").is(name))
}

/// The last argument that sets the flag, and its value, which may be the next argument.
fn flag<'a>(
    workload: &Object<'a>,
    container_name: &str,
    name: &str,
) -> Option<(Field<'a>, &'a str)> {
    let arguments = container(workload, container_name)?.get("args").items();
    let following = arguments.clone().skip(1).map(Field::text).chain([""]);
    let values = arguments.zip(following).filter_map(|(argument, next)| {
        match argument.text().strip_prefix(name)? {
            "" => Some((argument, next)),
            rest => Some((argument, rest.strip_prefix('=')?)),
        }
    });
    values.last()
}
