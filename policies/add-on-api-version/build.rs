use std::cmp::Reverse;
use std::collections::BTreeMap;

use daymark_data::add_ons::{self, AddOn, CrdVersion, changes_in};
use daymark_data::changes::ShownIn;
use daymark_data::kubernetes::maturity;
use daymark_data::watched_kinds::WatchedKinds;
use daymark_data::{Source, compile, literal};

fn main() {
    let add_ons = add_ons::read();
    let watched_kinds = WatchedKinds::new(&add_ons);
    let (mut crds, mut watched) = (Vec::new(), Vec::new());
    for add_on in &add_ons {
        let mut by_kind: BTreeMap<_, Vec<&CrdVersion>> = BTreeMap::new();
        for row in &add_on.api_versions {
            by_kind.entry((&row.group, &row.kind, &row.plural)).or_default().push(row);
        }
        for ((group, kind, plural), mut versions) in by_kind {
            versions.sort_by_key(|row| Reverse(maturity(&row.version)));
            if versions.iter().any(|row| row.until.is_some()) {
                watched.push(watched_kinds.custom(group, kind, add_on));
            }
            crds.push(literal!(Crd {
                add_on: Source::component(&add_on.id),
                group: group,
                kind: kind,
                plural: plural,
                remedy_in_guide: remedy_in_guide(add_on, &format!("{group}/{kind}")),
                versions: Vec::from_iter(versions.into_iter().map(served)),
            }));
        }
    }
    compile("crds", crds);
    compile("watched", watched);

    let needs = changes_in(&add_ons, &[ShownIn::Crd]).map(|(add_on, change)| {
        literal!(Need {
            change: change.to_source(&add_on.id),
            version: change.needs.as_deref().unwrap_or_default()
        })
    });
    compile("needs", Vec::from_iter(needs));
}

/// Where a guide says that a whole kind goes, it also says what takes its place.
fn remedy_in_guide<'a>(add_on: &'a AddOn, kind: &str) -> Option<&'a String> {
    let mut lasting = add_on.changes.iter().filter(|change| change.release.is_some());
    let about_kind =
        lasting.find(|it| it.name == ["apiVersion"] && it.kinds.iter().any(|it| it == kind));
    about_kind.map(|change| &change.remedy)
}

fn served(row: &CrdVersion) -> Source {
    literal!(Served {
        name: row.version,
        since: row.since,
        until: row.until,
        stored_since: row.stored_since,
        dropped: row.dropped
    })
}
