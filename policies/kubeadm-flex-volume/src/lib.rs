use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kubeadm-flex-volume",
    summary: "kubeadm no longer gives the controller manager its FlexVolume drivers",
    severity: Severity::Breaking,
    affects: affected!(Kubeadm: "1.36"..),
    watches: kinds::all![
        WORKLOADS,
        &[&kinds::PERSISTENT_VOLUME, &component_config::KUBEADM_CLUSTER, &kinds::CONFIG_MAP]
    ],
    reads: &[&KUBEADM_CONFIG],
    remedy: "move to CSI, or give controllerManager --flex-volume-plugin-dir, extraVolumes and a \
             non-distroless image",
    check,
    ..Policy::DEFAULTS
};

static KUBEADM_CONFIG: Read = Read::named(&kinds::CONFIG_MAP, &["data.ClusterConfiguration"]);

const DEFAULT_DIRECTORY: &str = "/usr/libexec/kubernetes/kubelet-plugins/volume/exec";

fn check(object: &Object, report: &mut Reporter) {
    for config in component_config::of_kind(object, &component_config::KUBEADM_CLUSTER) {
        if let Some(flag) = directory_flag(&config).filter(|it| !is_mounted(&config, it.value())) {
            report
                .at(flag.field, "kubeadm stops mounting this directory in 1.36")
                .known_as("kubeadm stops mounting this directory in 1.36");
        }
    }
    if let Some(source) =
        storage::sources(object).into_iter().find(|source| source.key() == "flexVolume")
        && may_rely_on_default_mount(report)
    {
        report
            .at(
                source,
                "if this driver attaches volumes, it stops working in a kubeadm cluster in 1.36",
            )
            .at_most(Severity::Risk);
    }
}

fn directory_flag<'a>(config: &'a Object) -> Option<component_config::Flag<'a>> {
    let mut managers = component_config::of(config, Component::ControllerManager);
    managers.next()?.flag("flex-volume-plugin-dir")
}

fn is_mounted(config: &Object, directory: &str) -> bool {
    let volumes = config.at("controllerManager.extraVolumes").items();
    let mut mount_paths = volumes.filter_map(|volume| volume.get("mountPath").str());
    mount_paths.any(|mount_path| {
        let below = directory.strip_prefix(mount_path.trim_end_matches('/'));
        below.is_some_and(|below| below.is_empty() || below.starts_with('/'))
    })
}

/// Whether the cluster may leave the drivers' directory to kubeadm. A configuration that names
/// the directory is checked by itself, so the volume need not be reported too.
fn may_rely_on_default_mount(report: &mut Reporter) -> bool {
    match report.get_in(&KUBEADM_CONFIG, "kube-system", "kubeadm-config") {
        Answer::Found(stored) => {
            component_config::of_kind(&stored.object(), &component_config::KUBEADM_CLUSTER)
                .any(|it| directory_flag(&it).is_none() && !is_mounted(&it, DEFAULT_DIRECTORY))
        }
        Answer::Absent => false,
        Answer::CannotTell => true,
    }
}
