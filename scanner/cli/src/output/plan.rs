//! `daymark plan`, for a terminal.

use std::io::{self, Write};

use daymark_scanner::plan::{Hazard, Plan, Regression, Step};

use super::terminal::{BOLD, ERROR, GOOD, WARNING, columns, paint, paragraph};

pub fn write(out: &mut impl Write, plan: &Plan) -> io::Result<()> {
    writeln!(out, "{}", paint(BOLD, format_args!("Upgrade: {}", plan.upgrade)))?;
    for step in &plan.steps {
        writeln!(out, "\n{}", paint(BOLD, format_args!("Step {}", step.minor)))?;
        let row = |regression: &Regression| {
            let fix = regression
                .fixed_in
                .as_ref()
                .map_or("no fix".into(), |patch| format!("fixed in {patch}"));
            let fix = if regression.in_chosen { paint(WARNING, fix) } else { fix };
            hazard_row(fix, &regression.hazard)
        };
        let changes = step.changes.iter().map(|change| hazard_row("changes", change));
        columns(out, "  ", &step.regressions.iter().map(row).chain(changes).collect::<Vec<_>>())?;
    }
    if !plan.add_ons.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, "Add-ons"))?;
        let rows = plan.add_ons.iter().map(|hazard| hazard_row(hazard.affects, hazard));
        columns(out, "  ", &rows.collect::<Vec<_>>())?;
    }
    if !plan.advisories.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, "Check by other means, since no object shows these"))?;
    }
    for advice in &plan.advisories {
        let only_with =
            advice.only_with.map(|tool| format!("; only with {tool}")).unwrap_or_default();
        writeln!(out, "  {} ({}{only_with})", paint(BOLD, advice.id), advice.affects)?;
        paragraph(out, "    ", &format!("{}. {}", advice.summary, advice.check))?;
    }
    writeln!(out, "\n{}", paint(BOLD, "Lowest patch that is free of known regressions"))?;
    columns(out, "  ", &plan.steps.iter().map(conclusion).collect::<Vec<_>>())?;
    writeln!(
        out,
        "\n`daymark scan` shows which of these touch your objects, and `daymark explain ID` says more."
    )
}

fn hazard_row(first: impl ToString, hazard: &Hazard) -> Vec<String> {
    vec![first.to_string(), hazard.id.into(), hazard.summary.into()]
}

fn conclusion(step: &Step) -> Vec<String> {
    let count = |test: fn(&&Regression) -> bool| step.regressions.iter().filter(test).count();
    let mut notes = Vec::new();
    let patch = match &step.lowest_safe_patch {
        Some(patch) => paint(GOOD, patch),
        None => {
            let unfixed = count(|regression| regression.fixed_in.is_none());
            notes.push(format!(
                "{unfixed} unfixed in this minor; {} has every fix that exists",
                step.recommended_patch
            ));
            paint(ERROR, "none")
        }
    };
    let missed = count(|regression| regression.in_chosen && regression.fixed_in.is_some());
    if let Some(chosen) = step.chosen.as_ref().filter(|_| missed > 0) {
        notes
            .push(paint(WARNING, format_args!("your choice {chosen} lacks {missed} of the fixes")));
    }
    notes.extend(step.provisional.then(|| "only what was announced is known".into()));
    vec![step.minor.clone(), patch, notes.join("; ")]
}
