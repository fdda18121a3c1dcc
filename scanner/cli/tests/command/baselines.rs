use std::fs;

use serde_json::Value;

use crate::{Folder, hazard, network_policy};

const GATE: &str = "scan --to 1.36 --baseline known.json";

fn accepted() -> Folder {
    let folder = Folder::with(&[("a.yaml", &hazard())]);
    folder.run("scan --to 1.36 --write-baseline known.json").exits(0);
    folder
}

/// Users keep these files, so neither the layout nor the fingerprint may change.
#[test]
fn the_format_is_fixed() {
    let expected = r#"{"schema": 1, "findings": [
  {"policy":"strict-ip-cidr","severity":"breaking","file":"a.yaml","object":"NetworkPolicy a","fingerprint":"0004969ad6dbcc7b"}
]}
"#;
    assert_eq!(fs::read_to_string(accepted().path("known.json")).unwrap(), expected);
}

/// Version 0.1.0 made a fingerprint from the message where the field was missing or confidential.
/// Each line has objects with such findings, and the baseline that 0.1.0 wrote for them with only
/// that policy on. Never write these baselines again: mend the policy's `known_as` instead.
#[test]
fn baselines_of_the_first_release_hold_however_the_messages_read() {
    for line in include_str!("baselines-0.1.0.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let objects: Vec<_> =
            case["objects"].as_array().unwrap().iter().map(Value::to_string).collect();
        let folder = Folder::with(&[
            ("in/a.yaml", &objects.join("\n---\n")),
            ("daymark.yaml", &case["settings"].to_string()),
            ("known.json", &case["baseline"].to_string()),
        ]);
        let run = folder.run("scan in --baseline known.json --format json");
        let known = case["baseline"]["findings"].as_array().unwrap().len();
        assert!(known > 0 && run.json()["baselined"] == known, "{line}\n{}", run.out);
    }
}

#[test]
fn a_known_finding_may_move() {
    let folder = accepted();
    fs::remove_file(folder.path("a.yaml")).unwrap();
    folder.write(
        "moved/b.yaml",
        format!("# moved\n\n{}", network_policy("a", &["10.1.0.0/16", "10.0.0.1/8"])),
    );
    folder.run(GATE).exits(0).says("1 finding in the baseline").says("no new findings");
}

#[test]
fn another_value_object_or_copy_is_new() {
    for (file, text) in [
        ("a.yaml", network_policy("a", &["10.0.0.2/8"])),
        ("a.yaml", network_policy("b", &["10.0.0.1/8"])),
        ("a.yaml", network_policy("a", &["10.0.0.1/8", "10.0.0.1/8"])),
        ("0-copy.yaml", hazard()),
    ] {
        let folder = accepted();
        folder.write(file, text);
        assert_eq!(folder.run(&format!("{GATE} --format json")).exits(1).each("file"), [file]);
    }
}

#[test]
fn a_finding_that_got_worse_is_new() {
    let folder = accepted();
    let known = fs::read_to_string(folder.path("known.json")).unwrap();
    folder.write("known.json", known.replace("breaking", "risk"));
    folder.run(GATE).exits(1);
}

#[test]
fn a_report_that_powershell_saved_is_a_baseline_too() {
    let folder = Folder::with(&[("a.yaml", &hazard())]);
    let report =
        format!("\u{feff}{}", folder.run("scan --to 1.36 --format json").out.replace('\n', "\r\n"));
    folder
        .write("known.json", report.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.run(GATE).exits(0);
}

#[test]
fn nothing_is_overwritten_by_mistake() {
    let folder = accepted();
    let known = fs::read(folder.path("known.json")).unwrap();
    folder.run("scan --write-baseline a.yaml").exits(2).says("a.yaml exists and is no baseline");
    folder.run("scan --baseline a.yaml").exits(2).says("a.yaml: it is no baseline");
    folder.write("a.yaml", "kind: [");
    folder.run("scan --write-baseline known.json").exits(2).says("known.json was not written");
    assert_eq!(fs::read(folder.path("known.json")).unwrap(), known);
}

#[cfg(unix)]
#[test]
fn neither_a_link_nor_a_special_file_is_replaced() {
    let folder = Folder::with(&[("a.yaml", &hazard()), ("known.json", "")]);
    std::os::unix::fs::symlink("known.json", folder.path("link")).unwrap();
    folder.run("scan --to 1.36 --write-baseline link").exits(0);
    folder.run(GATE).exits(0);
    assert!(folder.command("mkfifo").arg("pipe").status().unwrap().success());
    folder.run("scan --write-baseline pipe").exits(2).says("pipe exists and is no baseline");
}

#[test]
fn no_namespace_and_default_are_the_same() {
    let in_namespace =
        |namespace: &str| hazard().replace("name:", &format!("namespace: {namespace}, name:"));
    let folder = accepted();
    folder.write("a.yaml", in_namespace("default"));
    folder.run(GATE).exits(0);
    // As version 0.1.0 wrote it for the object in `default`.
    folder.write("known.json", r#"{"schema": 1, "findings": [{"severity": "breaking", "fingerprint": "ffbb2eeb0e9e1240"}]}"#);
    folder.run(GATE).exits(0);
    folder.write("a.yaml", hazard());
    folder.run(GATE).exits(0);
    folder.write("a.yaml", in_namespace("shop"));
    folder.run(GATE).exits(1);
}
