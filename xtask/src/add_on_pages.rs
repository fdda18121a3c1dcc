//! `docs/add-ons/`: what is known of each add-on, and Daymark's answer to each item of its guides.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use daymark_bundle::{ADVISORIES, advisories};
use daymark_data::add_ons::{self, AddOn, Promise};
use daymark_data::changes::{Change, ShownIn};
use daymark_data::{Range, Version};
use daymark_shim::text::and_list;
use daymark_shim::versions;

use crate::files::{Generated, NOTICE};

const FOLDER: &str = "docs/add-ons";

pub fn generate(generated: &mut Generated) -> Result<()> {
    let add_ons = add_ons::read();
    let mut ids = BTreeSet::new();
    for id in advisories::all().map(|advisory| advisory.id) {
        ensure!(ids.insert(id), "two advisories have the id {id}; give one of them another");
    }
    generated.own(FOLDER);
    for add_on in &add_ons {
        for id in add_on.changes.iter().filter_map(Change::policy) {
            let exists =
                daymark_bundle::find(id).is_some() || ADVISORIES.iter().any(|it| it.id == id);
            ensure!(
                exists,
                "data/add-ons/{}/changes.toml names {id}, which is no policy or advisory",
                add_on.id
            );
        }
        let sections = [
            head(add_on),
            releases(add_on),
            failures(add_on),
            retired_versions(add_on),
            changes(add_on),
        ];
        generated.add(format!("{FOLDER}/{}.md", add_on.id), sections.concat());
    }
    generated.add(format!("{FOLDER}/README.md"), index(&add_ons));
    Ok(())
}

fn index(add_ons: &[AddOn]) -> String {
    let mut text = format!(
        "<!-- {NOTICE} -->\n\n# Coverage of the add-ons\n\n\
         Each page lists an add-on's releases, and every item that was read in its upgrade guides and issues, with\n\
         Daymark's answer. `daymark explain ID` prints the same page. The items are model-labelled, from the sources\n\
         that they cite. [Checking add-ons](../add-ons.md) says how a scan uses them.\n\n\
         | Add-on | Id | Newest release | Items checked in objects | Advisories | Nothing to do | Rows derived from tags |\n\
         |---|---|---|---|---|---|---|\n"
    );
    let mut totals = [0; 4];
    for add_on in add_ons {
        let counts = counts(add_on);
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        let newest = add_on.support.last().map(|row| row.latest.to_string()).unwrap_or_default();
        let (id, name, counts) = (&add_on.id, &add_on.about.name, cells(counts));
        text += &format!("| [{name}]({id}.md) | `{id}` | {newest} | {counts} |\n");
    }
    text + &format!("| All | | | {} |\n", cells(totals))
}

fn counts(add_on: &AddOn) -> [usize; 4] {
    let count = |place| add_on.changes.iter().filter(|change| change.shown_in == place).count();
    let (advisories, nothing) = (count(ShownIn::Advisory), count(ShownIn::Nothing));
    let retired = add_on.api_versions.iter().filter(|row| row.until.is_some()).count();
    let derived = retired + add_on.fields.len() + add_on.permissions.len() + add_on.values.len();
    [add_on.changes.len() - advisories - nothing, advisories, nothing, derived]
}

fn cells(counts: [usize; 4]) -> String {
    counts.map(|count| count.to_string()).join(" | ")
}

fn head(add_on: &AddOn) -> String {
    let about = &add_on.about;
    let mut text = format!(
        "<!-- {NOTICE} -->\n\n# {}\n\n- **Id:** `{}`\n- **Read up to:** {}\n",
        about.name, add_on.id, about.read_up_to
    );
    let code = |names: &[String]| and_list(names.iter().map(|name| format!("`{name}`")));
    let stops = and_list(about.stops.iter().map(|&stop| short(stop)));
    let pace = match about.minors_at_once {
        Some(1) => "one minor at a time".into(),
        Some(minors) => format!("at most {minors} minors at a time"),
        None => String::new(),
    };
    let facts = [
        ("Images", code(&about.images)),
        ("Charts", code(&about.charts)),
        ("Upgrades", pace),
        ("Every upgrade across it stops at", stops),
        ("Sources", and_list(about.sources.iter().map(|url| format!("<{url}>")))),
    ];
    for (name, fact) in facts.iter().filter(|(_, fact)| !fact.is_empty()) {
        text += &format!("- **{name}:** {fact}\n");
    }
    text
}

