//! A policy's README: people write the prose, and the head, the example and the options come from
//! the declaration and `fixtures/example.yaml`. The evidence comes from `data/witnessed.tsv`.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use daymark_bundle::POLICIES;
use daymark_data::kubernetes::Witnessed;
use daymark_shim::options::Preset;
use daymark_shim::policy::{OptIn, Policy};
use daymark_shim::subjects::workloads::WORKLOADS;
use daymark_shim::text::{and_list, or_list};
use daymark_shim::view::yaml;

use crate::files::{self, Generated};

const HEADINGS: [&str; 8] = [
    "What breaks",
    "Versions",
    "Example",
    "Remedy",
    "Options",
    "Not flagged",
    "Evidence",
    "Sources",
];

pub fn path(policy: &Policy) -> String {
    format!("policies/{}/README.md", policy.id)
}

pub fn generate(generated: &mut Generated) -> Result<()> {
    let witnessed = daymark_data::read::<Witnessed>();
    for id in witnessed.iter().map(|row| &*row.policy) {
        let is_known = POLICIES.iter().any(|policy| policy.id == id);
        ensure!(is_known, "data/witnessed.tsv names {id}, which is no policy");
    }
    for policy in POLICIES {
        generated.add(path(policy), render(policy, &witnessed).with_context(|| path(policy))?);
    }
    Ok(())
}

fn render(policy: &Policy, witnessed: &[Witnessed]) -> Result<String> {
    let old = format!("\n{}", files::read(path(policy))?);
    let sections: Vec<_> = old
        .split("\n## ")
        .skip(1)
        .map(|text| text.split_once('\n').unwrap_or((text, "")))
        .collect();
    for (heading, _) in &sections {
        ensure!(
            HEADINGS.contains(heading),
            "\"{heading}\" is not one of the headings {HEADINGS:?}"
        );
    }
    let mut text = head(policy)?;
    for heading in HEADINGS {
        let body = match heading {
            "Example" => example(policy)?,
            "Options" if policy.options.is_empty() => continue,
            "Options" => options(policy),
            "Evidence" => evidence(policy, witnessed),
            _ => {
                let section = sections.iter().find(|(name, _)| *name == heading);
                section.with_context(|| format!("\"{heading}\" is missing"))?.1.into()
            }
        };
        write!(text, "\n## {heading}\n\n{}\n", body.trim())?;
    }
    Ok(text)
}

fn head(policy: &Policy) -> Result<String> {
    let mut text = format!("# {}\n\n{}.\n\n", policy.id, policy.summary);
    writeln!(text, "- **Severity:** {}", policy.severity)?;
    writeln!(text, "- **Affects:** {}", policy.affects)?;
    writeln!(text, "- **Checks:** {}", watched(policy))?;
    let mut reads: Vec<_> = policy.reads.iter().map(|read| read.kind.name).collect();
    reads.dedup();
    if !reads.is_empty() {
        writeln!(text, "- **Looks up:** {}", reads.join(", "))?;
    }
    if let Some(switch) = opt_in(policy) {
        writeln!(text, "- **Opt-in:** {switch}")?;
    }
    Ok(text)
}

pub fn opt_in(policy: &Policy) -> Option<String> {
    match policy.opt_in {
        OptIn::No => None,
        OptIn::ByName => Some("with `enable`".into()),
        OptIn::With(components) => {
            Some(format!("with `enable`, or when {} is stated or found", or_list(components)))
        }
    }
}

fn watched(policy: &Policy) -> String {
    if policy.watches.len() > 30 {
        return format!("{} kinds", policy.watches.len());
    }
    let workloads = WORKLOADS.iter().all(|kind| policy.watches.contains(kind));
    let others = policy.watches.iter().filter(|kind| !(workloads && WORKLOADS.contains(kind)));
    let mut names: Vec<_> = workloads.then_some("Pods and workloads").into_iter().collect();
    for kind in others {
        if !names.contains(&kind.name) {
            names.push(kind.name);
        }
    }
    names.join(", ")
}

fn example(policy: &Policy) -> Result<String> {
    let fixture = files::read(format!("policies/{}/fixtures/example.yaml", policy.id))?;
    let (cases, manifests) =
        fixture.split_once("\n---\n").context("the example has no manifest")?;
    let cases = yaml::parse(cases)?;
    let first = cases.first().and_then(|cases| cases.root().get("cases").items().next());
    let settings = first.context("the example has no case")?.get("settings");
    let settings = match settings.is_empty() {
        true => "With any settings".into(),
        false => format!("With the settings `{}`", serde_json::to_string(&settings)?),
    };
    Ok(format!("{settings}:\n\n```yaml\n{manifests}```"))
}

/// Says whether `make witness` reproduces the hazard, and on which releases.
fn evidence(policy: &Policy, witnessed: &[Witnessed]) -> String {
    const ON_SOURCES: &str =
        "`make witness` does not reproduce this hazard, so it rests on the sources below.";
    let paragraph = |row: &Witnessed| {
        let note = &*row.note;
        let subject = match &*row.fixture {
            "" => return format!("{ON_SOURCES} {note}"),
            "example" => "the example".into(),
            name => format!("`fixtures/{name}.yaml`"),
        };
        let [affected, safe] = [&row.affected, &row.safe].map(|versions| versions.split(' '));
        let (affected, safe) = (and_list(affected), or_list(safe));
        format!("Reproduced with {subject} on Kubernetes {affected}, and not on {safe}. {note}")
    };
    let own = witnessed.iter().filter(|row| row.policy == policy.id);
    let paragraphs: Vec<_> = own.map(paragraph).collect();
    if paragraphs.is_empty() { ON_SOURCES.into() } else { paragraphs.join("\n\n") }
}

fn options(policy: &Policy) -> String {
    let rows = policy.options.iter().map(|option| {
        format!("| `{}` | `{}` | {} |\n", option.name, default_json(option.default), option.help)
    });
    let rows: String = rows.collect();
    format!(
        "Under `options.{}`:\n\n| Option | Default | Meaning |\n|---|---|---|\n{rows}",
        policy.id
    )
}

pub fn default_json(preset: Preset) -> serde_json::Value {
    match preset {
        Preset::Flag(flag) => flag.into(),
        Preset::Number(number) => number.into(),
        Preset::Text(text) => text.into(),
        Preset::List(texts) => texts.into(),
    }
}
