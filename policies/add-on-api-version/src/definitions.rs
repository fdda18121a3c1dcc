//! The checks of a CustomResourceDefinition itself.

use daymark_add_ons::AddOn;
use daymark_add_ons::changes::{Change, Context};
use daymark_shim::prelude::*;

use crate::table::Crd;

/// An add-on's release needs this version of a CRD that another project ships.
struct Need {
    change: Change,
    version: &'static str,
}

static NEEDS: &[Need] = include!(concat!(env!("OUT_DIR"), "/needs.rs"));

pub fn check(definition: &Object, report: &mut Reporter) {
    let crd = Crd::named(definition.name());
    if let Some(crd) = crd {
        check_stored_versions(definition, crd, report);
    }
    let needs = NEEDS.iter().filter(|need| need.change.names.contains(&definition.name()));
    let mut missing = Vec::new();
    // Of the releases that need one version, the first says it all.
    for need in needs {
        let cause = (need.change.add_on, need.version);
        if !missing.contains(&cause) && is_unmet(need, definition, crd, report) {
            need.change.report(definition.at("spec.versions"), Context::PLAIN, report);
            missing.push(cause);
        }
    }
}

fn check_stored_versions(definition: &Object, crd: &Crd, report: &mut Reporter) {
    // The CRD of a kind that upstream gives up stays in the cluster as it is.
    if crd.last_version().is_some() {
        return;
    }
    let name = AddOn::of(crd.add_on).name;
    for stored in definition.at("status.storedVersions").items() {
        let Some(version) = crd.version(stored.text()) else { continue };
        let is_reached = |&release: &Version| report.reaches(&Affects::since(crd.add_on, release));
        let (release, fate, severity) = match (version.dropped.filter(is_reached), version.until) {
            (Some(release), _) => {
                (release, "drops, so the API server refuses its CRD", Severity::Breaking)
            }
            (None, Some(release)) => (release, "no longer serves", Severity::Risk),
            (None, None) => continue,
        };
        let (version, first) = (version.name, release.short());
        report
            .at(stored, format!("objects may still be stored as {version}, which {name} {first} {fate}"))
            .remedy("write each object again in the storage version, then take this one out of the list")
            .at_most(severity)
            .since(crd.add_on, release);
    }
}

fn is_unmet(need: &Need, definition: &Object, crd: Option<&Crd>, report: &Reporter) -> bool {
    let serves_it =
        |version: Field| version.get("name").is(need.version) && version.get("served").is_true();
    if !need.change.is_met(None, report) || definition.at("spec.versions").items().any(serves_it) {
        return false;
    }
    // The user may be upgrading the CRDs too.
    let comes_with_the_upgrade = crd.is_some_and(|crd| {
        let planned = report.add_on(crd.add_on).filter(|planned| planned.moves());
        let target = planned.and_then(|planned| planned.target.releases());
        let version = crd.version(need.version);
        target.zip(version).is_some_and(|(target, version)| version.is_served_by(target.from))
    });
    !comes_with_the_upgrade
}
