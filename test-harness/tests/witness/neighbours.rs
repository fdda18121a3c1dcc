//! Lets the binaries find what the release notes left out. The same objects are created on each
//! minor. Whatever one minor refuses, drops or warns about, and the one before it did not, needs a
//! finding for that upgrade.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use daymark_harness::cluster::Cluster;
use daymark_harness::fixture::Fixture;
use daymark_harness::real::release::Release;
use daymark_harness::{objects_below, outside_data, text};
use daymark_shim::diagnostic::{Diagnostic, Severity};
use daymark_shim::object::Origin;
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::answers::{self, Act, Answer, Objection, is_same_field};
use crate::complete::complete;
use crate::{RELEASES, trial};

/// New objections to fixtures that rightly have no finding: the fixture, and words of the objection.
const EXCUSED: [(&str, &str); 5] = [
    // A controller writes these Endpoints, so the warning never reaches a person.
    ("endpoints-api/fixtures/writers.yaml", "v1 Endpoints is deprecated"),
    // A `maxUnavailable` of 1 is what happens without the field too.
    ("sts-max-unavailable/fixtures/values.yaml", "rollingUpdate.maxUnavailable"),
    ("sts-max-unavailable-zero/fixtures/look-alikes.yaml", "rollingUpdate.maxUnavailable"),
    // The slice holds names, not addresses, and no release refuses this one.
    ("strict-ip-cidr/fixtures/other-fields.yaml", "endpoints[0].addresses[0]: non-standard IP"),
    // The server names the volume that it made of a claim template, and the finding the template.
    ("sts-incomplete-template/fixtures/look-alikes.yaml", "must not contain dots"),
];

/// An object to create, and the file that it came from.
struct Sample {
    file: String,
    object: Value,
}

pub fn trials() -> Vec<Trial> {
    let of_folder = |variable: &'static str| {
        move || match outside_data(variable) {
            Some(folder) => compare_all_minors(&samples_below(&folder)?),
            None => Ok(()),
        }
    };
    vec![
        trial("neighbours::fixtures".into(), || compare_all_minors(&samples_of_fixtures()?)),
        trial("neighbours::corpus".into(), of_folder("DAYMARK_CORPUS")),
        trial("neighbours::add-ons".into(), of_folder("DAYMARK_ADD_ONS")),
    ]
}

fn samples_of_fixtures() -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for fixture in Fixture::all()? {
        let file = format!("policies/{}/fixtures/{}.yaml", fixture.policy.id, fixture.name);
        let sample = |object| Sample { file: file.clone(), object: complete(object) };
        samples.extend(fixture.objects.iter().map(sample));
    }
    Ok(samples)
}

fn samples_below(folder: &Path) -> Result<Vec<Sample>> {
    let objects = objects_below(folder)?.into_iter();
    Ok(objects.map(|(file, object)| Sample { file: file.display().to_string(), object }).collect())
}

fn compare_all_minors(samples: &[Sample]) -> Result<()> {
    let objects: Vec<_> = samples.iter().map(|sample| &sample.object).collect();
    let mut earlier: Option<(Release, Vec<Answer>)> = None;
    let mut unreported = Vec::new();
    for version in RELEASES {
        let release = Release::find(version)?;
        let answers = answers::of_all(&release.start_api_server(&[])?, &objects)?;
        let accepted = answers.iter().filter(|answer| answer.is_accepted).count();
        print!("\n  {version} accepts {accepted} of {} objects", samples.len());
        ensure!(accepted > samples.len() / 3, "{version} accepts too few for a comparison");

        if let Some((older, older_answers)) = &earlier {
            let settings =
                json!({"from": older.version.to_string(), "to": release.version.to_string()});
            let mut counts = BTreeMap::new();
            for ((sample, before), after) in samples.iter().zip(older_answers).zip(&answers) {
                for objection in new_objections(before, after) {
                    match policy_that_reports(sample, objection, &settings)? {
                        Some(policy) => *counts.entry(policy).or_insert(0) += 1,
                        None if is_excused(sample, objection) => {}
                        None => unreported.push(describe(version, sample, objection)),
                    }
                }
            }
            print!("; new objections with a finding: {counts:?}");
        }
        earlier = Some((release, answers));
    }
    println!();
    ensure!(unreported.is_empty(), "these have no finding:\n{}", unreported.join("\n"));
    Ok(())
}

/// An object that the older release refuses is in no cluster, so the upgrade cannot harm it.
fn new_objections<'a>(
    before: &'a Answer,
    after: &'a Answer,
) -> impl Iterator<Item = &'a Objection> {
    after.objections.difference(&before.objections).filter(|_| before.is_accepted)
}

fn policy_that_reports(
    sample: &Sample,
    objection: &Objection,
    settings: &Value,
) -> Result<Option<&'static str>> {
    let findings = Cluster::default().check(&sample.object, Origin::File, settings)?.findings;
    Ok(findings.iter().find(|finding| answers(finding, objection)).map(|finding| finding.policy))
}

/// Whether the finding is about the same field as the objection, and as serious.
fn answers(finding: &Diagnostic, objection: &Objection) -> bool {
    let is_serious_enough = objection.act == Act::Warns || finding.severity > Severity::Notice;
    is_serious_enough && is_same_field(&objection.path, &finding.path())
}

fn is_excused(sample: &Sample, objection: &Objection) -> bool {
    let text = format!("{} {}", objection.path, objection.message);
    EXCUSED.iter().any(|(file, words)| sample.file.ends_with(file) && text.contains(words))
}

fn describe(version: &str, sample: &Sample, objection: &Objection) -> String {
    let Objection { act, path, message } = objection;
    let (kind, name) = (text(&sample.object["kind"]), text(&sample.object["metadata"]["name"]));
    format!("{version} {act:?} [{path}] {message} | {kind} {name} in {}", sample.file)
}
