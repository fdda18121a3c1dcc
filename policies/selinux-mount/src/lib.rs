mod mounts;

use std::collections::{BTreeMap, BTreeSet};

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "selinux-mount",
    summary: "Pods with different SELinux labels can no longer share a volume",
    severity: Severity::Risk,
    affects: Affects::Both(&affected!(Kubelet: "1.37"..), &affected!("selinux": ..)),
    watches: WORKLOADS,
    reads: &[&mounts::CLAIM, &mounts::VOLUME, &mounts::CLASS, &mounts::DRIVER],
    opt_in: OptIn::With(&[Component::named("selinux")]),
    remedy: "set securityContext.seLinuxChangePolicy: Recursive on every Pod that shares it",
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    if object.pod_spec().at("securityContext.seLinuxChangePolicy").is("Recursive") {
        return;
    }
    let levels = levels_by_volume(object);
    if levels.is_empty() {
        return;
    }
    let count = |name: Field| levels.get(name.text()).map_or(0, BTreeSet::len);
    let conflict = |field, report: &mut Reporter| {
        report
            .at(
                field,
                "from 1.37 the Pod does not start, as its containers have different SELinux \
                 levels on this volume",
            )
            .known_as(
                "from 1.37 the Pod does not start, as its containers have different SELinux \
                 levels on this volume",
            )
            .remedy("give the containers the same level");
    };

    for volume in object.volumes() {
        let name = volume.at("persistentVolumeClaim.claimName");
        let levels = count(volume.get("name"));
        if levels == 0
            || name.is_empty()
            || !mounts::named_claim_may_get_context(name.text(), report)
        {
            continue;
        }
        if levels > 1 {
            conflict(volume, report);
        } else {
            report.at(
                volume,
                format!(
                    "if a Pod with another SELinux label shares claim {name}, one of them hangs \
                     from 1.37"
                ),
            );
        }
    }
    // No other Pod shares a claim that is made from a template.
    for template in storage::claims(object) {
        let name = match template.key() {
            "volumeClaimTemplate" => template.parent().parent().get("name"),
            _ => template.at("metadata.name"),
        };
        if count(name) > 1 && mounts::may_get_context(template, report) {
            conflict(name, report);
        }
    }
}

/// The levels that the containers which mount a volume ask for.
fn levels_by_volume<'a>(object: &Object<'a>) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let options = |holder: Field<'a>| holder.at("securityContext.seLinuxOptions");
    let of_pod = options(object.pod_spec());
    let mut levels: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for container in object.containers() {
        let level = options(container).or(of_pod).get("level").text();
        for mount in container.get("volumeMounts").items().filter(|_| !level.is_empty()) {
            levels.entry(mount.get("name").text()).or_default().insert(level);
        }
    }
    levels
}
