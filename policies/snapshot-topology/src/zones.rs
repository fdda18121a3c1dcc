//! The one zone, if any, that a class, a Pod, a volume or the cluster is held to.

use daymark_shim::prelude::*;

pub static CLAIM: Read = Read::named(&kinds::PERSISTENT_VOLUME_CLAIM, &["spec.volumeName"]);
pub static VOLUME: Read = Read::named(&kinds::PERSISTENT_VOLUME, &["spec.nodeAffinity"]);

const KEYS: [&str; 3] = [
    "topology.cinder.csi.openstack.org/zone",
    "topology.kubernetes.io/zone",
    "failure-domain.beta.kubernetes.io/zone",
];

pub fn of_class<'a>(class: &Object<'a>) -> Option<&'a str> {
    agreed(storage::allowed_topologies(class).map(of_term))
}

pub fn of_pod(spec: Field<'_>) -> Option<&str> {
    in_labels(spec.get("nodeSelector")).or_else(|| of_terms(scheduling::required_terms(spec)))
}

/// The zone of the volume which the snapshot was taken from.
pub fn of_source(snapshot: &Object, report: &mut Reporter) -> Option<String> {
    let name = snapshot.at("spec.source.persistentVolumeClaimName").text();
    let claim = report.get_in(&CLAIM, snapshot.namespace(), name).found()?;
    let volume = report.get_in(&VOLUME, "", claim.object().at("spec.volumeName").text()).found()?;
    of_terms(scheduling::terms(volume.object().at("spec.nodeAffinity.required"))).map(String::from)
}

pub fn cluster_has_one(report: &mut Reporter) -> bool {
    report.list(&nodes::NODES).is_some_and(|nodes| {
        agreed(nodes.objects().map(|node| in_labels(node.metadata().get("labels")))).is_some()
    })
}

fn in_labels(labels: Field<'_>) -> Option<&str> {
    KEYS.iter().find_map(|key| labels.get(key).str())
}

fn of_terms<'a>(terms: impl Iterator<Item = scheduling::Term<'a>>) -> Option<&'a str> {
    agreed(terms.map(|term| of_term(term.field.get("matchExpressions").items())))
}

/// A class's requirements have no operator.
fn of_term<'a>(requirements: impl Iterator<Item = Field<'a>>) -> Option<&'a str> {
    requirements
        .filter(|it| {
            KEYS.contains(&it.get("key").text()) && matches!(it.get("operator").text(), "" | "In")
        })
        .find_map(|it| agreed(it.get("values").items().map(Field::str)))
}

/// The zone that all of them name, if they name the same one.
fn agreed<'a>(mut zones: impl Iterator<Item = Option<&'a str>>) -> Option<&'a str> {
    let first = zones.next()??;
    zones.all(|zone| zone == Some(first)).then_some(first)
}
