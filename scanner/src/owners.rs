//! Who owns an object, and which findings are only an echo of the owner's.

use std::collections::HashMap;

use daymark_shim::finding::Severity;
use daymark_shim::kinds::{self, Kind};
use daymark_shim::lookups::{Lookups, Read};
use daymark_shim::object::Object;
use daymark_shim::text::printable;

use crate::findings::{Manager, Site, Workload};
use crate::identity;

const FIELDS: &[&str] = &["metadata.ownerReferences", "metadata.labels", "metadata.annotations"];

const fn owner(kind: &'static Kind) -> Read {
    Read::named(kind, FIELDS)
}

/// The lookups that lead from a Pod to its workload.
pub static READS: [Read; 7] = [
    owner(&kinds::REPLICA_SET),
    owner(&kinds::JOB),
    owner(&kinds::REPLICATION_CONTROLLER),
    owner(&kinds::DEPLOYMENT),
    owner(&kinds::STATEFUL_SET),
    owner(&kinds::DAEMON_SET),
    owner(&kinds::CRON_JOB),
];

const HELM_RELEASE: &str = "meta.helm.sh/release-name";

pub fn controller(object: &Object) -> Option<Workload> {
    let owner = object.controller();
    let text = |key| printable(owner.get(key).text().into());
    owner.exists().then(|| Workload { kind: text("kind"), name: text("name") })
}

/// The outermost tool, since Flux and Argo CD install charts themselves.
pub fn manager(object: &Object) -> Option<Manager> {
    let named = |kind, namespace: Option<&str>, name: &str| {
        let name = namespace.map_or(name.into(), |namespace| format!("{namespace}/{name}"));
        Some(Manager { kind, name: printable(name) })
    };
    let flux = |kind, group: &str| {
        let label = |key| object.label(&format!("{group}.toolkit.fluxcd.io/{key}")).str();
        named(kind, label("namespace"), label("name")?)
    };
    let argo = || {
        let tracked = object.annotation("argocd.argoproj.io/tracking-id").str();
        let name = tracked.and_then(|id| id.split(':').next());
        named(
            "Argo CD application",
            None,
            name.or(object.label("argocd.argoproj.io/instance").str())?,
        )
    };
    let helm = || {
        let by_helm = object.label("app.kubernetes.io/managed-by").is("Helm");
        let instance = object.label("app.kubernetes.io/instance").str().filter(|_| by_helm);
        let name = object.annotation(HELM_RELEASE).str().or(instance)?;
        named("Helm release", object.annotation("meta.helm.sh/release-namespace").str(), name)
    };
    flux("Flux HelmRelease", "helm")
        .or_else(|| flux("Flux Kustomization", "kustomize"))
        .or_else(argo)
        .or_else(helm)
}

/// The site with its topmost controller, as far as the lookups can follow.
pub fn climb(site: &Site, lookups: &dyn Lookups) -> Site {
    let mut site = site.clone();
    // References can form a circle.
    for _ in 0..4 {
        let Some(workload) = &site.workload else { break };
        let Some(read) = READS.iter().find(|read| read.kind.name == workload.kind) else { break };
        let Ok(Some(owner)) = lookups.get(read, &site.namespace, &workload.name) else { break };
        site.managed_by = manager(&owner.object()).or(site.managed_by);
        let Some(next) = controller(&owner.object()) else { break };
        site.workload = Some(next);
    }
    site
}

/// A finding is dropped only for one of a higher rank, so no circle of owners can hide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// In a Helm release; its owner is the object that Helm made from it.
    Stored,
    Leaf,
    Middle,
    Owned,
    Top,
}

impl Rank {
    pub fn of_kind(kind: &str) -> Self {
        match kind {
            "Pod" | "EndpointSlice" => Rank::Leaf,
            "ReplicaSet" | "Job" | "ReplicationController" => Rank::Middle,
            _ => Rank::Owned,
        }
    }

    pub fn of(object: &Object) -> Self {
        match Rank::of_kind(object.kind()) {
            Rank::Owned if !object.controller().exists() => Rank::Top,
            rank => rank,
        }
    }
}

/// Whether anything can echo the object's findings. Remembering every Pod's would cost memory.
pub fn can_be_echoed(object: &Object) -> bool {
    Rank::of(object) > Rank::Leaf || object.annotation(HELM_RELEASE).exists()
}

/// A finding, as an object has it or expects its owner to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    /// By its value and by its message: defaults can change the one, and the kind the other.
    keys: [u64; 2],
    severity: Severity,
    rank: Rank,
}

impl Mark {
    pub fn new(object: u64, traits: [u64; 2], severity: Severity, rank: Rank) -> Self {
        Mark { keys: traits.map(|key| identity::mix(object ^ key, [])), severity, rank }
    }
}

/// The findings that owners have.
#[derive(Default)]
pub struct Marks(HashMap<u64, (Rank, Severity)>);

impl Marks {
    pub fn add(&mut self, marks: impl IntoIterator<Item = Mark>) {
        for Mark { keys, severity, rank } in marks {
            for key in keys {
                let known = self.0.entry(key).or_insert((rank, severity));
                *known = (rank, severity).max(*known);
            }
        }
    }

    pub fn cover(&self, mark: &Mark) -> bool {
        let mut owners = mark.keys.iter().filter_map(|key| self.0.get(key));
        owners.any(|&(rank, severity)| rank > mark.rank && severity >= mark.severity)
    }
}
