//! The fixtures, stretched until the request is as large as the policy server takes.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use daymark_harness::fixture::Fixture;
use daymark_harness::host::Module;

use crate::interfaces::command_and_node;
use crate::measure::{LARGEST_REQUEST, LIMIT_MS, median};
use crate::stretching::{self, Input, slowest_first};

pub fn run() -> Result<()> {
    let bundle = Module::named("bundle")?;
    let fixtures = Fixture::all()?;
    let screened = slowest_first(stretching::singles(&fixtures), &bundle, LARGEST_REQUEST)?;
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

/// Two places at once, which shows a walk over one for each item of the other.
pub fn paired() -> Result<()> {
    const FINALISTS: usize = 1000;
    let (bundle, fixtures) = (Module::named("bundle")?, Fixture::all()?);
    let screened = slowest_first(stretching::pairs(&fixtures), &bundle, LARGEST_REQUEST / 5)?;
    println!("{} pairs, of which the slowest {FINALISTS} at full size.\n", screened.len());
    let finalists = screened.into_iter().take(FINALISTS).map(|(_, input)| input).collect();
    println!("| Slowest pairs | Bundle |\n|---|---|");
    let mut missed = Vec::new();
    for (_, input) in slowest_first(finalists, &bundle, LARGEST_REQUEST)?.iter().take(10) {
        let times = input.times(&bundle, 5, &[Some(LARGEST_REQUEST)])?;
        let time = times.context("it was stretched before")?[0];
        println!("| {} | {time:.0} ms |", input.name());
        missed.extend((time >= LIMIT_MS).then(|| input.name()));
    }
    ensure!(missed.is_empty(), "over 100 ms: {missed:#?}");
    Ok(())
}
