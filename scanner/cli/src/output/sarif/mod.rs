//! SARIF 2.1.0, as GitHub's code scanning takes it.

mod locations;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, Write};

use daymark_scanner::catalogue;
use daymark_scanner::report::findings::{Finding, Problem};
use daymark_scanner::report::source::Source;
use daymark_shim::diagnostic::Severity;
use daymark_shim::text::clip;
use flate2::Compression;
use flate2::write::GzEncoder;
use locations::Locations;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Answer, Out};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/os/schemas/sarif-schema-2.1.0.json";

/// GitHub refuses a file that passes either of these.
const MAX_RESULTS: usize = 25_000;
const MAX_GZIPPED_BYTES: usize = 10_000_000;
const MAX_MESSAGE: usize = 2_000;
/// Of each sort. Nobody reads further, and the JSON report has them all.
const MAX_NOTIFICATIONS: usize = 1_000;

/// The rule of what is missing from the results. Without such alerts, an upload would close those of
/// a file that can no longer be read, as if they had been mended.
const INCOMPLETE: &str = "incomplete-scan";

#[derive(Serialize)]
struct Log<'r> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<'r>; 1],
}

#[derive(Serialize)]
struct Run<'r> {
    tool: Value,
    invocations: [Value; 1],
    properties: Value,
    results: Results<'r>,
}

struct Results<'r> {
    errors: &'r [Problem],
    findings: Vec<&'r Finding>,
    left_out: usize,
    locations: &'r Locations,
}

pub fn write(out: &mut Out, answer: &Answer) -> io::Result<()> {
    let locations = Locations::new(answer.config.as_deref());
    // One result may be needed to say how many are left out.
    let mut room = MAX_RESULTS - 1;
    loop {
        let text = serde_json::to_vec_pretty(&log(answer, &locations, room))?;
        if room == 0 || fits_an_upload(&text)? {
            out.write_all(&text)?;
            return writeln!(out);
        }
        room /= 2;
    }
}

fn fits_an_upload(text: &[u8]) -> io::Result<bool> {
    if text.len() < MAX_GZIPPED_BYTES {
        return Ok(true);
    }
    // An uploader packs at least as tightly as this.
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text)?;
    Ok(packer.finish()?.len() < MAX_GZIPPED_BYTES)
}

fn log<'r>(answer: &Answer<'r>, locations: &'r Locations, room: usize) -> Log<'r> {
    let report = answer.report;
    let errors = &report.errors[..report.errors.len().min(MAX_NOTIFICATIONS).min(room)];
    let mut findings: Vec<&Finding> = report.findings.iter().collect();
    if errors.len() + findings.len() > room {
        findings.sort_by_key(|finding| Reverse(finding.cause.severity));
        findings.truncate(room - errors.len());
    }
    let left_out = report.errors.len() + report.findings.len() - errors.len() - findings.len();

    let ids: BTreeSet<_> = findings.iter().map(|finding| finding.cause.policy).collect();
    let policies = ids.into_iter().filter_map(daymark_bundle::find).map(catalogue::entry);
    let mut rules: Vec<Value> = policies.map(rule).collect();
    rules.extend((errors.len() + left_out > 0).then(rule_of_incomplete_scans));

    let run = Run {
        tool: json!({"driver": {"name": "Daymark", "version": env!("CARGO_PKG_VERSION"), "rules": rules}}),
        // GitHub takes no results from a run that calls itself unsuccessful.
        invocations: [json!({
            "executionSuccessful": true,
            "toolExecutionNotifications": notifications(answer, locations),
        })],
        properties: json!({"verdict": report.verdict}),
        results: Results { errors, findings, left_out, locations },
    };
    Log { schema: SCHEMA, version: "2.1.0", runs: [run] }
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Breaking => "error",
        Severity::Risk => "warning",
        Severity::Notice => "note",
    }
}

fn rule(policy: catalogue::Entry) -> Value {
    json!({
        "id": policy.id,
        "shortDescription": {"text": policy.summary},
        "fullDescription": {"text": format!("{}. Affects {}.", policy.summary, policy.affects)},
        "help": {"text": policy.readme, "markdown": policy.readme},
        "defaultConfiguration": {"level": level(policy.severity)},
    })
}

