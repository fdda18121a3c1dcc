//! A finding as a check states it, before its versions are met with the upgrade.

use std::borrow::Cow;

use crate::digest;
use crate::finding::{Finding, Severity};
use crate::object::Object;
use crate::policy::Policy;
use crate::text::{and_list, printable};
use crate::versions::{Affects, Component, Exposure, Upgrade, Version, releases};
use crate::view::{Field, Location};

pub struct Draft {
    path: String,
    location: Location,
    message: String,
    remedy: Cow<'static, str>,
    severity: Severity,
    affects: Affects,
    value: u64,
}

impl Draft {
    pub(crate) fn new(policy: &Policy, object: &Object, field: Field, message: String) -> Self {
        Draft {
            path: object.path_of(field),
            location: field.location(),
            value: if field.exists() { field.digest() } else { digest::of_text(&message) },
            message,
            remedy: policy.remedy.into(),
            severity: policy.severity,
            affects: policy.affects,
        }
    }

    pub fn remedy(&mut self, remedy: impl Into<Cow<'static, str>>) -> &mut Self {
        self.remedy = remedy.into();
        self
    }

    /// For weaker evidence than the policy's severity needs.
    pub fn at_most(&mut self, severity: Severity) -> &mut Self {
        self.severity = self.severity.min(severity);
        self
    }

    /// This finding's own versions. It is dropped if the upgrade reaches none of them.
    pub fn during(&mut self, affects: Affects) -> &mut Self {
        self.affects = affects;
        self
    }

    /// The finding holds from this minor on; at most a risk while that release is only announced.
    pub fn since(&mut self, component: Component, first: Version) -> &mut Self {
        if !component.is_add_on() && first.minor_start() > releases::NEWEST_SETTLED {
            self.at_most(Severity::Risk);
            self.message += " (announced)";
        }
        self.during(Affects::since(component, first))
    }

    /// The offending value, where the field holds more than that. An update is not rejected for a
    /// value that the old object had too.
    pub fn about(&mut self, value: &str) -> &mut Self {
        self.value = digest::of_text(value);
        self
    }

    /// The line inside a string of many lines, counted from 0.
    pub fn on_line(&mut self, line: usize) -> &mut Self {
        self.location.inner_line.get_or_insert(line as u32);
        self
    }

    /// `None` if the upgrade meets none of its versions.
    pub(crate) fn resolve(self, policy: &'static str, upgrade: &Upgrade) -> Option<Finding> {
        let exposure = upgrade.exposure(&self.affects)?;
        let limit = if exposure.certain { Severity::Breaking } else { Severity::Risk };
        Some(Finding {
            policy,
            severity: self.severity.min(limit),
            path: printable(self.path),
            location: self.location,
            message: printable(self.message),
            remedy: printable(full_remedy(self.remedy, &self.affects, &exposure)),
            affects: self.affects,
            safe_patches: if exposure.avoidable { exposure.safe_patches } else { Vec::new() },
            value: self.value,
        })
    }
}

/// Adds what the versions say: the patches that avoid the hazard, or the add-on that decides.
fn full_remedy(remedy: Cow<str>, affects: &Affects, exposure: &Exposure) -> String {
    if let Some(component) = exposure.unstated {
        return format!("{remedy} (affects {affects}; state your {component} version)");
    }
    let Some((component, _)) = exposure.safe_patches.first() else { return remedy.into() };
    let patches = and_list(exposure.safe_patches.iter().map(|(_, patch)| format!("{patch}+")));
    match (exposure.avoidable, remedy.is_empty()) {
        (true, true) => format!("use {component} {patches}"),
        (true, false) => format!("use {component} {patches}, or {remedy}"),
        (false, _) => format!("{remedy} (fixed in {patches}, but not in every minor on the way)"),
    }
}
