use daymark_shim::prelude::*;
use storage::Migration;

pub static POLICY: Policy = Policy {
    id: "in-tree-volume-needs-csi",
    summary: "A built-in cloud volume now needs a CSI driver, and hangs without it",
    severity: Severity::Breaking,
    affects: affected!(Kubernetes: "1.21"..),
    watches: storage::PLUGIN_USERS,
    reads: &[&DRIVER],
    remedy: "install that driver before you upgrade",
    check,
    ..Policy::DEFAULTS
};

static DRIVER: Read = Read::named(&kinds::CSI_DRIVER, &["metadata.name"]);

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::STORAGE_CLASS) {
        let provisioner = object.get("provisioner");
        check_driver(provisioner, Migration::of_provisioner(provisioner.text()), report);
    }
    for source in storage::sources(object) {
        check_driver(source, Migration::of_source(source), report);
    }
}

fn check_driver(field: Field, migration: Option<&Migration>, report: &mut Reporter) {
    let Some(&Migration { driver, since, locked, .. }) = migration else { return };
    if !report.reaches(&Affects::since(Component::Kubernetes, since)) {
        return;
    }
    let needs = format!("from {since:#} this volume type needs the CSI driver {driver}");
    let finding = match report.get_in(&DRIVER, "", driver) {
        Answer::Found(_) => return,
        Answer::Absent => report.at(field, format!("{needs}, which is not installed")),
        // A cluster that is past the change has the driver, or has already noticed.
        Answer::CannotTell => {
            let is_past = report.upgrade().today() >= locked;
            report
                .at(field, needs)
                .remedy("check that the cluster has that driver")
                .at_most(if is_past { Severity::Notice } else { Severity::Risk })
        }
    };
    finding.about(driver).since(Component::Kubernetes, since);
}
