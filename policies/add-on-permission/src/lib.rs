mod roles;

use daymark_add_ons::changes::{self, Change, Context};
use daymark_add_ons::containers::Startup;
use daymark_add_ons::recognition::{self, OwnContainer};
use daymark_shim::prelude::*;
use roles::Roles;

pub static POLICY: Policy = Policy {
    id: "add-on-permission",
    summary: "The add-on's new release needs a permission that its roles do not grant",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: recognition::RUNNING,
    reads: &[
        &rbac::CLUSTER_ROLE_BINDINGS,
        &rbac::ROLE_BINDINGS,
        &roles::CLUSTER_ROLE,
        &roles::ROLE,
    ],
    check,
    ..Policy::DEFAULTS
};

/// From an upgrade guide, which says what happens without the permission.
struct Needed {
    image: Option<&'static str>,
    verbs: &'static [&'static str],
    /// Its names are `group/resource`.
    change: Change,
}

/// From `permissions.tsv`: upstream's own role gains it, perhaps for a feature that the user has off.
struct Gained {
    image: &'static str,
    /// `group/resource`
    resource: &'static str,
    /// With commas between them.
    verbs: &'static str,
    releases: Range,
}

static NEEDED: &[Needed] = include!(concat!(env!("OUT_DIR"), "/needed.rs"));
static GAINED: &[Gained] = include!(concat!(env!("OUT_DIR"), "/gained.rs"));

/// A message names so many resources, and counts the rest.
const RESOURCES_TO_NAME: usize = 2;

fn check(workload: &Object, report: &mut Reporter) {
    // Whatever made the workload is checked itself, or is an operator that brings the roles along.
    if workload.controller().exists() {
        return;
    }
    let mut own_containers = recognition::own_containers(workload);
    own_containers.dedup_by_key(|own| own.image);
    for own in own_containers {
        if !own.sighting().is_upgraded_by_distribution(report.upgrade()) {
            check_container(workload, &own, report);
        }
    }
}

fn check_container(workload: &Object, own: &OwnContainer, report: &mut Reporter) {
    let (add_on, release) = (own.sighting().add_on.component, own.sighting().release);
    let Some(planned) = changes::move_of(add_on, release, report) else { return };
    let flags = Startup::of_container(own.container).flags;
    let applies = |row: &&Needed| {
        let is_its_own = row.change.add_on == add_on && row.image.is_none_or(|it| it == own.image);
        is_its_own && row.change.is_met(release, report) && row.change.suits(&flags, "")
    };
    let needed: Vec<_> = NEEDED.iter().filter(applies).collect();
    let of_image = GAINED.iter().filter(|row| row.image == own.image);
    let gained: Vec<_> = of_image.filter(|row| planned.crosses(&[row.releases])).collect();
    if needed.is_empty() && gained.is_empty() {
        return;
    }

    let Some(roles) = Roles::of(workload, planned.current, report) else {
        // Nearly every release gains some permission, so that alone does not point to a hazard.
        if needed.is_empty() {
            report.settle();
        }
        return;
    };
    let account = workload.pod_spec().get("serviceAccountName");
    for row in needed {
        report_needed(row, &roles, account, report);
    }
    if !roles.come_with_the_release {
        report_gained(&gained, own, &roles, account, report);
    }
}

fn report_needed(row: &Needed, roles: &Roles, account: Field, report: &mut Reporter) {
    let is_lacking = |resource: &&str| row.verbs.iter().any(|verb| !roles.allow(resource, verb));
    if !row.change.names.iter().any(is_lacking) {
        return;
    }
    let (remedy, highest_severity) = match roles.come_with_the_release {
        true => (format!("upgrade {} together with the image", roles.names()), Severity::Notice),
        false => (
            format!("{} (it is bound to {})", row.change.remedy, roles.names()),
            Severity::Breaking,
        ),
    };
    row.change
        .report(account, Context { highest_severity, ..Context::PLAIN }, report)
        .remedy(remedy);
}

/// They are one finding, since one step mends them all.
fn report_gained(
    rows: &[&Gained],
    own: &OwnContainer,
    roles: &Roles,
    account: Field,
    report: &mut Reporter,
) {
    let is_lacking =
        |row: &&&Gained| row.verbs.split(',').any(|verb| !roles.allow(row.resource, verb));
    let mut lacking: Vec<_> = rows.iter().filter(is_lacking).collect();
    lacking.dedup_by_key(|row| row.resource);
    let Some(first) = lacking.iter().min_by_key(|row| row.releases.from) else { return };

    let describe =
        |row: &&&Gained| format!("{} on {}", row.verbs, row.resource.trim_start_matches('/'));
    let mut named: Vec<_> = lacking.iter().take(RESOURCES_TO_NAME).map(describe).collect();
    if lacking.len() > RESOURCES_TO_NAME {
        named.push(format!("{} more", lacking.len() - RESOURCES_TO_NAME));
    }
    let add_on = own.sighting().add_on;
    report
        .at(account, format!("the new {} may need {}", add_on.name, and_list(named)))
        .remedy(format!("compare {} with the new release's role", roles.names()))
        .about(own.image)
        .known_as(own.image)
        .at_most(Severity::Risk)
        .during(Affects::Within(add_on.component, first.releases));
}
