//! Which patch to choose for each step of an upgrade, whatever the cluster holds.

use daymark_bundle::advisories::FROM_GUIDES;
use daymark_bundle::{ADVISORIES, Advisory, POLICIES, SUITE};
use daymark_shim::policy::Policy;
use daymark_shim::versions::{Affects, Range, Upgrade, releases};
use serde::Serialize;

use crate::report::UpgradePath;
use crate::report::source::Source;
use crate::survey::Survey;
use crate::survey::sightings::Sightings;
use crate::{SCHEMA, Settings, displayed};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub schema: u32,
    pub upgrade: UpgradePath,
    pub steps: Vec<Step>,
    /// Policies for the add-ons that the settings state.
    pub add_ons: Vec<Hazard>,
    /// What no object shows, and must be checked by other means.
    pub advisories: Vec<Advice>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub minor: String,
    /// The patch that the settings name.
    pub chosen: Option<String>,
    /// The lowest patch that is free of known regressions; none if one has no fix in this minor.
    pub lowest_safe_patch: Option<String>,
    /// The lowest patch with every fix that this minor has.
    pub recommended_patch: String,
    /// The data has only what was announced for this minor.
    pub provisional: bool,
    pub regressions: Vec<Regression>,
    /// Policies for what changes for good with this minor, so that no patch helps.
    pub changes: Vec<Hazard>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Hazard {
    pub id: &'static str,
    pub summary: &'static str,
    /// A policy's highest; none for an advisory.
    pub severity: Option<&'static str>,
    #[serde(serialize_with = "displayed")]
    pub affects: &'static Affects,
}

impl From<&'static Policy> for Hazard {
    fn from(Policy { id, summary, severity, affects, .. }: &'static Policy) -> Self {
        Hazard { id, summary, severity: Some(severity.name()), affects }
    }
}

impl From<&'static Advisory> for Hazard {
    fn from(Advisory { id, summary, affects, .. }: &'static Advisory) -> Self {
        Hazard { id, summary, severity: None, affects }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Regression {
    #[serde(flatten)]
    pub hazard: Hazard,
    /// The first patch of this minor that has it.
    pub since: String,
    pub fixed_in: Option<String>,
    /// The chosen patch has it.
    pub in_chosen: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub id: &'static str,
    pub summary: &'static str,
    pub affects: String,
    /// The tool or vendor without which it does not apply.
    pub only_with: Option<&'static str>,
    pub check: &'static str,
    pub sources: &'static [&'static str],
}

impl From<&Advisory> for Advice {
    fn from(&Advisory { id, summary, affects, only_with, check, sources, .. }: &Advisory) -> Self {
        Advice { id, summary, affects: affects.to_string(), only_with, check, sources }
    }
}

/// A hazard, and whether it is a bug, which a later version is meant to fix.
type Known = (Hazard, bool);

/// The settings with no patch chosen, to which every hazard of the path's minors applies.
pub fn with_any_patch(settings: &Settings) -> Settings {
    let mut open = settings.clone();
    open.upgrade.steps.iter_mut().for_each(|step| *step = Range::minor(step.from));
    open
}

pub fn plan(settings: &Settings) -> Plan {
    // Without objects, the moves follow from the settings and the distribution alone.
    let settings = &Survey::new(&Sightings::default(), settings, &Source::Nowhere).settings;
    let upgrade = &settings.upgrade;
    // A chosen patch may avoid a bug, which its step must list all the same.
    let open = with_any_patch(settings);
    let policies = POLICIES.iter().filter(|policy| open.runs(policy, &SUITE));
    let policies = policies.map(|&policy| (policy.into(), policy.is_bug));
    let bugs = ADVISORIES.iter().filter(|advisory| advisory.is_bug).map(|bug| (bug.into(), true));
    let known: Vec<Known> = policies.chain(bugs).collect();

    let of_stated_add_on = |Hazard { severity, affects, .. }: &Hazard| {
        let stated = affects.parts().iter().any(|(component, _)| upgrade.has(*component));
        severity.is_some() && stated && upgrade.reaches(affects)
    };
    let met = ADVISORIES.iter().filter(|advisory| upgrade.reaches(&advisory.affects));
    let crossed = FROM_GUIDES.iter().filter(|advisory| advisory.crossed_by(upgrade).is_some());
    Plan {
        schema: SCHEMA,
        upgrade: UpgradePath::of(upgrade),
        steps: upgrade.steps.iter().map(|&versions| step(versions, upgrade, &known)).collect(),
        add_ons: known.iter().map(|(hazard, _)| *hazard).filter(of_stated_add_on).collect(),
        advisories: met.chain(crossed).map(Advice::from).collect(),
    }
}

/// Those of Kubernetes' own components, which follow the path.
pub fn kubernetes_ranges(affects: &Affects) -> Vec<Range> {
    let parts = affects.parts().into_iter().filter(|(component, _)| !component.is_add_on());
    parts.flat_map(|(_, ranges)| ranges.iter().copied()).collect()
}

fn step(versions: Range, upgrade: &Upgrade, known: &[Known]) -> Step {
    let minor = Range::minor(versions.from);
    let chosen = Some(versions.from).filter(|patch| versions.until == patch.next_patch());
    let alone = Upgrade { steps: vec![minor], assumed: false, ..upgrade.clone() };
    let (mut regressions, mut changes) = (Vec::new(), Vec::new());
    let mut recommended = upgrade.today().max(minor.from);
    for &(hazard @ Hazard { affects, .. }, is_bug) in known {
        let mut ranges = kubernetes_ranges(affects);
        ranges.retain(|range| range.overlaps(minor));
        let since = ranges.iter().map(|range| range.from).min();
        let (Some(since), Some(until)) = (since, ranges.iter().map(|range| range.until).max())
        else {
            continue;
        };
        let elsewhere = matches!(affects, Affects::AtTarget(_)) && versions != upgrade.target();
        if elsewhere || !alone.reaches(affects) {
            continue;
        }
        if is_bug {
            let fixed_in = Some(until).filter(|&until| minor.contains(until));
            recommended = recommended.max(fixed_in.unwrap_or(recommended));
            regressions.push(Regression {
                hazard,
                since: since.max(minor.from).to_string(),
                fixed_in: fixed_in.map(|patch| patch.to_string()),
                in_chosen: chosen
                    .is_some_and(|patch| ranges.iter().any(|range| range.contains(patch))),
            });
        } else if minor.contains(since) && since > upgrade.today() {
            changes.push(hazard);
        }
    }
    let all_fixed = regressions.iter().all(|regression| regression.fixed_in.is_some());
    Step {
        minor: minor.to_string(),
        chosen: chosen.map(|patch| patch.to_string()),
        lowest_safe_patch: all_fixed.then(|| recommended.to_string()),
        recommended_patch: recommended.to_string(),
        provisional: minor.from > releases::NEWEST_SETTLED,
        regressions,
        changes,
    }
}
