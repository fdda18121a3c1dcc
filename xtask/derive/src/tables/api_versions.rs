//! `api-versions.tsv`: the releases that serve and store each version of each CRD.

use std::collections::BTreeMap;

use crate::tables::crds::CrdsByRelease;
use crate::timeline::{Range, Timeline};
use crate::tsv::Table;

const COLUMNS: &[&str] =
    &["group", "kind", "plural", "scope", "version", "since", "until", "stored_since", "dropped"];

pub fn table(crds: &CrdsByRelease) -> Table {
    let releases = crds.served();
    let (mut served, mut stored) = (Timeline::new(), Timeline::new());
    let mut newest_definitions = BTreeMap::new();
    for (snapshot, versions) in &releases {
        served.record(&snapshot.release, versions.keys().copied().collect());
        let stored_versions =
            versions.iter().filter(|(_, channels)| channels.iter().any(|crd| crd.is_stored));
        stored.record(&snapshot.release, stored_versions.map(|(key, _)| *key).collect());
        newest_definitions.extend(versions.iter().map(|(key, channels)| (*key, channels[0])));
    }

    let baseline = releases.first().map(|(snapshot, _)| &snapshot.release);
    // What the baseline already had began at a release that was not read, so its start is left empty.
    let start = |range: Option<&Range>| match range {
        Some(range) if Some(&range.release) != baseline => range.release.to_string(),
        _ => String::new(),
    };
    let (served, stored) = (served.ranges(), stored.ranges());
    let mut rows = Vec::new();
    for (key, crd) in newest_definitions {
        // A version has one row. If it went and came back, its last range is the one that holds for later releases.
        let Some(range) = served[&key].last() else { continue };
        let [_, until] = range.cells();
        let stored_since = start(stored.get(&key).and_then(|ranges| ranges.last()));
        let dropped = range.until.as_ref().and_then(|until| crds.first_without(key, until));
        let dropped = dropped.map(ToString::to_string).unwrap_or_default();
        let names =
            [&crd.group, &crd.kind, &crd.plural, &crd.scope, &crd.version].map(String::clone);
        rows.push(
            names.into_iter().chain([start(Some(range)), until, stored_since, dropped]).collect(),
        );
    }
    Table { file_name: "api-versions.tsv", columns: COLUMNS, sources: crds.sources.clone(), rows }
}
