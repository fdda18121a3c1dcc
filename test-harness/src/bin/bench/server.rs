//! The modules in the real policy-server, over one kept-alive connection on loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use daymark_bundle::POLICIES;
use daymark_harness::real::kubewarden::{PolicyServer, policy_entry};
use daymark_harness::samples;
use serde_json::{Map, Value, json};
use wasm_encoder::{CustomSection, Section};

use crate::measure::{baseline, medians_of_runs};

/// The policy server loads no module without metadata.
fn baseline_entry(name: &str, folder: &Path) -> Result<Value> {
    let (mut wasm, path) = (fs::read(baseline(name))?, folder.join(format!("{name}.wasm")));
    let data = br#"{"protocolVersion": "v1", "rules": [], "mutating": false}"#.into();
    CustomSection { name: "io.kubewarden.metadata".into(), data }.append_to(&mut wasm);
    fs::write(&path, wasm)?;
    Ok(json!({"module": format!("file://{}", path.display())}))
}

/// A client library's own time would be in both sides of the ratio, and flatter it.
fn exchange(mut connection: &TcpStream, post: &str) -> Result<()> {
    connection.write_all(post.as_bytes())?;
    let mut reply = [0; 1024];
    let length = connection.read(&mut reply)?;
    let reply = str::from_utf8(&reply[..length])?;
    ensure!(reply.contains("\"allowed\":true") && reply.ends_with("}}"), "{reply}");
    Ok(())
}

pub fn run() -> Result<()> {
    let Some(program) = PolicyServer::find() else { return Ok(()) };
    let bundle = policy_entry("bundle", "protect", json!({}))?;
    let folder = tempfile::tempdir()?;
    let (no_op, usual) =
        (baseline_entry("no_op", folder.path())?, baseline_entry("usual", folder.path())?);
    // The chart grants no lookup by default. The server copies a policy's grants for each request.
    let by_default = json!({"module": bundle["module"]});
    let policies = json!({"no-op": no_op, "usual": usual, "bundle": by_default, "granted": bundle});
    let server = PolicyServer::start_plain(&program, &policies)?;
    let connection = TcpStream::connect(server.url.trim_start_matches("http://"))?;
    connection.set_nodelay(true)?;
    println!(
        "| Request | no-op | usual check | bundle | bundle / no-op | with every grant |\n|---|---|---|---|---|---|"
    );
    let mut worst: f64 = 0.0;
    for (name, request) in samples::usual() {
        let body = request.review().to_string();
        let posts = ["no-op", "usual", "bundle", "granted"].map(|policy| {
            let headers = format!(
                "Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {}",
                body.len()
            );
            format!("POST /validate/{policy} HTTP/1.1\r\n{headers}\r\n\r\n{body}")
        });
        // In runs, as in a server with one policy. Strict turns would slow the no-op most.
        let times = medians_of_runs(100, 50, &posts, |post| exchange(&connection, post))?;
        let ratio = times[2] / times[0];
        println!(
            "| {name} | {:.0} µs | {:.0} µs | {:.0} µs | {ratio:.2} | {:.2} |",
            times[0],
            times[1],
            times[2],
            times[3] / times[0]
        );
        worst = worst.max(ratio);
    }
    drop(server);

    let singles = POLICIES
        .iter()
        .map(|policy| Ok((policy.id.into(), policy_entry(policy.id, "protect", json!({}))?)));
    let singles = Value::from(singles.collect::<Result<Map<_, _>>>()?);
    println!("\n| policy-server with | Start-up | Resident memory |\n|---|---|---|");
    for (name, policies) in
        [("the bundle", json!({"bundle": bundle})), ("every single module", singles)]
    {
        let start = Instant::now();
        let server = PolicyServer::start(&program, &policies, None, &[])?;
        println!(
            "| {name} | {:.1} s | {} MiB |",
            start.elapsed().as_secs_f64(),
            server.daemon.resident_kib()? / 1024
        );
    }
    ensure!(
        worst <= 1.25,
        "the bundle takes {worst:.2} times as long as the no-op, and may take 1.25"
    );
    Ok(())
}
