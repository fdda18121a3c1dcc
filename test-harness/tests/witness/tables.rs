//! The API, gate, flag and field tables against each release, and the one before it.

use anyhow::{Result, ensure};
use daymark_harness::cluster::Cluster;
use daymark_harness::gated_samples;
use daymark_harness::real::kubernetes::EVERYTHING_ON;
use daymark_harness::real::release::Release;
use daymark_harness::real::tables::Tables;
use daymark_shim::object::Origin;
use libtest_mimic::Trial;
use serde_json::json;

use crate::{RELEASES, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for &[earlier, version] in RELEASES.array_windows() {
        trials.push(trial(format!("tables::rows::{version}"), || rows_agree(earlier, version)));
        trials.push(trial(format!("tables::samples::{version}"), || samples_agree(version)));
    }
    trials
}

fn rows_agree(earlier: &str, version: &str) -> Result<()> {
    let (earlier, release) = (Release::find(earlier)?, Release::find(version)?);
    let mut differences = Vec::new();
    for comparison in Tables::read().check(&release, Some(&earlier))? {
        let table = comparison.table;
        print!("{table} {}, ", comparison.compared);
        ensure!(comparison.compared > 100, "hardly anything in {table}.tsv was compared");
        differences.extend(comparison.differences.iter().map(|it| format!("{table}.tsv: {it}")));
    }
    ensure!(differences.is_empty(), "{}", differences.join("\n"));
    Ok(())
}

/// `field-not-available` reports just the samples that the release drops or refuses. The second
/// server shows that a sample is refused for its gate, and not for a mistake in it.
fn samples_agree(version: &str) -> Result<()> {
    let release = Release::find(version)?;
    let table = daymark_data::read::<daymark_data::kubernetes::GatedField>();
    let all_gates: Vec<_> = table.iter().map(|row| &*row.gate).collect();

    let mut wrong = Vec::new();
    for (flags, gates) in [(&[][..], &[][..]), (&EVERYTHING_ON, &all_gates)] {
        let server = release.start_api_server(flags)?;
        let options = json!({"field-not-available": {"gates": gates}});
        let settings = json!({"to": release.version.to_string(), "options": options});
        for (gate, sample) in gated_samples::all()? {
            let findings = Cluster::default().check(&sample, Origin::File, &settings)?.findings;
            let is_reported = findings.iter().any(|it| it.policy == "field-not-available");
            if server.keeps(&sample)? == is_reported {
                let fault =
                    if is_reported { "kept, but reported" } else { "lost, but not reported" };
                let message = &server.dry_run(&sample)?.body["message"];
                wrong.push(format!(
                    "{gate} with {flags:?} is {fault}: {} {message}",
                    sample["spec"]
                ));
            }
        }
    }
    ensure!(wrong.is_empty(), "{}", wrong.join("\n"));
    Ok(())
}
