mod zones;

use std::cell::OnceCell;

use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "snapshot-topology",
    summary: "A Cinder snapshot may be restored into another zone, which Cinder can refuse",
    severity: Severity::Risk,
    affects: affected!("cinder-csi": ..),
    watches: storage::CLAIM_HOLDERS,
    reads: &[
        &claims::CLASS,
        &claims::CLASSES,
        &SNAPSHOT,
        &SNAPSHOT_CLASS,
        &zones::CLAIM,
        &zones::VOLUME,
        &nodes::NODES,
    ],
    remedy: "pin the StorageClass or the Pod to the source volume's zone",
    check,
    ..Policy::DEFAULTS
};

const DRIVER: &str = "cinder.csi.openstack.org";
const GROUP: &str = "snapshot.storage.k8s.io";
const V1: &[&str] = &["snapshot.storage.k8s.io/v1"];

static SNAPSHOT: Read = Read::named(
    &Kind::custom(GROUP, "VolumeSnapshot", "volumesnapshots", V1),
    &["spec.volumeSnapshotClassName", "spec.source.persistentVolumeClaimName"],
);
static SNAPSHOT_CLASS: Read = Read::named(
    &Kind::custom(GROUP, "VolumeSnapshotClass", "volumesnapshotclasses", V1),
    &["parameters.type"],
);

fn check(object: &Object, report: &mut Reporter) {
    let (pod_zone, has_one_zone) = (OnceCell::new(), OnceCell::new());
    for claim in claims::unbound(object) {
        let source = claim.at("spec.dataSourceRef").or(claim.at("spec.dataSource"));
        if !(source.get("kind").is("VolumeSnapshot") && source.get("apiGroup").is(GROUP)) {
            continue;
        }
        let (message, follows_pod) = match claims::class_of(claim, report) {
            Answer::Found(class) if leaves_zone_open(&class.object()) => (
                "Cinder may refuse a restore that lands in another zone",
                class.object().get("volumeBindingMode").is("WaitForFirstConsumer"),
            ),
            Answer::CannotTell if report.has_add_on(const { Component::named("cinder-csi") }) => (
                "if the class uses Cinder, a restore that lands in another zone may be refused",
                true,
            ),
            _ => continue,
        };
        let namespace = source.get("namespace").str().unwrap_or(object.namespace());
        let snapshot = report.get_in(&SNAPSHOT, namespace, source.get("name").text()).found();
        let snapshot = snapshot.as_ref().map(|snapshot| snapshot.object());
        if snapshot.as_ref().is_some_and(|snapshot| is_backup(snapshot, report)) {
            continue;
        }
        // A pin is taken on trust unless the source is known to be elsewhere.
        let is_pinned = match *pod_zone.get_or_init(|| zones::of_pod(object.pod_spec())) {
            Some(zone) if follows_pod => {
                let source_zone = snapshot.and_then(|it| zones::of_source(&it, report));
                source_zone.is_none_or(|source_zone| source_zone == zone)
            }
            _ => false,
        };
        if !is_pinned && !*has_one_zone.get_or_init(|| zones::cluster_has_one(report)) {
            report.at(source, message).about(source.get("name").text());
        }
    }
}

fn leaves_zone_open(class: &Object) -> bool {
    storage::class_driver(class) == DRIVER
        && class.at("parameters.availability").is_empty()
        && zones::of_class(class).is_none()
}

/// A backup lies outside the zones.
fn is_backup(snapshot: &Object, report: &mut Reporter) -> bool {
    let class =
        report.get_in(&SNAPSHOT_CLASS, "", snapshot.at("spec.volumeSnapshotClassName").text());
    class.found().is_some_and(|class| class.object().at("parameters.type").is("backup"))
}
