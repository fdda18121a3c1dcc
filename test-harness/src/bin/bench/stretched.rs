//! Inputs that nobody tuned to: each list, map and string of each fixture, repeated until the
//! request is as large as the policy server takes.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use daymark_bundle::SUITE;
use daymark_harness::fixture::{Case, Fixture};
use daymark_harness::host::Module;
use daymark_harness::{pointers, request::Request};
use serde_json::{Value, json};

use crate::interfaces::command_and_node;
use crate::measure::{LARGEST_REQUEST, LIMIT_MS, median, medians};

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
    fn object(&self) -> &Value {
        &self.fixture.objects[self.case.object]
    }

    /// The text that `wrap` makes of the object, with the place stretched to fill that many bytes.
    fn stretched(&self, bytes: usize, wrap: impl Fn(&Value) -> Vec<u8>) -> Option<String> {
        let mut object = self.object().clone();
        let value = std::mem::replace(object.pointer_mut(&self.pointer)?, "HERE".into());
        let text = String::from_utf8(wrap(&object)).ok()?;
        Some(text.replacen("\"HERE\"", &stretch(&value, bytes.checked_sub(text.len())?)?, 1))
    }

    fn payload(&self, object: &Value) -> Vec<u8> {
        let mut settings = Value::from(self.case.settings.clone());
        settings["enable"] = SUITE.known_ids.into();
        settings["lookups"] = SUITE.known_lookups.into();
        Request::create(object).payload(&settings)
    }

    /// The median milliseconds at each size, and as written for `None`.
    fn times(
        &self,
        module: &Module,
        rounds: usize,
        sizes: &[Option<usize>],
    ) -> Result<Option<Vec<f64>>> {
        let payload = |size: &Option<usize>| match *size {
            Some(bytes) => self.stretched(bytes, |object| self.payload(object)).map(Vec::from),
            None => Some(self.payload(self.object())),
        };
        let Some(payloads) = sizes.iter().map(payload).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let cluster = self.fixture.cluster(self.case);
        let call = |payload: &Vec<u8>| module.call("validate", payload, &cluster).map(drop);
        let times = medians(rounds, &payloads, call).with_context(|| self.name())?;
        Ok(Some(times.iter().map(|time| time / 1000.0).collect()))
    }

    fn name(&self) -> String {
        format!("{}, `{}`", self.fixture.policy.id, self.pointer)
    }
}

fn inputs(fixtures: &[Fixture]) -> Vec<Input<'_>> {
    let (mut inputs, mut seen) = (Vec::new(), BTreeSet::new());
    for fixture in fixtures {
        let is_first = |case: &&Case| seen.insert((fixture.policy.id, &fixture.name, case.object));
        for case in fixture.cases.iter().filter(is_first) {
            let places = pointers(&fixture.objects[case.object]).into_iter();
            inputs.extend(places.map(|pointer| Input { fixture, case, pointer }));
        }
    }
    inputs
}

pub fn run() -> Result<()> {
    let bundle = Module::named("bundle")?;
    let fixtures = Fixture::all()?;
    let mut screened = Vec::new();
    for input in inputs(&fixtures) {
        let times = input.times(&bundle, 1, &[Some(LARGEST_REQUEST)])?;
        screened.extend(times.map(|times| (times[0], input)));
    }
    screened.sort_by(|left, right| right.0.total_cmp(&left.0));
    let (mut policies, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    let is_first = |input: &&Input| {
        policies.insert(input.fixture.policy.id) | kinds.insert(input.object()["kind"].to_string())
    };
    let finalists: Vec<_> = screened.iter().map(|(_, input)| input).filter(is_first).collect();
    println!(
        "{} inputs, of which {} are the slowest of a policy or of one of {} kinds.\n",
        screened.len(),
        finalists.len(),
        kinds.len()
    );

    // By interface, and then as written, at a tenth and at the limit.
    let mut times: [[Vec<f64>; 3]; 4] = Default::default();
    let sizes = [None, Some(LARGEST_REQUEST / 10), Some(LARGEST_REQUEST)];
    for input in &finalists {
        let single = Module::named(input.fixture.policy.id)?;
        for (module, times) in [&bundle, &single].into_iter().zip(&mut times) {
            let measured = input.times(module, 9, &sizes)?.context("it was stretched before")?;
            times.iter_mut().zip(measured).for_each(|(all, time)| all.push(time));
        }
    }
    for (size, bytes) in sizes.into_iter().enumerate() {
        let object = |input: &&Input| {
            let stretched =
                bytes.and_then(|bytes| input.stretched(bytes, |object| object.to_string().into()));
            stretched.unwrap_or_else(|| input.object().to_string())
        };
        let objects: Vec<_> = finalists.iter().map(object).collect();
        for [command, node] in command_and_node(&objects)? {
            times[2][size].push(command);
            times[3][size].push(node);
        }
    }

    println!(
        "| Interface | As written, median | 2 MiB, median | 2 MiB, slowest | Against a tenth: median, most |"
    );
    println!("|---|---|---|---|---|");
    for (name, [small, tenth, full]) in
        ["bundle", "single module", "command", "Node"].iter().zip(&times)
    {
        let worst = |values: &[f64]| {
            let (value, input) =
                values.iter().zip(&finalists).max_by(|left, right| left.0.total_cmp(right.0))?;
            Some((*value, input.name()))
        };
        let growth: Vec<_> = full.iter().zip(tenth).map(|(full, tenth)| full / tenth).collect();
        let ((slowest, place), (most, grown)) =
            worst(full).zip(worst(&growth)).context("no inputs")?;
        let [small, full, growth] = [small, full, &growth].map(|values| median(values.clone()));
        println!(
            "| {name} | {small:.2} ms | {full:.0} ms | {slowest:.0} ms ({place}) | {growth:.1} ×, {most:.1} × ({grown}) |"
        );
    }
    let mut missed = Vec::new();
    for [_, tenth, full] in &times[..2] {
        for (input, (tenth, full)) in finalists.iter().zip(tenth.iter().zip(full)) {
            if *full >= LIMIT_MS || *full > 12.0 * tenth {
                missed.push(format!("{}: {tenth:.1} ms, {full:.1} ms", input.name()));
            }
        }
    }
    ensure!(missed.is_empty(), "over 100 ms, or over 12 times the time: {missed:#?}");
    Ok(())
}
