//! Other projects' real manifests, in the folder that `DAYMARK_CORPUS` names, through the bundle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::request::Request;
use daymark_harness::{objects_below, outside_data, text};
use serde_json::json;

/// The policies behind the labels of `HITS.tsv`, which a DECOY must not alarm and a hit must.
const LABELS: [(&str, &str); 10] = [
    ("DECOY-crd-schema-names-gitRepo", "git-repo-volume"),
    ("DECOY-dra-beta-api-still-in-1.36", "removed-api-version"),
    ("DECOY-dra-rbac-fixed", "dra-status-rbac"),
    ("DECOY-maxUnavailable-not-statefulset", "sts-max-unavailable"),
    ("DECOY-startupProbe-on-main-container", "sidecar-startup-probe"),
    ("DECOY-vap-on-builtin-kind", "vap-open-schema"),
    ("dra-rbac-status-only", "dra-status-rbac"),
    ("externalIPs", "service-external-ips"),
    ("gitRepo", "git-repo-volume"),
    ("old-beta-or-alpha-api", "removed-api-version"),
];

#[test]
fn no_object_traps_and_only_true_hits_are_reported() -> Result<()> {
    let Some(corpus) = outside_data("DAYMARK_CORPUS") else { return Ok(()) };
    let (bundle, cluster) = (Module::named("bundle")?, Cluster::default());
    let objects = objects_below(&corpus)?;
    assert_eq!(objects.len(), 1140);
    // The path crosses 1.34 and 1.35, and a rejection names what is above a notice.
    let settings = json!({"from": "1.33", "to": "1.36.2", "denyOn": "risk"});
    let mut verdicts = BTreeMap::<_, Vec<_>>::new();
    for (path, object) in &objects {
        let verdict = bundle.validate(&Request::create(object).payload(&settings), &cluster)?;
        let [kind, name] = [&object["kind"], &object["metadata"]["name"]].map(text);
        let key = format!("{}\t{kind}\t{name}", path.strip_prefix(&corpus)?.display());
        verdicts.entry(key).or_default().push(verdict);
    }

    let mut judged = BTreeSet::new();
    for row in fs::read_to_string(corpus.join("HITS.tsv"))?.lines().skip(2) {
        let cells: Vec<_> = row.split('\t').collect();
        let Some((label, policy)) = LABELS.iter().find(|(label, _)| *label == cells[3]) else {
            continue;
        };
        let (verdicts, tag) = (&verdicts[&cells[..3].join("\t")], format!("[{policy}]"));
        if label.starts_with("DECOY") {
            assert!(
                !verdicts
                    .iter()
                    .flat_map(|verdict| &verdict.rejection)
                    .any(|text| text.contains(&tag)),
                "{row}"
            );
        } else {
            assert!(
                verdicts
                    .iter()
                    .flat_map(|verdict| &verdict.warnings)
                    .any(|text| text.contains(&tag)),
                "{row}"
            );
        }
        judged.insert(label);
    }
    assert_eq!(judged.len(), LABELS.len());
    Ok(())
}
