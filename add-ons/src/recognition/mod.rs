//! Which add-on an object shows, and in which release.

mod images;

use daymark_shim::prelude::*;
use daymark_shim::versions::{Target, Upgrade};
pub use daymark_shim::view::placeholders::literal;
pub(crate) use images::find as find_image;
pub use images::{OwnContainer, own_containers};

use crate::{ADD_ONS, AddOn, charts};

/// The kinds in which an add-on runs. A Job only borrows its image for a chore, as do most CronJobs.
pub const RUNNING: &[&Kind] =
    &[&kinds::POD, &kinds::DEPLOYMENT, &kinds::DAEMON_SET, &kinds::STATEFUL_SET, &kinds::CRON_JOB];

/// Every kind that [`sightings`] reads.
pub const KINDS: &[&Kind] = kinds::all![
    RUNNING,
    &[&kinds::NODE, &kinds::CUSTOM_RESOURCE_DEFINITION],
    charts::WITH_VERSIONS
];

#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    pub add_on: &'static AddOn,
    /// `None` if it cannot be told, as from a digest or a range of chart versions.
    pub release: Option<Version>,
    pub evidence: Evidence,
    /// What states the release, or would.
    pub field: Field<'a>,
    /// It is the add-on's main workload or chart, and not one of its other parts.
    pub is_main: bool,
    /// It looks like the copy that k3s or RKE2 installs.
    pub is_bundled: bool,
    /// The image has numbers of its own, and later patches of the add-on may ship it too.
    pub may_be_newer: bool,
}

/// From the firmest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// A container's image, or a Node's runtime.
    Running,
    Chart,
    /// CRDs are often installed apart, and left behind.
    Crds,
}

/// Allocates nothing for an object that shows no add-on, as nearly all do.
pub fn sightings<'a>(object: &Object<'a>) -> Vec<Sighting<'a>> {
    if object.pod_spec().exists() {
        own_containers(object).iter().map(OwnContainer::sighting).collect()
    } else if object.is(&kinds::NODE) {
        Vec::from_iter(of_node(object))
    } else if object.is(&kinds::CUSTOM_RESOURCE_DEFINITION) {
        Vec::from_iter(of_crd(object))
    } else if (object.group(), object.kind()) == ("monitoring.coreos.com", "Prometheus") {
        // The operator's resource names the image before any Pod exists.
        Vec::from_iter(images::of_reference(object, object.at("spec.image")))
    } else {
        charts::used_by(object).iter().filter_map(|chart| chart.sighting(object)).collect()
    }
}

/// Like [`sightings`], but two containers of one add-on are one installation.
pub fn installations<'a>(object: &Object<'a>) -> Vec<Sighting<'a>> {
    let mut sightings = sightings(object);
    sightings.dedup_by_key(|sighting| sighting.add_on.component);
    sightings
}

impl<'a> Sighting<'a> {
    pub(crate) fn new(
        add_on: &'static AddOn,
        release: Option<Version>,
        evidence: Evidence,
        field: Field<'a>,
    ) -> Self {
        let (is_main, is_bundled, may_be_newer) = (false, false, false);
        Sighting { add_on, release, evidence, field, is_main, is_bundled, may_be_newer }
    }

    /// Whether the upgrade of k3s or RKE2 replaces it, so that the user has nothing to edit.
    pub fn is_upgraded_by_distribution(&self, upgrade: &Upgrade) -> bool {
        self.is_bundled && upgrade.distribution.is_some()
    }

    /// Whether a finding about the add-on's release belongs here. CRDs that lag behind the
    /// add-on's workloads say nothing of what runs.
    pub fn speaks_for_the_add_on(&self, report: &Reporter) -> bool {
        let known = report.add_on(self.add_on.component);
        let is_outdated = self.evidence == Evidence::Crds
            && known.and_then(|known| known.current).is_some_and(|it| Some(it) != self.release);
        let is_declared_absent = known.is_some_and(|known| known.target == Target::NotInstalled);
        !(is_outdated || is_declared_absent || self.is_upgraded_by_distribution(report.upgrade()))
    }

    /// CRDs may have outlived their controller, unless the add-on is nothing but CRDs.
    pub fn highest_severity(&self) -> Severity {
        let is_indirect = self.evidence == Evidence::Crds && !self.add_on.images.is_empty();
        if is_indirect { Severity::Risk } else { Severity::Breaking }
    }
}

fn of_node<'a>(node: &Object<'a>) -> Option<Sighting<'a>> {
    let runtime = nodes::Runtime::of(node)?;
    let add_on = ADD_ONS.iter().find(|add_on| add_on.runtime == Some(runtime.name))?;
    let field = node.at("status.nodeInfo.containerRuntimeVersion");
    let sighting = Sighting::new(add_on, Some(runtime.version), Evidence::Running, field);
    Some(Sighting { is_bundled: mentions(field.text(), "-k3s"), ..sighting })
}

/// A CRD that states no release proves nothing: providers and other charts install copies of them.
fn of_crd<'a>(crd: &Object<'a>) -> Option<Sighting<'a>> {
    let (_, group) = crd.name().split_once('.')?;
    let add_on = ADD_ONS.iter().find(|add_on| add_on.groups.contains(&group))?;
    let mut fields =
        add_on.crd_version_keys.iter().map(|key| crd.label(key).or(crd.annotation(key)));
    let field = fields.find(|field| field.exists())?;
    let release = Version::leading(literal(field))?;
    // A label that every chart sets may hold the version of some chart that wraps the CRDs.
    let is_common_label = field.key() == "app.kubernetes.io/version";
    if is_common_label && !add_on.has_minor_of(release) {
        return None;
    }
    Some(Sighting::new(add_on, Some(release), Evidence::Crds, field))
}

impl AddOn {
    /// Whether one of the add-on's own charts made the object, so that its upgrade writes it anew.
    pub fn is_chart_of(&self, object: &Object) -> bool {
        // Some charts, such as Cilium's, leave their name out of the labels.
        let label = |key| literal(object.label(key));
        if label("app.kubernetes.io/managed-by") == "Helm"
            && label("app.kubernetes.io/part-of") == self.component.name()
        {
            return true;
        }
        let label = literal(object.label("helm.sh/chart").or(object.label("chart")));
        let label = label.strip_prefix("rke2-").unwrap_or(label);
        self.charts.iter().any(|chart| {
            let version = label.strip_prefix(chart.name).and_then(|rest| rest.strip_prefix('-'));
            version.and_then(Version::leading).is_some()
        })
    }
}

/// Whether Helm or an operator writes this part of an add-on. What it holds may then come from the
/// old release's templates, and be gone with the upgrade.
pub fn is_generated(part: &Object) -> bool {
    literal(part.label("app.kubernetes.io/managed-by")) == "Helm"
        || part.label("helm.sh/chart").exists()
        || part.label("eks.amazonaws.com/component").exists()
        || part.label("addonmanager.kubernetes.io/mode").exists()
        || part.controller().exists()
}
