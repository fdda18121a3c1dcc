use std::collections::{BTreeMap, BTreeSet};

use daymark_data::watched_kinds::WatchedKinds;
use daymark_data::{Source, add_ons, compile, literal, narrowings};

fn main() {
    let add_ons = add_ons::read();
    let watched_kinds = WatchedKinds::new(&add_ons);
    let (mut schemas, mut watched) = (Vec::new(), Vec::new());
    for add_on in &add_ons {
        let mut by_version: BTreeMap<_, Vec<Source>> = BTreeMap::new();
        for row in &add_on.fields {
            let releases = (row.release, row.until);
            let narrowing = narrowings::to_source(&row.path, row.change, &row.detail, releases);
            for version in row.version.split(',') {
                by_version
                    .entry((&row.group, &row.kind, version))
                    .or_default()
                    .push(narrowing.clone());
            }
        }
        let kinds: BTreeSet<_> = by_version.keys().map(|&(group, kind, _)| (group, kind)).collect();
        watched.extend(kinds.iter().map(|(group, kind)| watched_kinds.custom(group, kind, add_on)));
        schemas.extend(by_version.into_iter().map(|((group, kind, version), narrowings)| {
            literal!(Schema {
                add_on: Source::component(&add_on.id),
                api_version: format!("{group}/{version}"),
                kind: kind,
                narrowings: narrowings,
            })
        }));
    }
    compile("schemas", schemas);
    compile("watched", watched);
}
