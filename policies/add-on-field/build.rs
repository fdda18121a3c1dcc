use std::collections::BTreeMap;

use daymark_data::add_ons::{self, changes_in};
use daymark_data::changes::ShownIn::{self, Annotation, Field, Label};
use daymark_data::watched_kinds::WatchedKinds;
use daymark_data::{Source, compile, literal};

/// An annotation of a `Pod` is looked for in all of these.
const WORKLOADS: [&str; 7] =
    ["Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"];

fn main() {
    let add_ons = add_ons::read();
    let watched_kinds = WatchedKinds::new(&add_ons);
    let (mut rows, mut by_kind) = (Vec::new(), BTreeMap::new());
    for (add_on, change) in changes_in(&add_ons, &[Field, Annotation, Label]) {
        for (kind, place) in change.kinds.iter().flat_map(|kind| places(kind, change.shown_in)) {
            // Kubernetes' own kinds come first, since most objects are of those.
            let key = (kind.contains('/'), kind, &add_on.id);
            let (_, positions) = by_kind
                .entry(key)
                .or_insert_with(|| (watched_kinds.named(kind, add_on), Vec::new()));
            positions.push(format!("(Place::{place}, {})", rows.len()));
        }
        rows.push(literal!(Row {
            versions: change.versions,
            change: change.to_source(&add_on.id)
        }));
    }
    let (watched, mut positions): (Vec<_>, Vec<_>) = by_kind.into_values().unzip();
    // The policy reads each place once for all its rows.
    positions.iter_mut().for_each(|of_kind| of_kind.sort());
    let positions =
        positions.into_iter().map(|of_kind| Vec::from_iter(of_kind.into_iter().map(Source)));
    compile("rows", rows);
    compile("watched", watched);
    compile("rows-of-kind", Vec::from_iter(positions));
}

fn places(kind: &str, shown_in: ShownIn) -> Vec<(&str, String)> {
    match (kind, shown_in) {
        ("Pod", Annotation) => WORKLOADS.map(|kind| (kind, "PodAnnotation".into())).into(),
        _ => vec![(kind, format!("{shown_in:?}"))],
    }
}
