//! Runs every fixture natively, then through its policy's module and the bundle, which must agree.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow, ensure};
use daymark_bundle::{POLICIES, SUITE};
use daymark_harness::fixture::{Case, Fixture, Source};
use daymark_harness::host::Module;
use daymark_harness::request::{self, Request};
use daymark_harness::{coverage, root};
use daymark_shim::admission::{Decision, Write};
use daymark_shim::diagnostic::Diagnostic;
use daymark_shim::digest;
use daymark_shim::engine::Outcome;
use daymark_shim::object::Origin;
use daymark_shim::policy::Policy;
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

static BUNDLE: LazyLock<Result<Module>> = LazyLock::new(|| Module::named("bundle"));

fn main() {
    let mut trials =
        vec![trial("native::every_folder_is_in_the_bundle".into(), every_folder_is_in_the_bundle)];
    for &policy in POLICIES {
        let id = policy.id;
        let fixtures: Arc<[Fixture]> = match Fixture::all_of(policy) {
            Ok(fixtures) => fixtures.into(),
            Err(error) => {
                trials.push(trial(format!("native::{id}::load"), || Err(error)));
                continue;
            }
        };
        for (index, fixture) in fixtures.iter().enumerate() {
            let (name, fixtures) = (format!("native::{id}::{}", fixture.name), fixtures.clone());
            trials.push(trial(name, move || each_case(&fixtures[index], &check_natively)));
        }
        let for_coverage = fixtures.clone();
        trials.push(trial(format!("native::{id}::coverage"), move || {
            coverage::check(policy, &for_coverage)
        }));
        trials.push(trial(format!("wasm::{id}::agrees"), move || modules_agree(policy, &fixtures)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, run: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || run().map_err(|error| format!("{error:#}").into()))
}

fn each_case(fixture: &Fixture, check: &dyn Fn(&Fixture, &Case) -> Result<()>) -> Result<()> {
    let results =
        fixture.cases.iter().enumerate().map(|(index, case)| (index, check(fixture, case)));
    let failures: Vec<_> = results
        .filter_map(|(index, result)| {
            Some(format!("{}.yaml, cases[{index}]: {:#}", fixture.name, result.err()?))
        })
        .collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn every_folder_is_in_the_bundle() -> Result<()> {
    for entry in root().join("policies").read_dir()? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        ensure!(
            name == "bundle" || SUITE.known_ids.contains(&&*name),
            "{name} is not; run `make generate`"
        );
    }
    Ok(())
}

fn check_natively(fixture: &Fixture, case: &Case) -> Result<()> {
    let object = &fixture.objects[case.object];
    let old_object = case.previous.map(|previous| fixture.objects[previous].to_string());
    let write = Origin::Write(Write {
        user: case.user.as_deref().unwrap_or(request::USER),
        api_version: case.sent_as.as_deref().or(object["apiVersion"].as_str()).unwrap_or_default(),
        old_object: old_object.as_deref(),
    });
    let origins = match case.source() {
        Source::Any => vec![Origin::File, write],
        Source::File => vec![Origin::File],
        Source::Write => vec![write],
        Source::Stored => vec![Origin::Stored],
    };
    for origin in origins {
        let outcome = outcome(fixture, case, origin)?;
        compare(case, &outcome)?;
        if !matches!(origin, Origin::File) {
            let mut warnings = native_decision(fixture, case, &fixture.request(case)).warnings;
            // A write gets only a few lookups, and says so. An audit gets all that a check needs.
            if warnings.iter().any(|warning| warning.contains("used up its lookups")) {
                warnings = native_decision(fixture, case, &Request::audit(object)).warnings;
            }
            for line in outcome.findings.iter().map(line) {
                ensure!(
                    warnings.contains(&line),
                    "no warning has all {} characters of: {line}",
                    line.chars().count()
                );
            }
        }
    }

    // Otherwise the finding stands for more than the offending value, and needs `about`.
    let mut labelled = object.clone();
    labelled["metadata"]["labels"]["edited"] = "yes".into();
    let rejection = native_decision(fixture, case, &Request::update(object, &labelled)).rejection;
    ensure!(rejection.is_none(), "adding a label is rejected: {rejection:?}");
    Ok(())
}

fn outcome(fixture: &Fixture, case: &Case, origin: Origin) -> Result<Outcome> {
    let (cluster, settings) = (fixture.cluster(case), fixture.bundle_settings(case));
    let outcome = cluster.check(&fixture.objects[case.object], origin, &settings)?;
    for exchange in cluster.take_log() {
        let kind = &exchange.request["kind"];
        ensure!(
            fixture.policy.reads.iter().any(|read| kind == read.kind.name),
            "`reads` lacks {kind}"
        );
    }
    Ok(outcome)
}

fn line(finding: &Diagnostic) -> String {
    format!("[{}] {}: {}; {}", finding.policy, finding.path(), finding.message, finding.remedy)
}

/// Rewording such a finding would make every baseline take it for new.
fn is_known_by_its_message(finding: &Diagnostic) -> bool {
    let is_field_missing = finding.value == digest::of_text(&finding.message);
    let may_be_secret = finding.path().starts_with("data") || finding.path().ends_with("].value");
    finding.known_as.is_none() && (is_field_missing || may_be_secret)
}

fn compare(case: &Case, outcome: &Outcome) -> Result<()> {
    let listed = || {
        outcome
            .findings
            .iter()
            .map(|found| format!("\n  {} {}", found.severity, line(found)))
            .collect::<String>()
    };
    let mut unexplained: Vec<_> = outcome.findings.iter().collect();
    for expected in &case.findings {
        let (severity, path) =
            expected.severity_and_path().context("a finding needs one `<severity>: <path>`")?;
        let position = unexplained.iter().position(|found| {
            let text = format!("{}; {}", found.message, found.remedy);
            found.severity == severity && found.path() == path && text.contains(&expected.says)
        });
        let missing = || {
            format!(
                "expected {severity} at {path} saying {:?}, but found:{}",
                expected.says,
                listed()
            )
        };
        let found = unexplained.remove(position.with_context(missing)?);
        ensure!(
            !found.remedy.is_empty() && !found.remedy.starts_with(' '),
            "no remedy: {}",
            line(found)
        );
        ensure!(!is_known_by_its_message(found), "it needs `known_as`: {}", line(found));
    }
    ensure!(
        unexplained.is_empty(),
        "expected {} findings, but found:{}",
        case.findings.len(),
        listed()
    );
    let open: Vec<_> = outcome.undecided.iter().map(|undecided| &undecided.reason).collect();
    let as_expected = match &case.undecided {
        Some(words) => open.iter().any(|reason| reason.contains(words)),
        None => open.is_empty(),
    };
    ensure!(as_expected, "expected undecided {:?}, but found {open:?}", case.undecided);
    Ok(())
}

fn native_decision(fixture: &Fixture, case: &Case, request: &Request) -> Decision {
    fixture.cluster(case).review(&SUITE, &request.payload(&fixture.bundle_settings(case)))
}

fn modules_agree(policy: &'static Policy, fixtures: &[Fixture]) -> Result<()> {
    let own = Module::named(policy.id)?;
    let bundle = BUNDLE.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    let check = |fixture: &Fixture, case: &Case| {
        let request = fixture.request(case);
        let native = native_decision(fixture, case, &request);
        let runs = [
            ("module", &own, Value::from(case.settings.clone())),
            ("bundle", bundle, fixture.bundle_settings(case)),
        ];
        for (name, module, settings) in runs {
            module.validate_settings(&settings)?;
            let verdict = module.validate(&request.payload(&settings), &fixture.cluster(case))?;
            ensure!(
                verdict == native,
                "the {name} gives {verdict:#?}, and the native code {native:#?}"
            );
        }
        Ok(())
    };
    fixtures.iter().try_for_each(|fixture| each_case(fixture, &check))
}
