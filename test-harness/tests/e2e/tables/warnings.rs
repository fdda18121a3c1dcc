//! Whatever the API server calls deprecated in the corpus, Daymark reports too.

use anyhow::{Result, anyhow};
use daymark_bundle::SUITE;
use daymark_harness::real::kubernetes::{ApiServer, NEWEST};
use daymark_harness::{objects_below, outside_data};
use daymark_scanner::settings;
use daymark_shim::engine::Engine;
use daymark_shim::lookups::NoLookups;
use daymark_shim::object::{Object, Origin};
use daymark_shim::view::json;
use serde_json::{Value, json};

#[test]
fn every_deprecation_warning_has_a_finding() -> Result<()> {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return Ok(()) };
    let everything = ["--runtime-config=api/all=true", "--feature-gates=AllBeta=true"];
    let server = ApiServer::start(NEWEST, &everything)?;

    let (mut sent, mut reported, mut missed) = (0, 0, Vec::new());
    for (file, mut object) in objects_below(&corpus)? {
        let Some(resource) = server.resource_of(&object)? else { continue };
        let paths = reported_paths(&object)?;
        // Only `default` exists, and the path supplies it.
        object["metadata"].as_object_mut().and_then(|metadata| metadata.remove("namespace"));
        let dry_run = format!("{}?dryRun=All", resource.collection("default"));
        let warnings = server.send("POST", &dry_run, &object)?.warnings;
        sent += 1;
        for warning in warnings.iter().map(|header| text_of(header)) {
            if !["deprecated", "non-functional", " instead"].iter().any(|it| warning.contains(it)) {
                continue;
            }
            if paths.iter().any(|path| is_about(&warning, path)) {
                reported += 1;
            } else {
                missed.push(format!("{}: {warning}, but found {paths:?}", file.display()));
            }
        }
    }
    println!("{sent} objects sent, {reported} deprecation warnings have a finding");
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    assert!(reported > 0, "the corpus drew no warning");
    Ok(())
}

fn reported_paths(object: &Value) -> Result<Vec<String>> {
    let settings = settings::from_value(&json!({"to": NEWEST})).map_err(|it| anyhow!(it))?;
    let text = object.to_string();
    let document = json::parse(&text)?;
    let object = Object::typed(document.root(), Origin::File).ok_or(anyhow!("no type"))?;
    let outcome = Engine { suite: &SUITE, settings: &settings }.check(&object, &NoLookups);
    Ok(outcome.findings.into_iter().map(|finding| finding.path().replace('"', "")).collect())
}

/// Without the header's code and quotes.
fn text_of(header: &str) -> String {
    header.trim_start_matches("299 - ").replace(['"', '\\'], "")
}

/// A warning starts with a field's path, names an annotation, or is about the whole type.
fn is_about(warning: &str, path: &str) -> bool {
    if let Some((key, _)) = warning.strip_prefix("annotation ").and_then(|it| it.split_once(' ')) {
        return path == format!("metadata.annotations[{key}]");
    }
    match warning.split_once(": ").filter(|(field, _)| !field.contains(' ')) {
        // The server spells `storageos` as `storageOS`.
        Some((field, _)) => field.eq_ignore_ascii_case(path),
        None => matches!(path, "apiVersion" | "kind") && warning.contains(" is deprecated in v1."),
    }
}
