//! One page to hand on, from `templates/report.html`. It has no script and loads nothing: its
//! filters are CSS.

use std::collections::BTreeSet;
use std::io::{self, Write};

use askama::Template;
use daymark_scanner::Report;
use daymark_scanner::report::actions::{self, Actions, Group};
use daymark_scanner::report::findings::Finding;

use super::answer::{self, Answer};
use super::{Out, add_ons};

const STYLE: &str = include_str!("../../templates/report.css");

/// In place of a cluster's name.
const FILES: &str = "(files)";

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'r> {
    answer: &'r Answer<'r>,
    actions: Actions<'r>,
    groups: Vec<Group<'r>>,
    filters: [Filter<'r>; 2],
    map_columns: Vec<MapColumn<'r>>,
}

pub fn write(out: &mut Out, answer: &Answer) -> io::Result<()> {
    let findings = &answer.report.findings;
    let page = Page {
        answer,
        actions: Actions::of(findings),
        groups: actions::groups(findings),
        filters: [
            Filter::new("namespace", namespace_of, findings),
            Filter::new("cluster", cluster_of, findings),
        ],
        map_columns: map_columns(answer.report),
    };
    page.write_into(out)?;
    writeln!(out)
}

/// A drop-down that hides what lacks the chosen value. The CSS knows a value only by its position,
/// so no name ever stands in a selector.
struct Filter<'r> {
    name: &'static str,
    value_of: fn(&Finding) -> &str,
    /// Sorted.
    values: Vec<&'r str>,
}

impl<'r> Filter<'r> {
    fn new(name: &'static str, value_of: fn(&Finding) -> &str, findings: &'r [Finding]) -> Self {
        let values: BTreeSet<_> = findings.iter().map(value_of).collect();
        Filter { name, value_of, values: values.into_iter().collect() }
    }

    fn position_of(&self, finding: &Finding) -> usize {
        self.values.partition_point(|value| *value < (self.value_of)(finding))
    }

    /// With spaces between them.
    fn positions_in(&self, group: &Group) -> String {
        let positions: BTreeSet<_> =
            group.findings.iter().map(|finding| self.position_of(finding)).collect();
        positions.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// Of the map that has hazards down and clusters across.
struct MapColumn<'r> {
    name: &'r str,
    /// Otherwise an empty cell would claim too much.
    is_complete: bool,
}

impl MapColumn<'_> {
    fn count_in(&self, group: &Group) -> usize {
        group.findings.iter().filter(|finding| cluster_of(finding) == self.name).count()
    }
}

/// None for a scan of files alone.
fn map_columns(report: &Report) -> Vec<MapColumn<'_>> {
    let clusters = report.clusters.iter().map(|cluster| Some(cluster.name.as_str()));
    let files = (report.files > 0 && !report.clusters.is_empty()).then_some(None);
    let column = |cluster| {
        let totals = report.totals_of(cluster);
        MapColumn { name: cluster.unwrap_or(FILES), is_complete: totals.errors + totals.gaps == 0 }
    };
    clusters.chain(files).map(column).collect()
}

fn cluster_of(finding: &Finding) -> &str {
    finding.place.site.source.cluster().unwrap_or(FILES)
}

fn namespace_of(finding: &Finding) -> &str {
    match finding.place.site.namespace.as_str() {
        "" => "(none)",
        namespace => namespace,
    }
}

/// The cluster's name, or the file and the line.
fn whereabouts(finding: &Finding) -> String {
    finding.place.site.source.cluster().map_or_else(|| finding.place.location(), String::from)
}
