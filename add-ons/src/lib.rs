//! What Daymark knows of each add-on, from `data/add-ons/`, and what the policies on add-ons share.
//!
//! | Module | Answers |
//! |---|---|
//! | [`recognition`] | Which add-on, and which release, is this object? |
//! | [`support`] | Does that release suit this Kubernetes version? |
//! | [`moves`] | Which release will it have after the upgrade, and where must it stop on the way? |
//! | [`changes`] | Does an item of an upgrade guide show in these settings? |
//! | [`narrowings`] | Does a newer schema refuse this value? |

pub mod changes;
pub mod charts;
pub mod containers;
mod distributions;
pub mod moves;
pub mod narrowings;
mod paths;
pub mod recognition;
pub mod settings;
pub mod support;

use changes::Change;
use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{Component, Range, Version};
use support::{Failure, Promise, Support};

/// `docs/add-on-data.md` explains the members.
pub struct AddOn {
    pub component: Component,
    /// As upstream spells it.
    pub name: &'static str,
    pub read_up_to: &'static str,
    /// The newest Kubernetes minor of which its table can speak.
    pub newest_kubernetes: Version,
    /// False for one that only a policy of its own knows, so that its release decides nothing more.
    pub has_tables: bool,
    promise: Promise,
    pub images: &'static [Artifact],
    look_alikes: &'static [&'static str],
    pub charts: &'static [Artifact],
    runtime: Option<&'static str>,
    runs_as_cron_job: bool,
    groups: &'static [&'static str],
    crd_version_keys: &'static [&'static str],
    minors_at_once: Option<u16>,
    refuses_skips: bool,
    stops: &'static [Version],
    /// Oldest first.
    support: &'static [Support],
    failures: &'static [Failure],
    /// The releases that upstream took back, or warns against.
    pub withdrawn: &'static [Change],
}

/// An image or a chart.
pub struct Artifact {
    pub name: &'static str,
    /// Oldest first. Empty where its version is the add-on's release.
    own_numbers: &'static [OwnNumber],
}

struct OwnNumber {
    version: Version,
    release: Version,
}

/// In the order of [`Component::ADD_ON_IDS`].
pub static ADD_ONS: &[AddOn] = include!(concat!(env!("OUT_DIR"), "/add-ons.rs"));

impl AddOn {
    /// Panics for one of Kubernetes' own components.
    pub fn of(component: Component) -> &'static AddOn {
        match component {
            Component::AddOn(position) => &ADD_ONS[usize::from(position)],
            _ => unreachable!("only an add-on has a folder in data/add-ons"),
        }
    }
}

impl Artifact {
    /// The add-on's release behind this version. `None` outside the versions that the table lists.
    fn release_of(&self, version: Version) -> Option<Version> {
        let Some(newest) = self.own_numbers.last() else { return Some(version) };
        let row = self.own_numbers.iter().rfind(|row| row.version <= version)?;
        (version < newest.version.next_minor()).then_some(row.release)
    }
}
