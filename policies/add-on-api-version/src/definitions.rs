//! The checks of a CustomResourceDefinition itself.

use daymark_add_ons::changes::{Change, Context};
use daymark_add_ons::{AddOn, recognition};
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
        check_storage_version(definition, crd, report);
    }
    let needs = NEEDS.iter().filter(|need| need.change.names.contains(&definition.name()));
    let mut missing = Vec::new();
    // Of the releases that need one version, the first says it all.
    for need in needs {
        let cause = (need.change.add_on, need.version);
        if !missing.contains(&cause) && is_unmet(need, definition, crd, report) {
            let is_its_own = crd.is_some_and(|crd| crd.add_on == need.change.add_on);
            let is_generated = is_its_own && recognition::is_generated(definition);
            let context = Context { is_generated, ..Context::PLAIN };
            need.change.report(definition.at("spec.versions"), context, report);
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

/// A controller reads its kinds in their storage version, and does not start if the CRD lacks it.
fn check_storage_version(definition: &Object, crd: &Crd, report: &mut Reporter) {
    let add_on = AddOn::of(crd.add_on);
    let versions = definition.at("spec.versions");
    // A chart upgrades the CRDs in its templates, and labels them. It never touches those in `crds/`.
    if add_on.images.is_empty() || versions.is_empty() || recognition::is_generated(definition) {
        return;
    }
    let planned = report.add_on(crd.add_on).filter(|planned| planned.moves());
    let target = planned.and_then(|planned| planned.target.releases());
    if let Some((version, since)) = target.and_then(|target| crd.storage_version(target.from))
        && !serves(definition, version.name)
    {
        let (name, first) = (add_on.name, since.short());
        report
            .at(
                versions,
                format!("{name} {first} needs {}, which this CRD does not serve", version.name),
            )
            .about(version.name)
            .remedy("apply the new release's CRDs before its controllers")
            .at_most(Severity::Risk)
            .since(crd.add_on, since)
            .as_fallback();
    }
}

fn serves(definition: &Object, name: &str) -> bool {
    let mut versions = definition.at("spec.versions").items();
    versions.any(|version| version.get("name").is(name) && version.get("served").is_true())
}

fn is_unmet(need: &Need, definition: &Object, crd: Option<&Crd>, report: &Reporter) -> bool {
    if !need.change.is_met(None, report) || serves(definition, need.version) {
        return false;
    }
    // The user may be upgrading the CRDs too.
    let of_another_add_on = crd.filter(|crd| crd.add_on != need.change.add_on);
    let comes_with_the_upgrade = of_another_add_on.is_some_and(|crd| {
        let planned = report.add_on(crd.add_on).filter(|planned| planned.moves());
        let target = planned.and_then(|planned| planned.target.releases());
        let version = crd.version(need.version);
        target.zip(version).is_some_and(|(target, version)| version.is_served_by(target.from))
    });
    !comes_with_the_upgrade
}
