//! Hazards that no object shows, so that no policy can check them. They are written in
//! `data/advisories.toml`, which explains the members, and in each add-on's `changes.toml`.

use daymark_shim::diagnostic::Severity;
use daymark_shim::versions::{AddOnUpgrade, Affects, Component, Range, Upgrade, Version};

#[derive(Clone, Copy, Debug)]
pub struct Advisory {
    pub id: &'static str,
    pub summary: &'static str,
    pub affects: Affects,
    pub is_bug: bool,
    /// What it weighs in a scan whose add-on moves into its releases.
    pub severity: Severity,
    pub only_with: Option<&'static str>,
    pub check: &'static str,
    pub sources: &'static [&'static str],
}

pub static ADVISORIES: &[Advisory] = include!(concat!(env!("OUT_DIR"), "/general.rs"));

/// From the add-ons' upgrade guides. Each is given only to those who cross its release.
pub static FROM_GUIDES: &[Advisory] = include!(concat!(env!("OUT_DIR"), "/from-guides.rs"));

pub fn all() -> impl Iterator<Item = &'static Advisory> + Clone {
    ADVISORIES.iter().chain(FROM_GUIDES)
}

impl Advisory {
    /// The add-on that moves into the advisory's releases.
    pub fn crossed_by<'u>(&self, upgrade: &'u Upgrade) -> Option<&'u AddOnUpgrade> {
        let Affects::In(component, releases) = self.affects else { return None };
        upgrade.add_on(component).filter(|add_on| add_on.crosses(releases))
    }
}