fn releases(add_on: &AddOn) -> String {
    let meaning = match add_on.about.support {
        Promise::Supported => "The range is what upstream supports.",
        Promise::Tested => "The range is what upstream tests.",
        Promise::Minimum => "Upstream states only the oldest Kubernetes minor.",
        Promise::Unstated => "Upstream states no range of Kubernetes minors.",
    };
    let rows = add_on.support.iter().rev().map(|row| {
        let kubernetes = match (row.kubernetes_min.map(short), row.kubernetes_max.map(short)) {
            (Some(min), Some(max)) if min == max => min,
            (Some(min), Some(max)) => format!("{min} to {max}"),
            (Some(min), None) => format!("{min} and later"),
            (None, Some(max)) => format!("up to {max}"),
            (None, None) => String::new(),
        };
        let patches = if row.release == row.latest {
            row.release.to_string()
        } else {
            format!("{} to {}", row.release, row.latest)
        };
        format!("| {patches} | {} | {kubernetes} | {} |\n", row.released, row.end_of_life)
    });
    section(
        "Releases",
        &format!(
            "{meaning}\n\n| Releases | First released | Kubernetes | End of life |\n|---|---|---|---|\n"
        ),
        rows,
    )
}

fn failures(add_on: &AddOn) -> String {
    let rows = add_on.about.fails.iter().map(|it| {
        let (releases, kubernetes) = (in_words(it.releases), in_words(it.kubernetes));
        format!("- {releases}, on Kubernetes {kubernetes}: {}. <{}>\n", plain(&it.why), it.source)
    });
    section("Known to fail", "", rows)
}

fn retired_versions(add_on: &AddOn) -> String {
    let mut kinds: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for row in &add_on.api_versions {
        if let Some(until) = row.until {
            kinds.entry((until, &row.group, &row.version)).or_default().push(&row.kind);
        }
    }
    let rows = kinds.into_iter().rev().map(|((until, group, version), kinds)| {
        format!("- From {}: `{group}/{version}` of {}.\n", short(until), and_list(kinds))
    });
    section("API versions that are no longer served", "", rows)
}

fn changes(add_on: &AddOn) -> String {
    let mut by_minor: BTreeMap<_, Vec<&Change>> = BTreeMap::new();
    for change in &add_on.changes {
        let first = change.releases()[0].from;
        by_minor.entry((first.major, first.minor)).or_default().push(change);
    }
    let sections = by_minor.into_iter().rev().map(|((major, minor), mut changes)| {
        changes.sort_by_key(|change| change.releases()[0].from);
        let heading = if (major, minor) == (0, 0) {
            "Older releases".into()
        } else {
            format!("{major}.{minor}")
        };
        section(&heading, "", changes.into_iter().map(item))
    });
    sections.collect()
}

fn item(change: &Change) -> String {
    let releases = match change.release {
        Some(first) => format!("From {}", short(first)),
        None => format!("In {}", and_list(change.bug.iter().map(|&range| in_words(range)))),
    };
    let severity = change.severity.map(|it| format!("{it:?}").to_lowercase()).unwrap_or_default();
    let names = and_list(change.name.iter().map(|name| format!("`{name}`")));
    let answer = match (change.shown_in, change.policy()) {
        (ShownIn::Advisory, _) => {
            format!("Advisory {names}, {severity}: {}", plain(&change.remedy))
        }
        (ShownIn::Policy, _) => format!("Answered by {names}"),
        (ShownIn::Release, Some(policy)) => {
            format!("`{policy}`, {severity}: {}", plain(&change.remedy))
        }
        (_, Some(policy)) => {
            format!("`{policy}` on {names}, {severity}: {}", plain(&change.remedy))
        }
        (_, None) => format!("Nothing to do: {}", plain(&change.remedy)),
    };
    format!("- {releases}, {}.\n  {answer}.\n  <{}>\n", plain(&change.what), change.source)
}

/// It is empty if it has no rows.
fn section(heading: &str, lead: &str, rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.collect();
    if rows.is_empty() { rows } else { format!("\n## {heading}\n\n{lead}{rows}") }
}

/// Words that Markdown would take for markup become code.
fn plain(text: &str) -> String {
    let word = |word: &str| match word.contains(['*', '<', '[', '\\']) && !word.contains('`') {
        true => format!("`{word}`"),
        false => word.to_owned(),
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn of_shim(version: Version) -> versions::Version {
    versions::Version::new(version.major, version.minor, version.patch)
}

fn short(version: Version) -> String {
    of_shim(version).short()
}

fn in_words(range: Range) -> String {
    versions::Range { from: of_shim(range.from), until: of_shim(range.until) }.to_string()
}
