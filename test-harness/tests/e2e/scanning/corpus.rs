//! A stored object has the findings of its file.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::thread;

use anyhow::{Result, anyhow};
use daymark_harness::real::kubernetes::{ADMIN, ApiServer, NEWEST};
use daymark_harness::real::process::wait_until;
use daymark_harness::{items, objects_in, outside_data, text};
use daymark_scanner::{files, settings};
use serde_json::{Value, json};

use super::{report, scan_clusters};

const OLDER: &str = "1.33.4";
const FROM: &str = "1.33.0";
const TO: &str = "1.36.1";

/// The corpus's webhooks have no servers to call, and its quotas and classes are no subject here.
const STORE_AS_IS: &str = "--disable-admission-plugins=MutatingAdmissionWebhook,ValidatingAdmissionWebhook,\
    ValidatingAdmissionPolicy,PodSecurity,ResourceQuota,LimitRanger,Priority,RuntimeClass,DefaultStorageClass";

/// Policy, severity and path.
type Found = BTreeSet<[String; 3]>;

struct Subject {
    file: String,
    object: Value,
    found: Found,
    /// The policies that a scan of the file left undecided.
    undecided: BTreeSet<String>,
}

fn findings_of(report: &Value, is_about: impl Fn(&Value) -> bool) -> Found {
    let findings = items(&report["findings"]).iter().filter(|finding| is_about(finding));
    findings
        .map(|finding| ["policy", "severity", "path"].map(|key| text(&finding[key]).into()))
        .collect()
}

fn is_object(finding: &Value, object: &Value) -> bool {
    let same = |key| text(&finding["object"][key]) == text(&object["metadata"][key]);
    finding["object"]["kind"] == object["kind"] && same("name") && same("namespace")
}

fn subjects(corpus: &Path) -> Result<Vec<Subject>> {
    let settings =
        settings::from_value(&json!({"from": FROM, "to": TO})).map_err(|cause| anyhow!(cause))?;
    let mut subjects = Vec::new();
    for path in files::find(corpus) {
        let path = path?;
        let input = [files::read(&path)?];
        let report = json!(daymark_scanner::scan(&input, &settings));
        subjects.extend(objects_in(&input[0].text)?.into_iter().map(|object| {
            Subject {
                file: path.strip_prefix(corpus).unwrap_or(&path).display().to_string(),
                found: findings_of(&report, |finding| is_object(finding, &object)),
                undecided: items(&report["undecided"])
                    .iter()
                    .map(|check| text(&check["policy"]).into())
                    .collect(),
                object,
            }
        }));
    }
    subjects.sort_by_key(|subject| {
        !["Namespace", "CustomResourceDefinition"].contains(&text(&subject.object["kind"]))
    });
    Ok(subjects)
}

/// For each subject, the object as it was stored, or why it was not.
fn load(server: &ApiServer, subjects: &[Subject]) -> Result<Vec<Result<Value, String>>> {
    let (mut namespaces, mut files) = (BTreeSet::new(), HashMap::new());
    let mut store = |subject: &Subject| {
        let mut object = subject.object.clone();
        if object["kind"] == "APIService" {
            return Ok(Err("would make the server call a Service".into()));
        }
        let Some(resource) = server.resource_of(&object)? else {
            return Ok(Err("kind or version not served".into()));
        };
        if resource.is_namespaced {
            // Examples reuse names, so each file without a namespace gets its own.
            let count = files.len();
            let own = format!("file-{}", files.entry(subject.file.clone()).or_insert(count));
            let namespace = object["metadata"]["namespace"].as_str().map_or(own, String::from);
            if namespaces.insert(namespace.clone()) {
                server.send(
                    "POST",
                    "/api/v1/namespaces",
                    &json!({"metadata": {"name": namespace}}),
                )?;
            }
            object["metadata"]["namespace"] = namespace.into();
        }
        let path = resource.collection(text(&object["metadata"]["namespace"]));
        let reply = server.send("POST", &path, &object)?;
        if reply.is_ok() && object["kind"] == "CustomResourceDefinition" {
            let own = format!("{path}/{}", text(&object["metadata"]["name"]));
            let established = |condition: &Value| {
                condition["type"] == "Established" && condition["status"] == "True"
            };
            wait_until("a CRD", || {
                Ok(items(&server.get(&own)?.body["status"]["conditions"]).iter().any(established))
            })?;
        }
        Ok(if reply.is_ok() {
            Ok(reply.body)
        } else {
            Err(format!("refused as {}", reply.body["reason"]))
        })
    };
    subjects.iter().map(&mut store).collect()
}

