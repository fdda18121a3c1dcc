use std::collections::BTreeSet;

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "image-volume",
    summary: "The node's container runtime cannot mount an image volume",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.35"..),
    watches: WORKLOADS,
    reads: &[&nodes::NODES],
    check,
    ..Policy::DEFAULTS
};

/// What older runtimes cannot do.
struct Need {
    containerd_without: &'static [Range],
    cri_o_without: &'static [Range],
    harm: &'static str,
    remedy: &'static str,
}

const VOLUME: Need = Need {
    containerd_without: ranges!(.."2.1"),
    cri_o_without: ranges!(.."1.31"),
    harm: "cannot mount an image",
    remedy: "use containerd 2.1+ or CRI-O 1.31+",
};

const SUB_PATH: Need = Need {
    containerd_without: ranges!(.."2.2"),
    cri_o_without: ranges!(.."1.33"),
    harm: "cannot mount a part of an image",
    remedy: "use containerd 2.2+ or CRI-O 1.33+, or mount the whole image",
};

fn check(object: &Object, report: &mut Reporter) {
    let volumes = object.volumes().filter(|volume| volume.get("image").exists());
    let Some(first) = volumes.clone().next() else { return };
    let Some(all) = report.list(&nodes::NODES) else { return };
    let names: BTreeSet<_> = volumes.map(|volume| volume.get("name").text()).collect();
    let sub_path = object
        .containers()
        .flat_map(|container| container.get("volumeMounts").items())
        .filter(|mount| names.contains(mount.get("name").text()))
        .flat_map(|mount| [mount.get("subPath"), mount.get("subPathExpr")])
        .find(|path| !path.is_empty());

    // The runtime is one cause, and what a sub-path needs includes the rest.
    let (field, need) = sub_path.map_or((first.get("image"), VOLUME), |path| (path, SUB_PATH));
    let lack = nodes::worst_lack(&all, object.pod_spec(), |node| {
        let runtime = nodes::Runtime::of(node)?;
        let is_old = runtime.is("containerd", need.containerd_without)
            || runtime.is("cri-o", need.cri_o_without);
        is_old.then(|| nodes::Lack {
            words: format!("runs {runtime}, which {}", need.harm),
            severity: Severity::Breaking,
        })
    });
    if let Some(lack) = lack {
        report.at(field, lack.words).at_most(lack.severity).remedy(need.remedy);
    }
}
