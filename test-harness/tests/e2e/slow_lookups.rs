//! A slow API server makes the real policy server reject nothing.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;
use std::{fs, thread};

use anyhow::Result;
use daymark_harness::real::kubernetes::{ADMIN, ApiServer, NEWEST};
use daymark_harness::real::kubewarden::{PolicyServer, policy_entry};
use daymark_harness::request::Request;
use serde_json::{Value, json};

const LATENCY: Duration = Duration::from_millis(200);

/// Passes connections on to the API server, and holds back all that the client sends. Gives its URL.
fn start_slow_relay(server: &ApiServer) -> Result<String> {
    let relay = TcpListener::bind("127.0.0.1:0")?;
    let (url, upstream) =
        (format!("https://{}", relay.local_addr()?), server.url.replace("https://", ""));
    thread::spawn(move || -> io::Result<()> {
        for client in relay.incoming() {
            let (mut client, mut server) = (client?, TcpStream::connect(&upstream)?);
            let (mut answers, mut to_client) = (server.try_clone()?, client.try_clone()?);
            thread::spawn(move || io::copy(&mut answers, &mut to_client));
            thread::spawn(move || {
                let mut buffer = [0; 16 << 10];
                while let Ok(length @ 1..) = client.read(&mut buffer) {
                    thread::sleep(LATENCY);
                    let _ = server.write_all(&buffer[..length]);
                }
            });
        }
        Ok(())
    });
    Ok(url)
}

#[test]
fn a_pod_with_sixty_secrets_passes_with_or_without_an_owner() -> Result<()> {
    let Some(program) = PolicyServer::find() else { return Ok(()) };
    let server = ApiServer::start(NEWEST, &[])?;
    let kubeconfig = server.kubeconfig(ADMIN)?;
    let through_relay =
        fs::read_to_string(&kubeconfig)?.replace(&server.url, &start_slow_relay(&server)?);
    fs::write(&kubeconfig, through_relay)?;
    let mut entry =
        policy_entry("bundle", "protect", json!({"to": "1.36.1", "lookups": ["Secret"]}))?;
    // As the chart sets it.
    entry["timeoutEvalSeconds"] = 3.into();
    let host = PolicyServer::start(&program, &json!({"bundle": entry}), Some(&kubeconfig), &[])?;

    let sources: Value =
        (0..60).map(|index| json!({"secretRef": {"name": format!("s{index}")}})).collect();
    let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "namespace": "default"},
                         "spec": {"containers": [{"name": "a", "image": "a", "envFrom": sources}]}});
    let verdict = host.validate("bundle", &Request::create(&pod))?;
    assert_eq!(verdict.rejection, None);
    assert!(
        verdict.warnings.concat().contains("depends on Secret s4, but this request has used up"),
        "{verdict:?}"
    );

    pod["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "v1", "kind": "A", "name": "a", "uid": "a"}]);
    let verdict = host.validate("bundle", &Request::create(&pod))?;
    assert_eq!((verdict.rejection, verdict.warnings), (None, vec![]));
    Ok(())
}