fn rule_of_incomplete_scans() -> Value {
    let summary = "Some input could not be read, or some findings are not in this file";
    json!({
        "id": INCOMPLETE,
        "shortDescription": {"text": summary},
        "fullDescription": {"text": format!("{summary}, so the other alerts are not all that there are.")},
        "help": {"text": "Mend the input or leave it out with --exclude. --format json lists every finding."},
        "defaultConfiguration": {"level": "error"},
    })
}

/// Each result is built and dropped in turn.
impl Serialize for Results<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let findings = self.findings.iter().map(|finding| result(finding, self.locations));
        let too_many = (self.left_out > 0).then(|| {
            let text = format!(
                "{} more results do not fit GitHub's limits; use --format json",
                self.left_out
            );
            Problem::new(&Source::Nowhere, None, text)
        });
        let errors =
            self.errors.iter().chain(&too_many).map(|error| incomplete(error, self.locations));
        serializer.collect_seq(findings.chain(errors))
    }
}

fn result(finding: &Finding, locations: &Locations) -> Value {
    let Finding { cause, place } = finding;
    let source = &place.site.source;
    let name = match source.cluster() {
        Some(cluster) => format!("{cluster}: {}", place.object()),
        None => place.object(),
    };
    let mut location = locations.of(source, place.line);
    location["logicalLocations"] = json!([{"fullyQualifiedName": name, "kind": "resource"}]);
    let mut fingerprints = json!({"daymark/v1": finding.fingerprint()});
    // GitHub tells alerts apart by a hash of their line, and would merge all that share one.
    if !Locations::has_own_line(source) {
        fingerprints["primaryLocationLineHash"] = format!("{}:1", finding.fingerprint()).into();
    }
    json!({
        "ruleId": cause.policy,
        "level": level(cause.severity),
        "message": message(&format!("{name}, {}: {}; {}", cause.path, cause.message, cause.remedy)),
        "locations": [location],
        "partialFingerprints": fingerprints,
    })
}

fn incomplete(error: &Problem, locations: &Locations) -> Value {
    let text = error.to_string();
    let hash = daymark_shim::digest::of_text(&text);
    json!({
        "ruleId": INCOMPLETE,
        "level": "error",
        "message": message(&text),
        "locations": [locations.of(&error.source, error.line)],
        "partialFingerprints": {"primaryLocationLineHash": format!("{hash:016x}:1")},
    })
}

fn notifications(answer: &Answer, locations: &Locations) -> Vec<Value> {
    let report = answer.report;
    let mut all = Vec::new();
    let mut add = |level: &str, text: String, source: &Source, line| {
        all.push(json!({"level": level, "message": message(&text), "locations": [locations.of(source, line)]}));
    };
    for (level, problems) in [("error", &report.errors), ("warning", &report.warnings)] {
        for problem in problems.iter().take(MAX_NOTIFICATIONS) {
            add(level, problem.to_string(), &problem.source, problem.line);
        }
    }
    for gap in report.gaps.iter().take(MAX_NOTIFICATIONS) {
        let text = format!("{}: {}; {}", gap.location(), gap.reason, gap.kind.remedy());
        add("warning", text, &gap.source, gap.line);
    }
    for advisory in report.advisories.iter().take(MAX_NOTIFICATIONS) {
        let text = format!("{}: {}. {}", advisory.id, advisory.message, advisory.check);
        let source = advisory.cluster.clone().map_or(Source::Nowhere, Source::Cluster);
        add(level(advisory.severity), text, &source, None);
    }
    for open in report.undecided.iter().take(MAX_NOTIFICATIONS) {
        let text =
            format!("{} is undecided for {}: {}", open.policy, open.place.object(), open.reason);
        add("note", text, &open.place.site.source, open.place.line);
    }
    all
}

/// Even in plain text, SARIF takes `[a](b)` for a link and `{0}` for a placeholder.
fn message(text: &str) -> Value {
    json!({"text": clip(text, MAX_MESSAGE).replace("](", "] (").replace('{', "{{").replace('}', "}}")})
}
