//! `daymark list` and `daymark explain`.

use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::{Result, bail};
use daymark_bundle::{POLICIES, advisories};
use daymark_scanner::catalogue;
use daymark_shim::policy::OptIn;
use daymark_shim::text::{Clipped, or_list};

use super::terminal::{BOLD, columns, paint, style};

pub fn list(out: &mut impl Write) -> io::Result<()> {
    let mut policies = POLICIES.to_vec();
    policies.sort_by_key(|policy| (Reverse(policy.severity), policy.id));
    let rows = policies.iter().map(|policy| {
        let opt_in = if policy.opt_in == OptIn::No { "" } else { " (opt-in)" };
        vec![
            policy.id.into(),
            paint(style(policy.severity), policy.severity),
            format!("{}{opt_in}", policy.summary),
        ]
    });
    columns(out, "", &rows.collect::<Vec<_>>())
}

/// Each add-on's page in `docs/add-ons/`, by its id.
const ADD_ON_PAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/add-on-pages.rs"));

/// A policy's README, an add-on's page, or the like for an advisory.
pub fn page(id: &str) -> Result<String> {
    let add_on = ADD_ON_PAGES.iter().find(|(known, _)| *known == id);
    let advisory = advisories::all().find(|advisory| advisory.id == id);
    let markdown = match (daymark_bundle::find(id), add_on, advisory) {
        (Some(policy), ..) => catalogue::entry(policy).readme.into(),
        // The page's first paragraph only says that it is generated.
        (_, Some((_, page)), _) => page.split_once("\n\n").unwrap_or_default().1.into(),
        (.., Some(advisory)) => {
            let only_with = advisory.only_with.map(|tool| format!("- **Only with:** {tool}\n"));
            let sources: String = advisory.sources.iter().map(|url| format!("- {url}\n")).collect();
            format!(
                "# {id}\n\n{}.\n\n- **Affects:** {}\n{}\n## What to check\n\n{}\n\n## Sources\n\n{sources}",
                advisory.summary,
                advisory.affects,
                only_with.unwrap_or_default(),
                advisory.check
            )
        }
        _ => bail!(unknown(id)),
    };
    let line = |line: &str| match line.starts_with("# ") || line.starts_with("## ") {
        true => paint(BOLD, line) + "\n",
        false => format!("{line}\n"),
    };
    Ok(markdown.lines().map(line).collect())
}

fn unknown(id: &str) -> String {
    let ids = POLICIES
        .iter()
        .map(|policy| policy.id)
        .chain(ADD_ON_PAGES.iter().map(|(id, _)| *id))
        .chain(advisories::all().map(|advisory| advisory.id));
    let likeness = |known: &str| strsim::sorensen_dice(id, known);
    let best = ids.clone().map(likeness).fold(0.0, f64::max);
    let is_candidate = |known: &&str| likeness(known) > 0.4 && likeness(known) > best - 0.1;
    let near = or_list(ids.filter(is_candidate).take(5));
    let guess = if near.is_empty() { near } else { format!("did you mean {near}? ") };
    format!("unknown policy \"{}\"; {guess}`daymark list` shows them all", Clipped(id))
}
