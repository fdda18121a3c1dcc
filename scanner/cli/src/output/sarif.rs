//! SARIF 2.1.0, for code scanning.

use std::collections::BTreeSet;
use std::io;

use daymark_scanner::findings::{Finding, Problem, Source, Undecided};
use daymark_scanner::{Report, catalogue};
use daymark_shim::finding::Severity;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::Out;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/os/schemas/sarif-schema-2.1.0.json";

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
    #[serde(serialize_with = "one_at_a_time")]
    results: &'r [Finding],
}

fn one_at_a_time<S: Serializer>(findings: &[Finding], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(findings.iter().map(result))
}

pub fn write(out: &mut Out, report: &Report) -> io::Result<()> {
    let ids: BTreeSet<_> = report.findings.iter().map(|finding| finding.cause.policy).collect();
    let rules: Vec<_> =
        ids.into_iter().filter_map(daymark_bundle::find).map(catalogue::entry).map(rule).collect();
    let notifications =
        report.errors.iter().map(error).chain(report.undecided.iter().map(undecided));
    let run = Run {
        tool: json!({"driver": {"name": "Daymark", "version": env!("CARGO_PKG_VERSION"), "rules": rules}}),
        invocations: [json!({
            "executionSuccessful": report.errors.is_empty(),
            "toolExecutionNotifications": notifications.collect::<Vec<_>>(),
        })],
        results: &report.findings,
    };
    super::json(out, &Log { schema: SCHEMA, version: "2.1.0", runs: [run] })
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

fn result(finding: &Finding) -> Value {
    let Finding { cause, place } = finding;
    let mut location = location(&place.site.source, place.line);
    let cluster = place.site.source.cluster.as_ref().map(|cluster| format!("{cluster}: "));
    let name = format!("{}{}", cluster.unwrap_or_default(), place.object());
    location["logicalLocations"] = json!([{"fullyQualifiedName": name, "kind": "resource"}]);
    json!({
        "ruleId": cause.policy,
        "level": level(cause.severity),
        "message": message(&format!("{name}, {}: {}; {}", cause.path, cause.message, cause.remedy)),
        "locations": [location],
        "partialFingerprints": {"daymark/v1": finding.fingerprint()},
    })
}

fn error(problem: &Problem) -> Value {
    let locations = [location(&problem.source, problem.line)];
    json!({"level": "error", "message": message(&problem.to_string()), "locations": locations})
}

fn undecided(Undecided { policy, reason, place, .. }: &Undecided) -> Value {
    let text = format!("{policy} is undecided: {} {reason}", place.object());
    json!({"level": "note", "message": message(&text), "locations": [location(&place.site.source, place.line)]})
}

/// Even in plain text, SARIF takes `[a](b)` for a link and `{0}` for a placeholder.
fn message(text: &str) -> Value {
    json!({"text": text.replace("](", "] (").replace('{', "{{").replace('}', "}}")})
}

fn location(source: &Source, line: Option<u32>) -> Value {
    let Some(file) = &source.file else { return json!({}) };
    let mut physical = json!({"artifactLocation": {"uri": uri(file)}});
    if let Some(line) = line {
        physical["region"] = json!({"startLine": line});
    }
    json!({"physicalLocation": physical})
}

fn uri(file: &str) -> String {
    let escape = |byte: u8| match byte {
        _ if std::path::is_separator(byte.into()) => "/".into(),
        _ if byte.is_ascii_alphanumeric() || b"-._~+".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    let scheme = if file.starts_with('/') { "file://" } else { "" };
    scheme.to_owned() + &file.bytes().map(escape).collect::<String>()
}
