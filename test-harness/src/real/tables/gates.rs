//! Known and locked feature gates, from what kube-apiserver says when it is given each one.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use daymark_data::Row;

use super::{Comparison, Release};

pub const TABLE: &str = "feature-gates";

const UNKNOWN: &str = "unknown";
const SETTABLE: &str = "settable";

pub fn compare(rows: &[Row], release: &Release) -> Result<Comparison> {
    // The row for this release, or else the gate's last one before it.
    let mut begun: Vec<_> = rows.iter().filter(|row| release.has_reached(row, "from")).collect();
    begun.sort_by_key(|row| row.minor("from"));
    let gates: BTreeMap<_, _> = begun.into_iter().map(|row| (row.get("name"), row)).collect();
    let expected = |row: &Row| match (release.has_reached(row, "removed_in"), row.get("locked")) {
        (true, _) => UNKNOWN.into(),
        (false, "true") => format!("locked to {}", row.get("default")),
        (false, _) => SETTABLE.into(),
    };
    let against_default =
        |row: &Row| format!("{}={}", row.get("name"), row.get("default") != "true");

    // One run names one fault, so only the gates that should give none can share a run.
    let shares_a_run = |row: &Row| expected(row) == SETTABLE && row.get("backported").is_empty();
    let settable = gates.values().filter(|row| shares_a_run(row));
    let settable: Vec<_> = settable.map(|row| against_default(row)).collect();
    let all_are_settable = answer(release, &settable.join(","))? == SETTABLE;

    let mut comparison = Comparison::of(TABLE);
    let mut listed = listed(release)?;
    for (name, row) in gates {
        let expected = expected(row);
        let actual = match shares_a_run(row) && all_are_settable {
            true => SETTABLE.into(),
            false => answer(release, &against_default(row))?,
        };
        let may_be_too_early = !row.get("backported").is_empty() && expected == SETTABLE;
        if actual == UNKNOWN && may_be_too_early {
            continue;
        }
        comparison.compare(name, &expected, &actual);
        if let Some(default) = listed.remove(name).filter(|_| expected != UNKNOWN) {
            comparison.compare(&format!("the default of {name}"), row.get("default"), &default);
        }
    }
    listed.keys().for_each(|name| comparison.compare(name, "missing", "known"));
    Ok(comparison)
}

fn answer(release: &Release, gates: &str) -> Result<String> {
    let printed =
        release.run("kube-apiserver", &[&format!("--feature-gates={gates}"), "--version"])?;
    if printed.contains("unrecognized feature gate") {
        Ok(UNKNOWN.into())
    } else if let Some((_, rest)) = printed.split_once("feature is locked to ") {
        Ok(format!("locked to {}", rest.starts_with("true")))
    } else if printed.contains("Kubernetes v") || printed.contains("depends on features") {
        Ok(SETTABLE.into())
    } else {
        bail!("kube-apiserver gives an unexpected answer to {gates}: {printed}")
    }
}

/// The alpha and beta gates with their defaults; the help leaves the others out.
fn listed(release: &Release) -> Result<BTreeMap<String, String>> {
    let help = release.run("kube-apiserver", &["--help"])?;
    let gate = |line: &str| {
        let (name, rest) = line.trim().trim_start_matches("kube:").split_once("=true|false (")?;
        let is_gate = !matches!(name, "AllAlpha" | "AllBeta");
        is_gate.then(|| (name.into(), rest.contains("default=true").to_string()))
    };
    Ok(help.lines().filter_map(gate).collect())
}
