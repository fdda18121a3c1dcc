//! Whatever the API server calls deprecated in the corpus, Daymark reports too.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, anyhow};
use daymark_bundle::SUITE;
use daymark_harness::real::kubernetes::{ApiServer, NEWEST};
use daymark_harness::{outside_data, to_json};
use daymark_scanner::{files, manifests};
use daymark_shim::engine::Engine;
use daymark_shim::lookups::NoLookups;
use daymark_shim::object::{Object, Origin};
use daymark_shim::settings::Settings;
use daymark_shim::view::json;
use serde_json::{Value, json};

#[test]
fn every_deprecation_warning_has_a_finding() -> Result<()> {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return Ok(()) };
    let everything = ["--runtime-config=api/all=true", "--feature-gates=AllBeta=true"];
    let server = ApiServer::start(NEWEST, &everything)?;

    let mut collections = BTreeMap::new();
    let (mut sent, mut reported, mut missed) = (0, 0, Vec::new());
    for path in files::find(&corpus) {
        let path = path?;
        let text = files::decode(&fs::read(&path)?)?.into_owned();
        let mut objects = Vec::new();
        for error in manifests::read(&text, &mut |it| objects.push(to_json(&it.object))) {
            println!("not sent: {}: {error}", path.display());
        }
        for mut object in objects {
            let key = (object["apiVersion"].to_string(), object["kind"].to_string());
            if !collections.contains_key(&key) {
                collections.insert(key.clone(), collection(&server, &object)?);
            }
            let Some(collection) = &collections[&key] else { continue };
            let paths = reported_paths(&object)?;
            // Only `default` exists, and the path supplies it.
            object["metadata"].as_object_mut().and_then(|metadata| metadata.remove("namespace"));
            let reply = server.send("POST", &format!("{collection}?dryRun=All"), &object)?;
            sent += 1;
            for warning in reply.warnings.iter().map(|header| text_of(header)) {
                if !["deprecated", "non-functional", " instead"]
                    .iter()
                    .any(|it| warning.contains(it))
                {
                    continue;
                }
                if paths.iter().any(|path| is_about(&warning, path)) {
                    reported += 1;
                } else {
                    missed.push(format!("{}: {warning}, but found {paths:?}", path.display()));
                }
            }
        }
    }
    println!("{sent} objects sent, {reported} deprecation warnings have a finding");
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    assert!(reported > 0, "the corpus drew no warning");
    Ok(())
}

/// Where such an object is created; `None` if the server does not serve its type.
fn collection(server: &ApiServer, object: &Value) -> Result<Option<String>> {
    let api_version = object["apiVersion"].as_str().unwrap_or_default();
    let root = format!("/{}/{api_version}", if api_version.contains('/') { "apis" } else { "api" });
    let discovery = server.get(&root)?.body;
    Ok(discovery["resources"].as_array().into_iter().flatten().find_map(|resource| {
        let name = resource["name"].as_str().filter(|name| !name.contains('/'))?;
        let scope = if resource["namespaced"] == true { "/namespaces/default" } else { "" };
        (resource["kind"] == object["kind"]).then(|| format!("{root}{scope}/{name}"))
    }))
}

fn reported_paths(object: &Value) -> Result<Vec<String>> {
    let (settings, text) = (json!({"to": NEWEST}).to_string(), object.to_string());
    let settings =
        Settings::read(json::parse(&settings)?.root(), &SUITE).map_err(|it| anyhow!(it))?;
    let document = json::parse(&text)?;
    let object = Object::typed(document.root(), Origin::File).ok_or(anyhow!("no type"))?;
    let outcome = Engine { suite: &SUITE, settings: &settings }.check(&object, &NoLookups);
    Ok(outcome.findings.into_iter().map(|finding| finding.path.replace('"', "")).collect())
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
