//! The table of add-ons and the advisories, as text, Markdown and HTML all show them.

use std::collections::BTreeMap;

use daymark_scanner::report::add_ons::{AddOnRow, Advisory};
use daymark_shim::diagnostic::Severity;
use daymark_shim::text::and_list;

use super::answer::{Answer, Section};

pub const HEADING: &str = "Add-ons";
const COLUMNS: [&str; 6] =
    ["add-on", "current", "supported up to", "needed", "end of life", "checked for"];
const NOT_STATED: &str = "-";
/// More stops than this are told by the first and the last.
const STOPS_TO_NAME: usize = 3;

impl Answer<'_> {
    /// The header, and then a row for each add-on of each cluster. It is empty without add-ons.
    pub fn add_on_table(&self) -> Vec<Vec<String>> {
        let add_ons = &self.report.add_ons;
        let names_clusters = add_ons.iter().any(|add_on| add_on.cluster.is_some());
        let with_cluster = |cluster: &str, cells: [String; 6]| {
            names_clusters.then(|| cluster.to_owned()).into_iter().chain(cells).collect()
        };
        let header =
            (!add_ons.is_empty()).then(|| with_cluster("cluster", COLUMNS.map(String::from)));
        let rows = add_ons
            .iter()
            .map(|it| with_cluster(it.cluster.as_deref().unwrap_or("(files)"), cells(it)));
        header.into_iter().chain(rows).collect()
    }

    /// Each advisory once, however many clusters have it. Notices are only counted, unless `--all` is given.
    pub fn advisories(&self) -> Section {
        let mut alike: BTreeMap<_, Vec<&Advisory>> = BTreeMap::new();
        for advisory in &self.report.advisories {
            let key = (
                advisory.severity < Severity::Risk,
                advisory.component,
                advisory.id,
                &advisory.message,
            );
            alike.entry(key).or_default().push(advisory);
        }
        let (listed, counted): (Vec<_>, Vec<_>) =
            alike.into_values().partition(|it| self.lists_all || it[0].severity >= Severity::Risk);
        let mut lines: Vec<_> = listed.iter().map(|it| advisory_line(it)).collect();
        if !counted.is_empty() {
            lines.push(format!("{} of the severity notice; --all lists them", counted.len()));
        }
        Section { heading: "Advisories, which no object shows", lines }
    }
}

fn cells(add_on: &AddOnRow) -> [String; 6] {
    let or_not_stated = |cell: Option<&str>| cell.unwrap_or(NOT_STATED).to_owned();
    let mut current = add_on.current.clone().unwrap_or("unknown".into());
    if let [_, .., newest] = &add_on.versions[..] {
        current += &format!(" (also {newest})");
    }
    let needed = match &add_on.needed {
        Some(needed) if add_on.falls_short => format!("none known ({needed} is closest)"),
        Some(needed) if add_on.current.as_ref() == Some(needed) => "no upgrade".into(),
        needed => or_not_stated(needed.as_deref()),
    };
    [
        add_on.component.into(),
        current,
        or_not_stated(add_on.supported_up_to.as_deref()),
        needed,
        or_not_stated(add_on.end_of_life),
        checked_for(add_on),
    ]
}

fn checked_for(add_on: &AddOnRow) -> String {
    let Some(target) = &add_on.target else { return "any release".into() };
    let origin = match add_on.target_from.as_deref() {
        None | Some("derived") => String::new(),
        Some("stated") => ", as stated".into(),
        Some(distribution) => format!(", from {distribution}"),
    };
    let stops = match &add_on.stops[..] {
        [] => String::new(),
        all @ [first, .., last] if all.len() > STOPS_TO_NAME => {
            format!(", with {} stops from {first} to {last}", all.len())
        }
        few => format!(", by way of {}", and_list(few)),
    };
    format!("{target}{origin}{stops}")
}

fn advisory_line(alike: &[&Advisory]) -> String {
    let Advisory { severity, id, message, check, .. } = alike[0];
    let clusters: Vec<_> =
        alike.iter().filter_map(|advisory| advisory.cluster.as_deref()).collect();
    let place = match clusters[..] {
        [] => String::new(),
        [_, _, _, _, ..] => format!(" in {} clusters", clusters.len()),
        _ => format!(" in {}", and_list(clusters)),
    };
    format!("{severity} {id}{place}: {message}. {check}")
}