/// What such a policy says of one object, and where it says it, depends on the add-on's workloads.
fn needs_its_add_on(policy: &str) -> bool {
    matches!(policy, "add-on-field" | "add-on-unsupported" | "ingress-nginx-annotation-risk")
}

/// Why a finding may be in the file's scan alone, or in the cluster's alone.
fn why_not(subject: &Subject, stored: &Value, finding: &[String; 3]) -> Option<&'static str> {
    let ([policy, severity, path], in_file) = (finding, subject.found.contains(finding));
    let pointer = format!("/{}", path.replace(['.', '['], "/").replace(']', ""));
    let has_field = |object: &Value| object.pointer(&pointer).is_some();
    let was_open = subject.undecided.contains(policy);
    let was_milder = subject.found.iter().any(|[same, _, at]| same == policy && at == path);
    match in_file {
        true if has_field(&subject.object) && !has_field(stored) => {
            Some("the server dropped the field")
        }
        true if was_open && severity != "breaking" => Some("the file could only suspect it"),
        false if was_open && was_milder => Some("the cluster confirms what the file suspected"),
        _ => None,
    }
}

#[test]
fn two_minors_give_each_stored_object_the_findings_of_its_file() -> Result<()> {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return Ok(()) };
    let subjects = subjects(&corpus)?;
    let start = |version| -> Result<_> {
        let server = ApiServer::start(version, &[STORE_AS_IS])?;
        let stored = load(&server, &subjects)?;
        Ok((server, stored))
    };
    let (older, newer) = thread::scope(|scope| {
        let older = scope.spawn(|| start(OLDER));
        let newer = start(NEWEST);
        (older.join().expect("no panic"), newer)
    });
    let servers = [older?, newer?];
    let kubeconfigs = [servers[0].0.kubeconfig(ADMIN)?, servers[1].0.kubeconfig(ADMIN)?];
    let (status, report) = report(scan_clusters(&kubeconfigs)?.args(["--from", FROM, "--to", TO]))?;
    assert_eq!((status, items(&report["errors"])), (1, &[][..]));

    let mut unexplained = Vec::new();
    for (((_, stored), cluster), version) in
        servers.iter().zip(items(&report["clusters"])).zip([OLDER, NEWEST])
    {
        assert!(text(&cluster["version"]).contains(version), "{cluster}");
        let (mut counts, mut agreeing) = (BTreeMap::new(), 0);
        for (subject, stored) in subjects.iter().zip(stored) {
            let mut count = |what: String| *counts.entry(what).or_insert(0) += 1;
            count(stored.as_ref().map_or_else(
                |why| format!("objects not stored: {why}"),
                |_| "objects stored".into(),
            ));
            let Ok(stored) = stored else { continue };
            let live = findings_of(&report, |finding| {
                finding["cluster"] == cluster["name"] && is_object(finding, stored)
            });
            agreeing += live.intersection(&subject.found).count();
            for finding in live.symmetric_difference(&subject.found) {
                let in_file = subject.found.contains(finding);
                let side = if in_file { "file" } else { "cluster" };
                let is_told_somewhere = items(&report["findings"])
                    .iter()
                    .any(|it| it["cluster"] == cluster["name"] && it["policy"] == finding[0]);
                let by_add_on = (needs_its_add_on(&finding[0]) && is_told_somewhere)
                    .then_some("the cluster also holds other files' parts of the add-on");
                match why_not(subject, stored, finding).or(by_add_on) {
                    Some(why) => count(format!("{} only in the {side}: {why}", finding[0])),
                    None => unexplained.push(format!(
                        "{version} {} {}: only in the {side}: {finding:?}",
                        subject.file, stored["metadata"]["name"]
                    )),
                }
            }
        }
        println!("{version}: {agreeing} findings agree; {counts:#?}");
        assert!(counts["objects stored"] > 600 && agreeing > 20);
    }
    assert!(unexplained.is_empty(), "{unexplained:#?}");
    Ok(())
}
