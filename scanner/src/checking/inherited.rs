//! A Pod inherits its Deployment's hazards, and one cause should give one finding. So an owned
//! object's finding is dropped if its owner has the same one. Objects come in any order, so the two
//! are compared by signature once all have been checked.

use std::collections::HashMap;

use daymark_shim::diagnostic::Severity;
use daymark_shim::object::Object;

use super::identity;
use super::owners::HELM_RELEASE;
use crate::report::findings::Finding;

/// How high an object stands in a chain of owners. A finding is dropped only for one of a higher
/// rank, so that no circle of owners can hide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A manifest in a Helm release. The object that Helm made from it counts as its owner.
    InRelease,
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

/// Whether anything can inherit the object's findings. Remembering every Pod's would cost memory.
pub fn can_pass_findings_on(object: &Object) -> bool {
    Rank::of(object) > Rank::Leaf || object.annotation(HELM_RELEASE).exists()
}

/// Stands for one finding in one object.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Signature {
    /// One hash from the offending value and one from the message. Either will do, since defaults
    /// can change the value on the way down, and the object's kind can change the message.
    hashes: [u64; 2],
    severity: Severity,
    rank: Rank,
}

impl Signature {
    pub fn new(object: u64, finding: [u64; 2], severity: Severity, rank: Rank) -> Self {
        Signature { hashes: finding.map(|hash| identity::mix(object ^ hash, [])), severity, rank }
    }
}

pub struct OwnedFinding {
    pub finding: Finding,
    /// What the same finding would look like in the owner.
    pub in_owner: Signature,
}

/// The findings of all objects that may own others.
#[derive(Default)]
pub struct OwnersFindings(HashMap<u64, (Rank, Severity)>);

impl OwnersFindings {
    pub fn add(&mut self, signatures: impl IntoIterator<Item = Signature>) {
        for Signature { hashes, severity, rank } in signatures {
            for hash in hashes {
                let known = self.0.entry(hash).or_insert((rank, severity));
                *known = (rank, severity).max(*known);
            }
        }
    }

    /// Whether the owner has that finding, and at least as severe.
    pub fn contain(&self, wanted: &Signature) -> bool {
        let mut candidates = wanted.hashes.iter().filter_map(|hash| self.0.get(hash));
        candidates.any(|&(rank, severity)| rank > wanted.rank && severity >= wanted.severity)
    }
}
