//! Inputs that nobody tuned to: each list, map and string of each fixture, repeated until the
//! request is as large as the policy server takes.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use daymark_bundle::{POLICIES, SUITE};
use daymark_harness::fixture::{Case, Fixture};
use daymark_harness::host::Module;
use daymark_harness::{pointers, request::Request};
use serde_json::{Value, json};

use crate::measure::medians;

const LIMIT: usize = 2 << 20;
/// Every input is timed small, and the slowest of them large.
const SMALL: usize = 50_000;
const FINALISTS: usize = 24;

struct Input<'f> {
    fixture: &'f Fixture,
    case: &'f Case,
    pointer: String,
}

/// JSON of about that many bytes. Copies get names of their own, as they would have in earnest.
fn stretch(value: &Value, bytes: usize) -> Option<String> {
    let pieces: Vec<String> = match value {
        Value::Array(items) => items.iter().map(Value::to_string).collect(),
        Value::Object(map) => map
            .iter()
            .map(|(key, value)| format!("{}:{value}", json!(format!("{key}\0"))))
            .collect(),
        Value::String(text) if text.contains([' ', '\n', ',']) => {
            let copies = bytes / (value.to_string().len() - 1);
            return Some(json!(format!("{text} ").repeat(copies)).to_string());
        }
        _ => return None,
    };
    let mut text = String::new();
    for (index, piece) in pieces.iter().cycle().enumerate() {
        let serial = if index < pieces.len() { String::new() } else { index.to_string() };
        let piece = piece
            .replace("\\u0000", &serial)
            .replace("\"name\":\"", &format!("\"name\":\"{serial}"));
        if text.len() + piece.len() > bytes {
            break;
        }
        text.extend([if index == 0 { "" } else { "," }, &piece]);
    }
    Some(if value.is_array() { format!("[{text}]") } else { format!("{{{text}}}") })
}

impl Input<'_> {
    fn payload(&self, bytes: usize) -> Option<Vec<u8>> {
        let mut object = self.fixture.objects[self.case.object].clone();
        let stretched = stretch(
            &std::mem::replace(object.pointer_mut(&self.pointer)?, "HERE".into()),
            bytes - 8000,
        )?;
        let mut settings = Value::from(self.case.settings.clone());
        settings["enable"] = SUITE.known_ids.into();
        settings["lookups"] = SUITE.known_lookups.into();
        let payload = String::from_utf8(Request::create(&object).payload(&settings)).ok()?;
        Some(payload.replacen("\"HERE\"", &stretched, 1).into())
    }

    /// In milliseconds; a module that is interrupted has taken its two seconds.
    fn time(&self, bundle: &Module, bytes: usize, rounds: usize) -> Option<f64> {
        let (payload, cluster) = (self.payload(bytes)?, self.fixture.cluster(self.case));
        let times =
            medians(rounds, &[()], |()| bundle.call("validate", &payload, &cluster).map(drop));
        Some(times.map_or(2000.0, |times| times[0] / 1000.0))
    }
}

pub fn run() -> Result<()> {
    let bundle = Module::named("bundle")?;
    let fixtures: Vec<_> =
        POLICIES.iter().map(|policy| Fixture::all_of(policy)).collect::<Result<_>>()?;
    let (mut timed, mut seen) = (Vec::new(), BTreeSet::new());
    for fixture in fixtures.iter().flatten() {
        for case in &fixture.cases {
            if !seen.insert((fixture.policy.id, &fixture.name, case.object)) {
                continue;
            }
            for pointer in pointers(&fixture.objects[case.object]) {
                let input = Input { fixture, case, pointer };
                timed.extend(input.time(&bundle, SMALL, 3).map(|time| (time, input)));
            }
        }
    }
    timed.sort_by(|left, right| right.0.total_cmp(&left.0));
    let mut policies = BTreeSet::new();
    let finalists = timed
        .iter()
        .map(|(_, input)| input)
        .filter(|input| policies.insert(input.fixture.policy.id));
    let mut results: Vec<_> = finalists
        .take(FINALISTS)
        .filter_map(|input| {
            Some((input.time(&bundle, LIMIT, 3)?, input.time(&bundle, LIMIT / 10, 5)?, input))
        })
        .collect();
    results.sort_by(|left, right| right.0.total_cmp(&left.0));

    println!(
        "The slowest of {} inputs:\n\n| Fixture | Stretched | At 2 MiB | Against a tenth |\n|---|---|---|---|",
        timed.len()
    );
    for (rank, (large, small, input)) in results.iter().enumerate() {
        if rank < 5 || *large >= 100.0 {
            let (id, name, pointer) =
                (input.fixture.policy.id, &input.fixture.name, &input.pointer);
            println!("| {id}/{name} | `{pointer}` | {large:.0} ms | {:.1} × |", large / small);
        }
    }
    ensure!(
        results.iter().all(|(large, ..)| *large < 100.0),
        "a request of 2 MiB takes 100 ms or more"
    );
    Ok(())
}
