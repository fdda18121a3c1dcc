//! A finding as a check states it, before its versions are met with the upgrade.

use std::borrow::Cow;
use std::vec::Drain;

use crate::diagnostic::{Diagnostic, Severity};
use crate::digest;
use crate::identity::Identity;
use crate::object::Object;
use crate::policy::Policy;
use crate::text::{and_list, printable};
use crate::versions::{Affects, Component, Exposure, Upgrade, Version, releases};
use crate::view::{Field, Route};

pub struct Draft {
    route: Route,
    message: String,
    remedy: Cow<'static, str>,
    severity: Severity,
    pub(crate) affects: Affects,
    value: u64,
    names_its_value: bool,
    identity: Identity,
    remedy_names_the_fix: bool,
    is_fallback: bool,
}

impl Draft {
    pub(crate) fn new(policy: &Policy, object: &Object, field: Field, message: String) -> Self {
        Draft {
            route: field.route_from(object.root()),
            value: if field.exists() { field.digest() } else { digest::of_text(&message) },
            names_its_value: false,
            identity: Identity::of(field),
            remedy_names_the_fix: false,
            is_fallback: false,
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

    /// The remedy says which release to take, so the safe patches are not put in front of it.
    pub fn remedy_names_the_fix(&mut self) -> &mut Self {
        self.remedy_names_the_fix = true;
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
        self.identity.note_start(component, first);
        self.during(Affects::since(component, first))
    }

    /// The offending value, where the field holds more than that. An update is not rejected for a
    /// value that the old object had too.
    pub fn about(&mut self, value: &str) -> &mut Self {
        self.value = digest::of_text(value);
        self.names_its_value = true;
        self
    }

    /// What baselines know the finding by where its field is missing or may hold a secret. Nobody
    /// reads this text, and it must never change, so that the message can.
    pub fn known_as(&mut self, name: impl Into<String>) -> &mut Self {
        self.identity.name = Some(name.into());
        self
    }

    /// The finding gives way to another on the same field, which knows more or is worse.
    pub fn as_fallback(&mut self) -> &mut Self {
        self.is_fallback = true;
        self
    }

    /// The line inside a string of many lines, counted from 0.
    pub fn on_line(&mut self, line: usize) -> &mut Self {
        self.route.narrow_to_line(line as u32);
        self
    }

    fn into_finding(self, policy: &'static str, terms: &Terms) -> Diagnostic {
        let Terms { limit, safe_patches, choice, caveat } = terms;
        let choice = if self.remedy_names_the_fix { "" } else { choice.as_str() };
        let or = if choice.is_empty() || self.remedy.is_empty() { "" } else { ", or " };
        let value_by_name = self.identity.missing_value().filter(|_| !self.names_its_value);
        Diagnostic {
            policy,
            severity: self.severity.min(*limit),
            route: self.route,
            message: printable(self.message),
            remedy: printable([choice, or, &self.remedy, caveat].concat()),
            affects: self.affects,
            safe_patches: safe_patches.clone(),
            value: value_by_name.unwrap_or(self.value),
            known_as: self.identity.into_text(),
            names_its_value: self.names_its_value,
            is_fallback: self.is_fallback,
        }
    }
}

/// Drops the drafts whose versions the upgrade does not meet.
pub(crate) fn resolve(
    drafts: Drain<Draft>,
    policy: &'static str,
    upgrade: &Upgrade,
    findings: &mut Vec<Diagnostic>,
) {
    // Thousands of drafts have a handful of ranges.
    let mut known: Vec<(Affects, Option<Terms>)> = Vec::new();
    for draft in drafts {
        let position = known.iter().position(|(affects, _)| *affects == draft.affects);
        let (_, terms) = match position {
            Some(position) => &known[position],
            None => &*known.push_mut((draft.affects, Terms::of(&draft.affects, upgrade))),
        };
        findings.extend(terms.as_ref().map(|terms| draft.into_finding(policy, terms)));
    }
}

/// What the versions say of a finding.
struct Terms {
    limit: Severity,
    safe_patches: Vec<(Component, Version)>,
    /// Before the remedy: the patches that avoid the hazard.
    choice: String,
    /// After it: the add-on that decides, why it has to move, or a fix that comes too late.
    caveat: String,
}

impl Terms {
    fn of(affects: &Affects, upgrade: &Upgrade) -> Option<Self> {
        let Exposure { certain, safe_patches, avoidable, unstated, through, .. } =
            upgrade.exposure(affects)?;
        let patches = || and_list(safe_patches.iter().map(|(_, patch)| format!("{patch}+")));
        let (mut choice, mut caveat) = (String::new(), String::new());
        match (unstated, safe_patches.first()) {
            (Some(component), _) => {
                caveat = format!(" (affects {affects}; state your {component} version)")
            }
            (None, Some((component, _))) if avoidable => {
                choice = format!("use {component} {}", patches())
            }
            (None, Some(_)) => {
                caveat = format!(" (fixed in {}, but not in every minor on the way)", patches())
            }
            (None, None) => {}
        }
        if let Some(why) = through.and_then(|add_on| add_on.why()) {
            caveat += &format!(" ({why})");
        }
        Some(Terms {
            limit: if certain { Severity::Breaking } else { Severity::Risk },
            safe_patches: if avoidable { safe_patches } else { Vec::new() },
            choice,
            caveat,
        })
    }
}
