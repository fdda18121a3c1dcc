//! `fields.tsv`: what the schema of one version of a kind starts to prune or refuse.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use crate::narrowing::{EarlierSchemas, Narrowing};
use crate::releases::Snapshot;
use crate::schema::is_standard_key;
use crate::tables::crds::{CrdsByRelease, GroupKindVersion, Served};
use crate::timeline::{Range, Timeline};
use crate::tsv::Table;
use crate::upstream::Crds;

const COLUMNS: &[&str] =
    &["group", "kind", "version", "path", "change", "detail", "release", "until"];

/// Changes that a CRD inherits from the Kubernetes types that it embeds, each with the end of its path. What they
/// refuse never was valid in a Pod or a claim, or never had an effect there.
const EMBEDDED_CHURN: &[(&str, &str)] = &[
    ("dropped", "resources.claims"),
    ("dropped", "status.resizeStatus"),
    ("dropped", "volumeClaimTemplates[].status"),
    ("required", "hostAliases[].ip"),
    ("required", "imagePullSecrets[].name"),
];

/// Kubernetes' own rules for a name, a namespace and a Secret's key. A reference that breaks them never worked.
const NAME_RULES: &[(&str, &str, &str)] = &[
    (".name", "minLength", "1"),
    (".name", "pattern", r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$"),
    (".namespace", "minLength", "1"),
    (".namespace", "maxLength", "63"),
    (".namespace", "pattern", "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"),
    (".key", "minLength", "1"),
    (".key", "pattern", "^[-._a-zA-Z0-9]+$"),
];

/// A row without its `version` cell. The order of the fields is the order of the table.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Row<'a> {
    group: &'a str,
    kind: &'a str,
    path: &'a str,
    change: &'a str,
    range: &'a Range,
    detail: &'a str,
}

impl Row<'_> {
    fn cells(&self, versions: &[&str]) -> Vec<String> {
        let Self { group, kind, path, change, range, detail } = *self;
        let [release, until] = range.cells();
        let versions = versions.join(",");
        [group, kind, &versions, path, change, detail, &release, &until].map(str::to_owned).into()
    }
}

pub fn table(crds: &CrdsByRelease, settings: &Crds) -> Table {
    let releases = crds.served();
    let mut keys: BTreeSet<_> =
        releases.iter().flat_map(|(_, served)| served.keys().copied()).collect();
    keys.retain(|key| !settings.written_by_add_on.iter().any(|kind| kind == key.kind));
    let of_each_version: Vec<_> =
        keys.into_par_iter().map(|key| (key, narrowings(key, &releases))).collect();

    // Versions of a kind often share a schema, and then they share a row.
    let mut versions_by_row: BTreeMap<Row, Vec<&str>> = BTreeMap::new();
    for (GroupKindVersion { group, kind, version }, narrowings) in &of_each_version {
        for (narrowing, ranges) in narrowings {
            if !can_hurt(kind, narrowing, settings) {
                continue;
            }
            let Narrowing { path, change, detail } = narrowing;
            for range in ranges {
                let row = Row { group, kind, path, change, range, detail };
                versions_by_row.entry(row).or_default().push(version);
            }
        }
    }
    let rows = versions_by_row.iter().map(|(row, versions)| row.cells(versions)).collect();
    Table { file_name: "fields.tsv", columns: COLUMNS, sources: crds.sources.clone(), rows }
}

/// Gives each way in which the schema of one version of a kind became stricter, with the releases where it is.
fn narrowings(
    key: GroupKindVersion,
    releases: &[(&Snapshot, Served)],
) -> BTreeMap<Narrowing, Vec<Range>> {
    let mut earlier = EarlierSchemas::default();
    let mut timeline = Timeline::new();
    for (snapshot, served) in releases {
        let mut facts = BTreeSet::new();
        if let Some([crd, other_channels @ ..]) = served.get(&key).map(Vec::as_slice) {
            let narrowed = earlier.narrowed_by(&crd.schema, &snapshot.date);
            // The user may have installed another channel, so what that one still allows is left out.
            let mut others = EarlierSchemas::default();
            other_channels.iter().for_each(|other| others.add(&other.schema, &snapshot.date));
            let allowed_by_others = others.narrowed_by(&crd.schema, &snapshot.date);
            facts = &narrowed - &allowed_by_others;
            earlier.add(&crd.schema, &snapshot.date);
        }
        timeline.record(&snapshot.release, facts);
    }
    timeline.ranges()
}

/// Whether an object that a user wrote, and that worked before, can be hit by the change.
fn can_hurt(kind: &str, narrowing: &Narrowing, settings: &Crds) -> bool {
    let Narrowing { path, change, detail } = narrowing;
    let is_churn = EMBEDDED_CHURN.iter().any(|(churn, end)| churn == change && path.ends_with(end));
    let is_name_rule = NAME_RULES
        .iter()
        .any(|(end, rule, text)| path.ends_with(end) && rule == change && text == detail);
    let field = format!("{kind}.{path}");
    let is_ignored = settings.ignored_fields.iter().any(|ignored| is_at_or_below(&field, ignored));
    let is_listed = *change != "closed" && !path.is_empty() && !is_standard_key(path);
    is_listed && !is_churn && !is_name_rule && !is_ignored
}

fn is_at_or_below(path: &str, ancestor: &str) -> bool {
    path.strip_prefix(ancestor).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ignored_field_hides_its_children_but_not_its_namesakes() {
        let settings = Crds { ignored_fields: vec!["Widget.spec.old".into()], ..Crds::default() };
        let hurts = |path: &str| {
            can_hurt(
                "Widget",
                &Narrowing { path: path.into(), change: "dropped", detail: String::new() },
                &settings,
            )
        };
        assert!(!hurts("spec.old") && !hurts("spec.old[].name") && !hurts("status"));
        assert!(hurts("spec.older") && hurts("spec.status"));
    }
}
