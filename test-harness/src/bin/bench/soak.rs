//! A long run of mixed requests through the real policy-server, on loopback.

use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use daymark_bundle::SUITE;
use daymark_harness::cluster::Cluster;
use daymark_harness::fixture::Fixture;
use daymark_harness::real::kubewarden::{PolicyServer, policy_entry};
use daymark_harness::samples;
use serde_json::json;

const STAGES: usize = 10;
const REQUESTS_IN_A_STAGE: usize = 20_000;
/// More than the server has workers.
const CONNECTIONS: usize = 8;

pub fn run() -> Result<()> {
    let Some(program) = PolicyServer::find() else { return Ok(()) };
    let settings = json!({"from": "1.33", "to": "1.37"});
    let mut requests = Vec::from(samples::usual().map(|(_, request)| request));
    requests.extend(samples::LARGE.iter().map(|(_, make)| make(1)));
    for fixture in Fixture::all()? {
        requests.extend(fixture.cases.iter().map(|case| fixture.request(case)));
    }
    let expect = |request: &daymark_harness::request::Request| {
        Cluster::default().review(&SUITE, &request.payload(&settings))
    };
    let mix: Vec<_> = requests.iter().map(|request| (request, expect(request))).collect();

    let policies = json!({"daymark": policy_entry("bundle", "protect", settings.clone())?});
    let server = PolicyServer::start(&program, &policies, None, &[])?;
    let send = |connection: usize, stage: usize| {
        (connection..REQUESTS_IN_A_STAGE).step_by(CONNECTIONS).try_for_each(|index| {
            let (request, expected) = &mix[(stage * REQUESTS_IN_A_STAGE + index) % mix.len()];
            let verdict = server.validate("daymark", request)?;
            ensure!(verdict == *expected, "{verdict:?} is not {expected:?}");
            Ok(())
        })
    };
    let (start, mut memory) = (Instant::now(), Vec::new());
    for stage in 0..STAGES {
        thread::scope(|scope| {
            let senders: Vec<_> = (0..CONNECTIONS)
                .map(|connection| scope.spawn(move || send(connection, stage)))
                .collect();
            senders.into_iter().try_for_each(|sender| sender.join().expect("no panic"))
        })?;
        memory.push(server.daemon.resident_kib()? / 1024);
    }
    let rejected = mix.iter().filter(|(_, verdict)| verdict.rejection.is_some()).count();
    println!(
        "{} requests ({} different, {rejected} of them rejected) over {CONNECTIONS} connections in {:.0} s, \
         each with the verdict of the native code. Resident MiB after each tenth: {memory:?}",
        STAGES * REQUESTS_IN_A_STAGE,
        mix.len(),
        start.elapsed().as_secs_f64(),
    );
    // The allocator gives memory back in bursts, so single readings swing by a third.
    let [early, late] = [&memory[..STAGES / 2], &memory[STAGES / 2..]]
        .map(|half| half.iter().max().copied().unwrap_or(0));
    ensure!(late * 10 <= early * 11, "the peak of memory grew by more than a tenth");
    Ok(())
}
