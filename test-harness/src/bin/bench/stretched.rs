//! Inputs that nobody tuned to: each list, map and string of each fixture, repeated until the
//! request is as large as the policy server takes.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use daymark_bundle::{POLICIES, SUITE};
use daymark_harness::fixture::{Case, Fixture};
use daymark_harness::host::Module;
use daymark_harness::{pointers, request::Request};
use serde_json::{Value, json};

use crate::interfaces::command_and_node;
use crate::measure::{median, medians};

const LIMIT: usize = 2 << 20;
/// Every input is timed at this size, and the slowest of each policy and each kind at the limit.
const SCREENING: usize = 50_000;

/// A quarter of Kubewarden's time limit. Megabytes of YAML inside strings miss the target.
const CEILING_MS: f64 = 500.0;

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

    /// In milliseconds, and as it is for `None`. A module that is interrupted took its two seconds.
    fn time(&self, module: &Module, bytes: Option<usize>) -> Option<f64> {
        let payload = match bytes {
            Some(bytes) => self.stretched(bytes, |object| self.payload(object))?.into(),
            None => self.payload(self.object()),
        };
        let cluster = self.fixture.cluster(self.case);
        let times = medians(3, &[()], |()| module.call("validate", &payload, &cluster).map(drop));
        Some(times.map_or(2000.0, |times| times[0] / 1000.0))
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
    let mut fixtures = Vec::new();
    for policy in POLICIES {
        fixtures.extend(Fixture::all_of(policy)?);
    }
    let screen = |input| Some((Input::time(&input, &bundle, Some(SCREENING))?, input));
    let mut screened: Vec<_> = inputs(&fixtures).into_iter().filter_map(screen).collect();
    screened.sort_by(|left, right| right.0.total_cmp(&left.0));
    let (mut policies, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    let is_first = |input: &&Input| {
        policies.insert(input.fixture.policy.id) | kinds.insert(input.object()["kind"].to_string())
    };
    let finalists: Vec<_> = screened.iter().map(|(_, input)| input).filter(is_first).collect();
    println!(
        "{} inputs, of which {} of {} kinds at full size.\n",
        screened.len(),
        finalists.len(),
        kinds.len()
    );

    // By interface, and then as written, at a tenth and at the limit.
    let mut times: [[Vec<f64>; 3]; 4] = Default::default();
    let singles: Vec<_> = finalists
        .iter()
        .map(|input| Module::named(input.fixture.policy.id))
        .collect::<Result<_>>()?;
    for (size, bytes) in [None, Some(LIMIT / 10), Some(LIMIT)].into_iter().enumerate() {
        let mut objects = Vec::new();
        for (input, single) in finalists.iter().zip(&singles) {
            times[0][size].extend(input.time(&bundle, bytes));
            times[1][size].extend(input.time(single, bytes));
            let stretched =
                bytes.and_then(|bytes| input.stretched(bytes, |object| object.to_string().into()));
            objects.push(stretched.unwrap_or_else(|| input.object().to_string()));
        }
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
            Some((*value, format!("{}, `{}`", input.fixture.policy.id, input.pointer)))
        };
        let growth: Vec<_> = full.iter().zip(tenth).map(|(full, tenth)| full / tenth).collect();
        let ((slowest, place), (most, grown)) =
            worst(full).zip(worst(&growth)).context("no inputs")?;
        let [small, full, growth] = [small, full, &growth].map(|values| median(values.clone()));
        println!(
            "| {name} | {small:.2} ms | {full:.0} ms | {slowest:.0} ms ({place}) | {growth:.1} ×, {most:.1} × ({grown}) |"
        );
    }
    let slow = finalists.iter().zip(times[0][2].iter().zip(&times[1][2])).filter_map(
        |(input, (bundle, single))| {
            let (id, pointer, time) =
                (input.fixture.policy.id, &input.pointer, bundle.max(*single));
            (time >= 100.0).then(|| format!("{id} at {pointer}, {time:.0} ms"))
        },
    );
    let slow: Vec<_> = slow.collect();
    println!("\nRequests that miss the target of 100 ms: {slow:#?}");
    let slowest = times[..2].iter().flat_map(|sizes| &sizes[2]).copied().fold(0.0, f64::max);
    ensure!(slowest < CEILING_MS, "a request takes {slowest:.0} ms");
    Ok(())
}
