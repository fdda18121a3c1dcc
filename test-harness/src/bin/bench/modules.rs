//! The modules in the harness's host, with a fresh instance for each request.

use anyhow::{Result, ensure};
use daymark_bundle::POLICIES;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::{Module, module_path};
use daymark_harness::samples;
use serde_json::json;

use crate::interfaces::command_and_node;
use crate::measure::{LIMIT_MS, baseline, median, medians};

pub fn overhead() -> Result<()> {
    let modules = [
        Module::load(&baseline("no_op"))?,
        Module::load(&baseline("usual"))?,
        Module::named("git-repo-volume")?,
        Module::named("bundle")?,
    ];
    let cluster = Cluster::default();
    println!(
        "| Request | no-op | usual check | our same check | bundle | bundle / usual, above no-op |\n|---|---|---|---|---|---|"
    );
    let mut worst: f64 = 0.0;
    for (name, request) in samples::usual() {
        // With no settings every minor is on the path, so the most policies run.
        let payload = request.payload(&json!({}));
        for module in &modules {
            let verdict = module.validate(&payload, &cluster)?;
            ensure!(verdict == Default::default(), "{name} is not clean: {verdict:?}");
        }
        let times = medians(3000, &modules, |module| {
            module.call("validate", &payload, &cluster).map(drop)
        })?;
        let [usual, single, bundle] = [1, 2, 3].map(|index| times[index] - times[0]);
        let (size, ratio) = (payload.len() as f64 / 1000.0, bundle / usual);
        println!(
            "| {name}, {size:.1} KB | {:.0} µs | +{usual:.0} µs | +{single:.0} µs | +{bundle:.0} µs | {ratio:.2} |",
            times[0]
        );
        worst = worst.max(ratio);
    }
    ensure!(worst <= 0.5, "the bundle costs {worst:.2} of the usual check, and may cost 0.5");
    Ok(())
}

pub fn sizes() -> Result<()> {
    let kilobytes = |name: &str| Ok(module_path(name).metadata()?.len() as f64 / 1000.0);
    let singles: Vec<f64> =
        POLICIES.iter().map(|policy| kilobytes(policy.id)).collect::<Result<_>>()?;
    let (bundle, largest) = (kilobytes("bundle")?, singles.iter().copied().fold(0.0, f64::max));
    let median = median(singles);
    println!("| Bundle of {} | Median single module | Largest |\n|---|---|---|", POLICIES.len());
    println!("| {bundle:.0} KB | {median:.0} KB | {largest:.0} KB |");
    ensure!(
        median <= 200.0 && bundle <= 2097.152,
        "the median may be 200 KB, and the bundle 2 MiB"
    );
    Ok(())
}

pub fn large_requests() -> Result<()> {
    let (bundle, cluster) = (Module::named("bundle")?, Cluster::default());
    let suite = &daymark_bundle::SUITE;
    let settings = json!({"enable": suite.known_ids});
    let singles: Vec<_> = POLICIES
        .iter()
        .map(|policy| Ok((policy, Module::named(policy.id)?)))
        .collect::<Result<_>>()?;
    println!(
        "| Request | Size | Bundle | Against a tenth of the size | Slowest single module | Command | Node |\n|---|---|---|---|---|---|---|"
    );
    let mut missed = Vec::new();
    let objects = samples::LARGE.iter().map(|(_, make)| make(10).0["object"].to_string());
    let elsewhere = command_and_node(&objects.collect::<Vec<_>>())?;
    for ((name, make), [command, node]) in samples::LARGE.iter().zip(elsewhere) {
        let requests = [make(1), make(10)];
        let payloads = [0, 1].map(|index| requests[index].payload(&settings));
        let times =
            medians(21, &payloads, |payload| bundle.call("validate", payload, &cluster).map(drop))?;
        let kind = &requests[1].0["kind"]["kind"];
        let watching: Vec<_> = singles
            .iter()
            .filter(|(policy, _)| policy.watches.iter().any(|watched| kind == watched.name))
            .collect();
        let alone = medians(3, &watching, |(_, module)| {
            module.call("validate", &payloads[1], &cluster).map(drop)
        })?;
        let slowest = alone.iter().zip(&watching).max_by(|left, right| left.0.total_cmp(right.0));
        let (slowest, id) =
            slowest.map_or((0.0, "none"), |(time, (policy, _))| (time / 1000.0, policy.id));
        let (size, time, growth) =
            (payloads[1].len() / 1000, times[1] / 1000.0, times[1] / times[0]);
        println!(
            "| {name} | {size} KB | {time:.1} ms | {growth:.1} × | {slowest:.1} ms ({id}) | {command:.0} ms | {node:.0} ms |"
        );
        if time.max(slowest) >= LIMIT_MS || growth > 12.0 {
            missed.push(name);
        }
    }
    ensure!(missed.is_empty(), "over 100 ms, or over 12 times the time: {missed:?}");
    Ok(())
}
