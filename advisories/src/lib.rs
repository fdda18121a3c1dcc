//! Hazards that no object shows, so that no policy can check them. `daymark plan` and the
//! catalogue list them.

mod add_ons;
mod bugs;
mod changes;
mod features;

use daymark_shim::lists::{concat, count};
use daymark_shim::versions::Affects;

#[derive(Clone, Copy, Debug)]
pub struct Advisory {
    /// Permanent, and never a policy's too.
    pub id: &'static str,
    /// What happens, in one line.
    pub summary: &'static str,
    /// For a bug, the versions that have it. For a change in Kubernetes, the minor that brings it,
    /// so that only an upgrade through that minor meets it.
    pub affects: Affects,
    /// A bug counts towards the lowest safe patch.
    pub is_bug: bool,
    /// The tool or vendor that it is about, where `components` has no name for that.
    pub only_with: Option<&'static str>,
    /// What to look at or do, in whole sentences.
    pub check: &'static str,
    /// URLs.
    pub sources: &'static [&'static str],
}

/// For `..CHANGE`.
const CHANGE: Advisory = Advisory {
    id: "",
    summary: "",
    affects: Affects::Always,
    is_bug: false,
    only_with: None,
    check: "",
    sources: &[],
};

const BUG: Advisory = Advisory { is_bug: true, ..CHANGE };

macro_rules! changelog {
    ($minor:literal) => {
        concat!(
            "https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-",
            $minor,
            ".md"
        )
    };
}

macro_rules! release_notes {
    ($minor:literal) => {
        concat!(
            "https://github.com/kubernetes/sig-release/blob/master/releases/release-",
            $minor,
            "/release-notes/release-notes-draft.md"
        )
    };
}

macro_rules! kep {
    ($folder:literal) => {
        concat!("https://github.com/kubernetes/enhancements/tree/master/keps/", $folder)
    };
}

use {changelog, kep, release_notes};

pub static ADVISORIES: &[Advisory] = &concat::<_, { count(GROUPS) }>(GROUPS);

const GROUPS: &[&[Advisory]] = &[bugs::ALL, changes::ALL, features::ALL, add_ons::ALL];

pub fn find(id: &str) -> Option<&'static Advisory> {
    ADVISORIES.iter().find(|advisory| advisory.id == id)
}
