//! The HTML report, in a browser.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use daymark_harness::real::kubernetes::{ADMIN, ApiServer, NEWEST};
use daymark_harness::real::process::{on_path, output};
use daymark_harness::{ids_except, items, text};
use serde_json::{Value, json};

use super::scan_clusters;

const MARKUP: &str = "\"'></td></style><img src=data: onerror=document.title=1>&amp;";

/// Works the filters as a reader would, and leaves what it saw in the page's title.
const READER: &str = r#"<script>
const rows = () => [...document.querySelectorAll("main tr[data-namespace]")].filter((row) => row.checkVisibility()).length;
const choose = (text) => [...document.querySelectorAll("option")].find((option) => option.text === text).selected = true;
const seen = {images: document.images.length, text: document.body.innerText, loads: performance.getEntriesByType("resource").length, rows: [rows()]};
seen.map = [...document.querySelectorAll("table#map tr")].map((row) => [...row.cells].map((cell) => cell.innerText));
choose("default");
seen.rows.push(rows());
document.getElementById("notice").click();
seen.rows.push(rows());
document.title = btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(seen))));
</script>"#;

fn open(chromium: &Path, folder: &Path, html: &str) -> Result<Value> {
    // Without its content policy, which would also hide a failure to escape.
    let lines: Vec<_> =
        html.lines().filter(|line| !line.contains("Content-Security-Policy")).collect();
    let page = folder.join("report.html");
    fs::write(&page, lines.join("\n") + READER)?;
    let mut browser = Command::new(chromium);
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--dump-dom",
    ]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]);
    browser.args((page.metadata()?.uid() == 0).then_some("--no-sandbox"));
    let dom = output(
        browser.arg(format!("--user-data-dir={}", folder.join("profile").display())).arg(page),
    )?;
    let title =
        dom.split("<title>").nth(1).and_then(|rest| rest.split('<').next()).context("no title")?;
    Ok(serde_json::from_slice(&BASE64_STANDARD.decode(title)?)?)
}

#[test]
fn the_page_filters_and_keeps_text_as_text() -> Result<()> {
    let Some(chromium) = on_path("chromium") else { return Ok(()) };
    let server = ApiServer::start(NEWEST, &[])?;
    let annotations = json!({"meta.helm.sh/release-name": MARKUP});
    let service = json!({"metadata": {"name": "edge", "annotations": annotations}, "spec": {"ports": [{"port": 1}], "externalIPs": ["203.0.113.1"]}});
    server.send("POST", "/api/v1/namespaces/default/services", &service)?.success()?;
    let policy = json!({"metadata": {"name": "partners"}, "spec": {"ingress": [{"from": [{"ipBlock": {"cidr": "10.0.0.1/8"}}]}]}});
    server
        .send("POST", "/apis/networking.k8s.io/v1/namespaces/default/networkpolicies", &policy)?
        .success()?;
    // No API server would store these names.
    let sidecar = json!({"name": MARKUP, "restartPolicy": "Always", "startupProbe": {"tcpSocket": {"port": 1}}});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": MARKUP, "namespace": MARKUP},
                     "spec": {"initContainers": [sidecar], "containers": [{}]}});
    let file = server.folder.path().join("pod.json");
    fs::write(&file, pod.to_string())?;

    let others = ids_except(&["service-external-ips", "sidecar-startup-probe", "strict-ip-cidr"]);
    let mut scan = scan_clusters(&[server.kubeconfig(ADMIN)?])?;
    scan.arg(file).args([
        "--from",
        NEWEST,
        "--to",
        "1.36.2",
        "--format",
        "html",
        "--disable",
        &others.join(","),
    ]);
    let seen = open(&chromium, server.folder.path(), &String::from_utf8(scan.output()?.stdout)?)?;

    assert_eq!(json!([seen["images"], seen["loads"], seen["rows"]]), json!([0, 0, [3, 2, 1]]));
    for words in [
        format!("from Helm release {MARKUP}"),
        format!("sidecar {MARKUP} has"),
        "use 10.0.0.0/8".into(),
    ] {
        assert!(text(&seen["text"]).contains(&words), "no {words} in {}", seen["text"]);
    }
    let map = json!([
        ["breaking strict-ip-cidr", "1", ""],
        ["risk sidecar-startup-probe", "", "1"],
        ["notice service-external-ips", "1", ""]
    ]);
    assert_eq!(json!(items(&seen["map"])[1..]), map);
    Ok(())
}
