//! Known and locked feature gates, from what kube-apiserver says when it is given each one.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use daymark_data::Table;
use daymark_data::kubernetes::GateState;

use super::Comparison;
use crate::real::kubernetes::ApiServer;
use crate::real::release::Release;
use crate::text;

const UNKNOWN: &str = "unknown";
const SETTABLE: &str = "settable";

/// A gate as a release describes it, with the stage spelled as in the table.
#[derive(Clone)]
pub struct Gate {
    pub stage: String,
    pub default: bool,
}

pub fn compare(
    rows: &[GateState],
    release: &Release,
    listed: &BTreeMap<String, Gate>,
) -> Result<Comparison> {
    // The row for this release, or else the gate's last one before it.
    let mut begun: Vec<_> = rows.iter().filter(|row| release.has_reached(row.from)).collect();
    begun.sort_by_key(|row| row.from);
    let gates: BTreeMap<_, _> = begun.into_iter().map(|row| (&*row.name, row)).collect();
    let expected = |row: &GateState| match (release.has_reached(row.removed_in), row.locked) {
        (true, _) => UNKNOWN.into(),
        (false, true) => format!("locked to {}", row.default),
        (false, false) => SETTABLE.into(),
    };
    let against_default = |row: &GateState| format!("{}={}", &*row.name, !row.default);

    // One run names one fault, so only the gates that should give none can share a run.
    let shares_a_run = |row: &GateState| expected(row) == SETTABLE && row.backported.is_empty();
    let settable = gates.values().filter(|row| shares_a_run(row));
    let settable: Vec<_> = settable.map(|row| against_default(row)).collect();
    let all_are_settable = answer(release, &settable.join(","))? == SETTABLE;

    let mut comparison = Comparison::of(GateState::NAME);
    let mut without_row = listed.clone();
    for (name, row) in gates {
        let expected = expected(row);
        let actual = match shares_a_run(row) && all_are_settable {
            true => SETTABLE.into(),
            false => answer(release, &against_default(row))?,
        };
        let may_be_too_early = !row.backported.is_empty() && expected == SETTABLE;
        if actual == UNKNOWN && may_be_too_early {
            continue;
        }
        comparison.compare(name, &expected, &actual);
        if let Some(gate) = without_row.remove(name).filter(|_| expected != UNKNOWN) {
            let (in_table, default) =
                (default_in(row, release).to_string(), gate.default.to_string());
            comparison.compare(&format!("the default of {name}"), &in_table, &default);
            comparison.compare(&format!("the stage of {name}"), &row.stage, &gate.stage);
        }
    }
    for (name, Gate { stage, default }) in without_row {
        comparison.compare(&name, "missing", &format!("{stage} with the default {default}"));
    }
    Ok(comparison)
}

/// A few gates were switched on in a minor, and off again in one of its patches.
fn default_in(row: &GateState, release: &Release) -> bool {
    let version = release.version.to_string();
    let is_opposite = row.opposite_default.split(' ').any(|patch| patch == version);
    row.default != is_opposite
}

fn answer(release: &Release, gates: &str) -> Result<String> {
    let printed =
        release.run("kube-apiserver", &[&format!("--feature-gates={gates}"), "--version"])?.printed;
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

/// The gates that a release names by itself. Its help has those that are alpha or beta, and from
/// 1.26 its metrics have the rest.
pub fn listed(release: &Release, server: &ApiServer) -> Result<BTreeMap<String, Gate>> {
    let metrics = server.get("/metrics")?.success()?;
    let help = release.run("kube-apiserver", &["--help"])?.printed;

    // The server has the alpha and beta gates switched on, so for those the help must win.
    let mut gates: BTreeMap<_, _> = text(&metrics).lines().filter_map(gate_in_metrics).collect();
    gates.extend(help.lines().filter_map(gate_in_help));
    gates.retain(|name, _| name != "AllAlpha" && name != "AllBeta");
    Ok(gates)
}

/// Reads a line such as `kube:NodeSwap=true|false (BETA - default=true)`.
fn gate_in_help(line: &str) -> Option<(String, Gate)> {
    let (name, rest) = line.trim().trim_start_matches("kube:").split_once("=true|false (")?;
    let (stage, default) = rest.split_once(" - default=")?;
    Some((name.into(), Gate { stage: stage.to_lowercase(), default: default.starts_with("true") }))
}

/// Reads a line such as `kubernetes_feature_enabled{name="NodeSwap",stage="BETA"} 1`.
fn gate_in_metrics(line: &str) -> Option<(String, Gate)> {
    let labels = line.strip_prefix("kubernetes_feature_enabled{name=\"")?;
    let (name, rest) = labels.split_once("\",stage=\"")?;
    let (stage, value) = rest.split_once("\"} ")?;
    let stage = if stage.is_empty() { "ga".into() } else { stage.to_lowercase() };
    Some((name.into(), Gate { stage, default: value == "1" }))
}
