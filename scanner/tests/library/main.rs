//! The library, from text to report.

mod add_on_rows;
mod add_ons;
mod cluster_definitions;
mod excerpts;
mod gaps;
mod joins;
mod lists;
mod planning;
mod reader;
mod releases;

use daymark_scanner::{Input, Report, scan, settings};

/// Only these run, so that a new policy changes no test here.
const POLICIES: [&str; 7] = [
    "binary-secret-env",
    "env-dollar-multibyte",
    "git-repo-volume",
    "removed-metric",
    "service-external-ips",
    "sidecar-startup-probe",
    "strict-ip-cidr",
];

fn scan_files(to: &str, files: &[(&str, &str)]) -> Report {
    let others: Vec<_> =
        daymark_bundle::SUITE.known_ids.iter().filter(|id| !POLICIES.contains(id)).collect();
    let settings = settings::from_value(&serde_json::json!({"to": to, "disable": others})).unwrap();
    let inputs: Vec<_> = files.iter().map(|(name, text)| Input::new(name, *text)).collect();
    scan(&inputs, &settings)
}

fn scan_text(to: &str, text: &str) -> Report {
    scan_files(to, &[("a.yaml", text)])
}

/// Each finding as `a.yaml:3 Kind namespace/name path`.
fn found(report: &Report) -> Vec<String> {
    let line = |finding: &daymark_scanner::report::findings::Finding| {
        format!("{} {} {}", finding.place.location(), finding.place.object(), finding.cause.path)
    };
    report.findings.iter().map(line).collect()
}
