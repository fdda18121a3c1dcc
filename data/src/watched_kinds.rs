//! From a kind that an add-on's table names to the `Kind` that a policy watches.

use std::cmp::Reverse;

use crate::add_ons::AddOn;
use crate::kubernetes::{OtherKind, maturity, plural, screaming_snake};
use crate::{Source, ToSource, read};

/// Written for every Pod or volume, whatever `upstream.toml` says. A drain must not wait for a webhook on these.
const ON_THE_PATH_OF_A_DRAIN: [(&str, &str); 4] = [
    ("kubevirt.io", "VirtualMachineInstance"),
    ("longhorn.io", "Node"),
    ("longhorn.io", "Volume"),
    ("longhorn.io", "VolumeAttachment"),
];

pub struct WatchedKinds<'a> {
    add_ons: &'a [AddOn],
    others: Vec<OtherKind>,
}

impl<'a> WatchedKinds<'a> {
    pub fn new(add_ons: &'a [AddOn]) -> Self {
        WatchedKinds { add_ons, others: read() }
    }

    /// A reference to `Service` or `cert-manager.io/Certificate`, which a row of this add-on names.
    pub fn named(&self, name: &str, add_on: &AddOn) -> Source {
        match name.split_once('/') {
            Some((group, kind)) => self.custom(group, kind, add_on),
            // Nobody expects a webhook or a scan to fetch every Secret for one row.
            None if name == "Secret" => Source(r#"&Kind::file("", "Secret")"#.into()),
            None => Source(format!("&kinds::{}", screaming_snake(name))),
        }
    }

    pub fn custom(&self, group: &str, kind: &str, add_on: &AddOn) -> Source {
        let derived = self.add_ons.iter().flat_map(|add_on| &add_on.api_versions);
        let derived: Vec<_> =
            derived.filter(|row| row.group == group && row.kind == kind).collect();
        let others = self.others.iter().filter(|row| row.group == group && row.kind == kind);
        let mut versions: Vec<_> =
            derived.iter().map(|row| &row.version).chain(others.map(|row| &row.version)).collect();
        assert!(!versions.is_empty(), "add {group}/{kind} to data/other-kinds.tsv");
        versions.sort_by_key(|version| Reverse(maturity(version)));
        versions.dedup();
        let api_versions = Vec::from_iter(versions.iter().map(|name| format!("{group}/{name}")));

        let resource = derived.first().map_or_else(|| plural(kind), |row| row.plural.clone());
        let is_busy = add_on.own_kinds.iter().any(|own| own == kind)
            || ON_THE_PATH_OF_A_DRAIN.contains(&(group, kind));
        let watch = if is_busy { "ScansWithAddOn" } else { "WithAddOn" };
        Source(format!(
            "&Kind::custom({group:?}, {kind:?}, {resource:?}, {}).watched(kinds::Watch::{watch}({}))",
            api_versions.to_source(),
            Source::component(&add_on.id)
        ))
    }
}
