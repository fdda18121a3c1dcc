//! Findings that a team has accepted for now, so that a gate fails only on new ones.

use std::collections::HashMap;

use daymark_shim::diagnostic::Severity;
use daymark_shim::text::Clipped;
use serde::Serialize;
use serde_json::Value;

use crate::report::findings::Finding;
use crate::{Report, SCHEMA, settings};

pub struct Baseline {
    /// By fingerprint: the severity and the file of each finding that has it.
    known: HashMap<String, Vec<(Severity, Option<String>)>>,
}

impl Baseline {
    /// Takes what `write` gives, or a whole JSON report.
    pub fn read(text: &str) -> Result<Self, String> {
        let root = settings::one_value(text)?;
        let (Some(schema), Some(findings)) = (root["schema"].as_u64(), root["findings"].as_array())
        else {
            return Err("it is no baseline; make one with --write-baseline".into());
        };
        if schema != u64::from(SCHEMA) {
            return Err(format!("it has schema {schema}, and this Daymark reads schema {SCHEMA}"));
        }
        let mut known: HashMap<_, Vec<_>> = HashMap::new();
        for (index, finding) in findings.iter().enumerate() {
            let member = |key| {
                finding
                    .get(key)
                    .and_then(Value::as_str)
                    .ok_or(format!("findings[{index}] has no {key}"))
            };
            let severity = member("severity")?;
            let severity = Severity::parse(severity).ok_or_else(|| {
                format!("findings[{index}] has the unknown severity \"{}\"", Clipped(severity))
            })?;
            known
                .entry(member("fingerprint")?.into())
                .or_default()
                .push((severity, member("file").ok().map(String::from)));
        }
        Ok(Baseline { known })
    }

    /// One finding on a line, sorted and without line numbers, so that its diffs stay small.
    pub fn write(report: &Report) -> String {
        #[derive(Serialize)]
        struct Entry<'a> {
            policy: &'a str,
            severity: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            cluster: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<&'a str>,
            object: String,
            fingerprint: String,
        }
        let line = |finding: &Finding| {
            let source = &finding.place.site.source;
            let entry = Entry {
                policy: finding.cause.policy,
                severity: finding.cause.severity.name(),
                cluster: source.cluster(),
                file: source.file(),
                object: finding.place.object(),
                fingerprint: finding.fingerprint(),
            };
            format!("\n  {}", serde_json::to_string(&entry).unwrap_or_default())
        };
        let mut lines: Vec<String> = report.findings.iter().map(line).collect();
        lines.sort();
        format!("{{\"schema\": {SCHEMA}, \"findings\": [{}\n]}}\n", lines.join(","))
    }

    /// Takes the known findings out of the report. Each entry accounts for one finding that is no
    /// worse than it was: first in the file where it was, then wherever the object has moved.
    pub fn apply(mut self, report: &mut Report) {
        for in_same_file in [true, false] {
            report.move_to_baseline(|finding| {
                let mut fingerprints = finding.equivalent_fingerprints();
                fingerprints.any(|fingerprint| self.use_up(&fingerprint, finding, in_same_file))
            });
        }
    }

    fn use_up(&mut self, fingerprint: &str, finding: &Finding, in_same_file: bool) -> bool {
        let Some(entries) = self.known.get_mut(fingerprint) else { return false };
        let entry = entries.iter().rposition(|(severity, file)| {
            *severity >= finding.cause.severity
                && (!in_same_file || file.as_deref() == finding.place.site.source.file())
        });
        entry.map(|entry| entries.swap_remove(entry)).is_some()
    }
}
