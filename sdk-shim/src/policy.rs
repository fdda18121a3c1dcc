use crate::diagnostic::Severity;
use crate::kind_index::KindIndex;
use crate::kinds::Kind;
use crate::lookups::Read;
use crate::object::Object;
use crate::options::PolicyOption;
use crate::reporter::Reporter;
use crate::versions::{Affects, Component};

/// One hazard. Metadata, webhook rules and the catalogue are all generated from this.
pub struct Policy {
    pub id: &'static str,
    /// What goes wrong, in one line.
    pub summary: &'static str,
    /// The highest that a finding can have.
    pub severity: Severity,
    /// The check runs when the upgrade reaches these versions, and findings have them by default.
    pub affects: Affects,
    /// A fault of Kubernetes that a later patch or minor fixes, and not a change that is meant to last.
    /// A plan counts bugs towards the lowest safe patch.
    pub is_bug: bool,
    /// Run the check on every upgrade, because some findings name versions of their own.
    pub runs_in_all_versions: bool,
    /// The check reads the add-ons' tables, and has nothing to find until some target release is known.
    pub needs_add_on_target: bool,
    pub watches: &'static [&'static Kind],
    /// The other objects that the check may ask for.
    pub reads: &'static [&'static Read],
    pub options: &'static [&'static PolicyOption],
    pub opt_in: OptIn,
    /// What to do, for a finding that gives no remedy of its own. Safe patches are added to it.
    pub remedy: &'static str,
    pub check: fn(&Object, &mut Reporter),
}

/// What switches on a policy that would be noise for most clusters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptIn {
    No,
    /// Only `enable`.
    ByName,
    /// `enable`, or one of these add-ons, whether the settings state it or a scan finds it.
    With(&'static [Component]),
}

impl OptIn {
    pub fn add_ons(self) -> &'static [Component] {
        match self {
            OptIn::With(add_ons) => add_ons,
            OptIn::No | OptIn::ByName => &[],
        }
    }
}

impl Policy {
    /// For `..Policy::DEFAULTS`.
    pub const DEFAULTS: Policy = Policy {
        id: "",
        summary: "",
        severity: Severity::Notice,
        affects: Affects::Always,
        is_bug: false,
        runs_in_all_versions: false,
        needs_add_on_target: false,
        watches: &[],
        reads: &[],
        options: &[],
        opt_in: OptIn::No,
        remedy: "",
        check: |_, _| {},
    };

    #[inline(always)]
    pub fn watches(&self, object: &Object) -> bool {
        self.watches.iter().any(|kind| object.is(kind))
    }
}

/// The policies of one module or program.
pub struct Suite {
    pub policies: &'static [&'static Policy],
    /// Calls the `check` of the policy at that position by its name. A fresh instance calls the host
    /// for each function that it first reaches through a pointer.
    pub run_check: fn(usize, &Object, &mut Reporter),
    pub by_kind: KindIndex,
    /// A policy's own module: it is never opt-in, and reads what it declares.
    pub alone: bool,
    /// Every id in Daymark, so that all modules accept the same settings.
    pub known_ids: &'static [&'static str],
    /// Every kind that some policy looks up; a name may come twice.
    pub known_lookups: &'static [&'static str],
}
