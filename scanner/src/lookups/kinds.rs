//! The kinds that a scan may look up, and the fields that it keeps of their objects.

use daymark_bundle::{POLICIES, SUITE};
use daymark_shim::kinds::{self, Kind};
use daymark_shim::lookups::{Read, Scope, Stored, Unanswered};
use daymark_shim::object::Object;
use daymark_shim::policy::Policy;

use crate::Settings;
use crate::checking::owners;

/// All that the running policies declare of one kind.
pub struct LookedUpKind {
    pub kind: &'static Kind,
    fields: Vec<&'static str>,
    pub scopes: Vec<Scope>,
    /// It serves to name a finding's workload, not a check. A kind can be here for both.
    pub is_for_owners: bool,
}

impl LookedUpKind {
    pub fn keep(&self, object: &Object) -> Stored {
        Stored::keep(object.root(), self.kind, &self.fields)
    }

    fn serves(&self, read: &Read) -> bool {
        self.kind == read.kind && self.is_for_owners == is_for_owners(read)
    }
}

fn is_for_owners(read: &Read) -> bool {
    owners::READS.iter().any(|own| std::ptr::eq(own, read))
}

/// A position in [`LookedUpKinds`].
pub type KindPosition = usize;

pub struct LookedUpKinds(Vec<LookedUpKind>);

impl LookedUpKinds {
    pub fn new(settings: &Settings) -> Self {
        // The survey may yet find the add-on that switches a policy on.
        let may_run = |policy: &&&Policy| {
            let may_be_opted_in =
                !policy.opt_in.add_ons().is_empty() && !settings.disable.contains(&policy.id);
            settings.runs(policy, &SUITE) || may_be_opted_in
        };
        let running = POLICIES.iter().filter(may_run);
        let mut kinds: Vec<LookedUpKind> = Vec::new();
        for read in running.flat_map(|policy| policy.reads.iter().copied()).chain(&owners::READS) {
            let entry = match kinds.iter().position(|entry| entry.serves(read)) {
                Some(index) => &mut kinds[index],
                None => kinds.push_mut(LookedUpKind {
                    kind: read.kind,
                    fields: Vec::new(),
                    scopes: Vec::new(),
                    is_for_owners: is_for_owners(read),
                }),
            };
            add_new(&mut entry.fields, read.fields);
            add_new(&mut entry.scopes, &[read.scope]);
        }
        LookedUpKinds(kinds)
    }

    pub fn index_of(&self, read: &Read) -> Result<KindPosition, Unanswered> {
        let index = self.0.iter().position(|entry| entry.serves(read));
        index.ok_or(Unanswered::Failed("the policy does not declare that lookup"))
    }

    /// The entries that this object belongs to.
    pub fn indices_for(&self, object: &Object) -> impl Iterator<Item = KindPosition> {
        (0..self.0.len()).filter(|&index| object.is(self.0[index].kind))
    }
}

impl std::ops::Index<KindPosition> for LookedUpKinds {
    type Output = LookedUpKind;

    fn index(&self, index: KindPosition) -> &LookedUpKind {
        &self.0[index]
    }
}

fn add_new<T: Copy + PartialEq>(known: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !known.contains(item) {
            known.push(*item);
        }
    }
}

/// Objects of up to a megabyte each, which are worth keeping only once a check names them.
pub fn is_bulky(kind: &Kind) -> bool {
    [&kinds::SECRET, &kinds::CONFIG_MAP, &kinds::CUSTOM_RESOURCE_DEFINITION].contains(&kind)
}
