//! Files mean to a scan what they mean to `kubectl`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use daymark_harness::real::kubernetes::{self, helm};
use daymark_harness::real::process::output;
use daymark_harness::{items, objects_below, outside_data, root};
use serde_json::Value;
use tempfile::TempDir;

use super::{daymark, report};

const SPECS: [&str; 13] = [
    "[yes, No, on, OFF, y, N, 'yes', yEs, ~, Null, '', !!str 1, !!int '2']",
    "[0644, 0o17, 089, 0x1F, -0b11, 1_000, +5, 1e3, 1.10, .5, 1., 1.2.3, 1:30, 2020-01-01, 0x, _1]",
    "{yes: a, 010: b, 1.50: c, 1e3: d, 'null': e}",
    "{a: ! 1, b: !custom x, ? c : d}",
    "{a: &a {p: 1, q: 1}, b: &b {q: 2, r: 2}, c: {<<: *a, q: 3}, d: {q: 3, <<: *a}, e: {<<: [*a, *b]}}",
    "{a: &x 1, b: *x, c: &x 2, d: *x, e: {f: 1}, e: {g: 2}}",
    "\n  a: |+\n    x\n\n  b: >-\n    x\n    y\n  c: \"x\\\n    \\ty\\u00e9\"\n  d: x\n    y\n  e: |\n    last",
    "\n  a: [\n  1,\n  2\n  ]\n  b: 'x\n  y'\n  c:\t1 # tab",
    "[a:b, http://x/y#z, \"a\"]",
    "[-f, -, {a: -}, host:, a:b:]",
    "\n  a: \"x\"#comment\n  b: &k p\n  *k: v\n  c: [\n\t1\n  ]",
    r#"["it\'s", "a\\'b", "a\\\'b", 'C:\', a\'b]"#,
    "\n  a: |\n    \\' x:} y:?\n  b: x:?y\n  c: {d:}",
];

fn kubectl() -> Result<Command> {
    let mut kubectl = kubernetes::kubectl()?;
    kubectl.env("KUBECONFIG", "/dev/null");
    Ok(kubectl)
}

/// Go and Rust write a whole float differently, and `kubectl label` rewrites the labels.
fn comparable(mut object: Value) -> String {
    fn whole_floats(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(whole_floats),
            Value::Object(map) => map.values_mut().for_each(whole_floats),
            _ => *value = value.as_f64().map_or(value.take(), Value::from),
        }
    }
    object["metadata"]["labels"] = Value::Null;
    whole_floats(&mut object);
    object.to_string()
}

fn assert_same_reading(folder: &Path) -> Result<usize> {
    let label =
        ["label", "--local", "--overwrite", "a=b", "--output=json", "--recursive", "--filename"];
    let theirs = output(kubectl()?.args(label).arg(folder))?;
    let theirs = serde_json::Deserializer::from_str(&theirs)
        .into_iter()
        .collect::<Result<Vec<Value>, _>>()?;
    let ours = objects_below(folder)?.into_iter().map(|(_, object)| object).collect();
    let [mut ours, mut theirs] =
        [ours, theirs].map(|objects| objects.into_iter().map(comparable).collect::<Vec<_>>());
    ours.sort();
    theirs.sort();
    ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    assert_eq!(ours.len(), theirs.len());
    Ok(ours.len())
}

#[test]
fn yaml_means_what_it_means_to_kubectl() -> Result<()> {
    let folder = TempDir::new()?;
    for (index, spec) in SPECS.iter().enumerate() {
        let text = format!(
            "apiVersion: example.com/v1\nkind: Thing\nmetadata: {{name: t{index}}}\nspec: {spec}"
        );
        fs::write(folder.path().join(format!("{index}.yaml")), &text)?;
        fs::write(
            folder.path().join(format!("{index}-windows.yaml")),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
        )?;
    }
    assert_eq!(assert_same_reading(folder.path())?, 2 * SPECS.len());
    Ok(())
}

#[test]
fn the_corpus_means_what_it_means_to_kubectl() -> Result<()> {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return Ok(()) };
    let objects = assert_same_reading(&corpus)?;
    let (_, report) = report(daymark().arg("scan").arg(&corpus))?;
    assert_eq!(items(&report["errors"]), [] as [Value; 0]);
    // A scan also checks the manifests inside other objects, which kubectl takes for text.
    assert_eq!(report["objects"], objects + 3);
    Ok(())
}

#[test]
fn helm_and_kustomize_output_gives_the_findings_of_its_source() -> Result<()> {
    let folder = TempDir::new()?;
    let (chart, example) = (folder.path(), root().join("examples/shop.yaml"));
    fs::create_dir(chart.join("templates"))?;
    fs::write(
        chart.join("templates/shop.yaml"),
        fs::read_to_string(&example)?
            .replace("namespace: shop", "namespace: {{ .Release.Namespace }}"),
    )?;
    fs::write(chart.join("Chart.yaml"), "{apiVersion: v2, name: shop, version: 1.0.0}")?;
    fs::copy(&example, chart.join("shop.yaml"))?;
    fs::write(chart.join("kustomization.yaml"), "resources: [shop.yaml]")?;

    let fingerprints = |path: &Path| -> Result<Vec<String>> {
        let (_, report) = report(daymark().arg("scan").arg(path))?;
        let mut fingerprints: Vec<_> = items(&report["findings"])
            .iter()
            .map(|finding| finding["fingerprint"].to_string())
            .collect();
        fingerprints.sort();
        Ok(fingerprints)
    };
    let expected = fingerprints(&example)?;
    assert!(expected.len() >= 6);
    for render in [helm()?.args(["template", "--namespace=shop"]), kubectl()?.arg("kustomize")] {
        let rendered = tempfile::NamedTempFile::new()?;
        fs::write(&rendered, output(render.arg(chart))?)?;
        assert_eq!(fingerprints(rendered.path())?, expected);
    }
    Ok(())
}
