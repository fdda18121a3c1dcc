//! Which hazards lie on which patches. It covers the whole of each minor on the path, so that it
//! also shows what another choice of patch would bring or avoid.

use std::cmp::Reverse;

use daymark_bundle::{ADVISORIES, POLICIES, SUITE};
use daymark_scanner::plan::{self, kubernetes_ranges, with_any_patch};
use daymark_shim::settings::Settings;
use daymark_shim::versions::{Affects, Range, Upgrade, Version};
use serde::Serialize;

use crate::releases;

#[derive(Serialize)]
pub struct Timeline {
    steps: Vec<Step>,
    hazards: Vec<Hazard>,
}

#[derive(Serialize)]
struct Step {
    minor: String,
    patches: Vec<Patch>,
}

#[derive(Serialize)]
struct Patch {
    version: String,
    /// The settings name this patch alone.
    chosen: bool,
    /// The settings with this patch chosen instead, or with none if it is the chosen one.
    choice: Option<Choice>,
}

#[derive(Serialize)]
struct Choice {
    via: Vec<String>,
    to: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Hazard {
    #[serde(flatten)]
    hazard: plan::Hazard,
    patches: Vec<String>,
    /// In some minor of the path, only some patches have it.
    depends_on_patch: bool,
    /// The chosen patches do not avoid it.
    on_path: bool,
}

pub fn timeline(settings: &Settings) -> Timeline {
    let upgrade = &settings.upgrade;
    let minors: Vec<Vec<Version>> = upgrade.steps.iter().map(|&step| patches(step)).collect();
    let any_patch = with_any_patch(settings);

    let mut policies = POLICIES.to_vec();
    policies.retain(|policy| any_patch.runs(policy, &SUITE));
    policies.sort_by_key(|policy| Reverse(policy.severity));
    let policies = policies.into_iter().map(plan::Hazard::from);
    let on_the_way = |plan::Hazard { affects, .. }: &plan::Hazard| {
        !kubernetes_ranges(affects).is_empty() && any_patch.upgrade.reaches(affects)
    };
    let all = policies.chain(ADVISORIES.iter().map(plan::Hazard::from));
    let hazards = all.filter(on_the_way).map(|hazard| {
        let affected = |patch: &&Version| lies_on(upgrade, hazard.affects, **patch);
        let partly =
            |minor: &Vec<_>| (1..minor.len()).contains(&minor.iter().filter(affected).count());
        Hazard {
            hazard,
            patches: minors.iter().flatten().filter(affected).map(Version::to_string).collect(),
            depends_on_patch: minors.iter().any(partly),
            on_path: upgrade.reaches(hazard.affects),
        }
    });

    let steps = minors.iter().enumerate().map(|(index, patches)| Step {
        minor: format!("{:#}", upgrade.steps[index].from),
        patches: patches.iter().map(|&version| patch(upgrade, index, version)).collect(),
    });
    Timeline { steps: steps.collect(), hazards: hazards.collect() }
}

fn only(patch: Version) -> Range {
    Range { from: patch, until: patch.next_patch() }
}

/// The known patches of the step's minor, and the chosen one if it is newer.
fn patches(step: Range) -> Vec<Version> {
    let mut patches: Vec<_> = releases::patches(step.from).collect();
    if !patches.contains(&step.from) {
        patches.push(step.from);
    }
    patches
}

fn lies_on(upgrade: &Upgrade, affects: &Affects, patch: Version) -> bool {
    let passed_through = !upgrade.assumed && patch.minor != upgrade.target().from.minor;
    !(passed_through && matches!(affects, Affects::AtTarget(_)))
        && Upgrade { steps: vec![only(patch)], ..upgrade.clone() }.reaches(affects)
}

fn patch(upgrade: &Upgrade, step: usize, version: Version) -> Patch {
    let chosen = upgrade.steps[step] == only(version);
    let is_target = step + 1 == upgrade.steps.len();
    // `via` needs a `from`, and nothing may be older than that.
    let allowed = upgrade.from.map_or(is_target, |from| from.from <= version);
    let choice = allowed.then(|| {
        let mut steps = upgrade.steps.clone();
        steps[step] = if chosen { Range::minor(version) } else { only(version) };
        let named = |step: &Range| (*step == only(step.from)).then(|| step.from.to_string());
        let target = steps.pop().unwrap_or(Range::minor(version));
        Choice {
            via: steps.iter().filter_map(named).collect(),
            to: named(&target).unwrap_or_else(|| format!("{:#}", target.from)),
        }
    });
    Patch { version: version.to_string(), chosen, choice }
}
