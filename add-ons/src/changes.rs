//! An item of an upgrade guide, as a row of `changes.toml`: whether the upgrade meets it, and
//! where it shows. `docs/add-on-data.md` explains the rows.

use daymark_shim::prelude::*;
use daymark_shim::reporter::Draft;
use daymark_shim::versions::AddOnUpgrade;
use daymark_shim::view::{Value, placeholders, watch_reads};

use crate::AddOn;
use crate::charts::ChartUse;
use crate::paths::{self, Types, Walk};
use crate::settings::{Settings, scalar_text};

pub struct Change {
    pub add_on: Component,
    /// One range without an end for a lasting change, and any number for a bug.
    pub releases: &'static [Range],
    pub severity: Severity,
    pub names: &'static [&'static str],
    pub conditions: &'static [Condition],
    pub what: &'static str,
    pub remedy: &'static str,
}

#[derive(PartialEq)]
pub enum Condition {
    Is(&'static [&'static str]),
    IsNot(&'static [&'static str]),
    Contains(&'static [&'static str]),
    Unset,
    /// `other` or `other=value`
    With(&'static str),
    Unless(&'static str),
    OnKubernetes(Range),
}

/// What the checked object adds to what the settings know of the move.
#[derive(Clone, Copy)]
pub struct Context {
    /// The release that the object itself shows. Another installation may be further behind.
    pub own_release: Option<Version>,
    pub highest_severity: Severity,
    /// A chart or an operator writes the object, so the user cannot mend it in place.
    pub is_generated: bool,
    /// Another row may say the same of the same field.
    pub is_fallback: bool,
}

impl Context {
    pub const PLAIN: Context = Context {
        own_release: None,
        highest_severity: Severity::Breaking,
        is_generated: false,
        is_fallback: false,
    };

    pub fn of_chart(chart: &ChartUse) -> Self {
        let highest_severity = chart.highest_severity();
        Context { own_release: chart.release(), highest_severity, ..Context::PLAIN }
    }
}

/// The add-on's move, as it is for an installation that shows this release.
pub fn move_of(
    add_on: Component,
    own_release: Option<Version>,
    report: &Reporter,
) -> Option<AddOnUpgrade> {
    let known = *report.add_on(add_on)?;
    Some(AddOnUpgrade { current: own_release.max(known.current), ..known })
}

/// Whether the release that the add-on will have is known, without which no row applies.
pub fn has_target(add_on: Component, report: &Reporter) -> bool {
    report.add_on(add_on).is_some_and(|known| known.target.releases().is_some())
}

impl Change {
    /// Reports each setting that the row is about, if the upgrade meets the row.
    pub fn check(&self, settings: &Settings, context: Context, report: &mut Reporter) {
        // Asking about an add-on makes a scan read the object again once it has found that add-on.
        // So it asks only for the few rows that the object could match.
        if report.upgrade().awaits_survey {
            let (fields, unread) = watch_reads(|| self.find(settings));
            if fields.is_empty() && unread.is_none() {
                return;
            }
        }
        if !self.is_met(context.own_release, report) {
            return;
        }
        let rests_on_absence = self.conditions.iter().any(|it| matches!(it, Condition::Unless(_)));
        for field in self.find(settings) {
            if report.is_full() {
                return;
            }
            let draft = self.report(field, context, report);
            if rests_on_absence && !settings.is_complete {
                draft.at_most(Severity::Risk);
            }
        }
    }

    pub fn is_met(&self, own_release: Option<Version>, report: &Reporter) -> bool {
        let Some(add_on) = move_of(self.add_on, own_release, report) else { return false };
        if let Some(kubernetes) = self.kubernetes() {
            // The cluster's own move can bring this about, while the add-on stays as it is.
            let is_in = |target: Range| self.releases.iter().any(|range| range.overlaps(target));
            return add_on.target.releases().is_some_and(is_in)
                && report.reaches(&Affects::Within(Component::Kubernetes, kubernetes));
        }
        // What is refused stays refused. Anything else matters only to those who cross the release.
        if self.severity == Severity::Breaking && !self.is_about_a_default() {
            add_on.enters(self.releases)
        } else {
            add_on.crosses(self.releases)
        }
    }

    fn kubernetes(&self) -> Option<Range> {
        self.conditions.iter().find_map(|condition| match condition {
            Condition::OnKubernetes(range) => Some(*range),
            _ => None,
        })
    }

    fn is_about_a_default(&self) -> bool {
        self.conditions.contains(&Condition::Unset)
    }

    pub fn report<'r>(
        &self,
        field: Field,
        context: Context,
        report: &'r mut Reporter,
    ) -> &'r mut Draft {
        let target = report.add_on(self.add_on).and_then(|add_on| add_on.target.releases());
        let affects = match self.kubernetes() {
            Some(kubernetes) => Affects::Within(Component::Kubernetes, kubernetes),
            None => Affects::In(self.add_on, self.releases),
        };
        let id = self.id();
        let draft = report.at(field, self.message(target));
        draft.remedy(self.remedy).about(&id).known_as(id).during(affects);
        draft.at_most(self.severity).at_most(context.highest_severity);
        if mentions(self.remedy, "or later") {
            draft.remedy_names_the_fix();
        }
        if context.is_generated {
            let remedy =
                format!("unless the new chart or operator takes care of it, {}", self.remedy);
            draft.remedy(remedy).at_most(Severity::Risk);
        }
        // That a setting is deprecated is no news to someone who is told that it is gone.
        if context.is_fallback || self.severity == Severity::Notice {
            draft.as_fallback();
        }
        draft
    }

    /// Baselines know the row by this, so that its words can change.
    pub fn id(&self) -> String {
        let name = self.names.first().copied().unwrap_or_default();
        format!("{} {} {name}", self.add_on, self.releases[0].from)
    }

    /// Of a bug's ranges it names the one that the target is in.
    pub fn message(&self, target: Option<Range>) -> String {
        let met = self.releases.iter().find(|range| target.is_some_and(|it| range.overlaps(it)));
        let (name, range) = (AddOn::of(self.add_on).name, met.unwrap_or(&self.releases[0]));
        match range.until {
            Version::MAX => format!("from {name} {}, {}", range.from.short(), self.what),
            _ => format!("in {name} {range}, {}", self.what),
        }
    }

    /// Whether the row's `with` and `unless` hold, as far as they are not about one item of a list.
    pub fn suits(&self, settings: &Settings, name: &str) -> bool {
        self.others_hold(&|other| {
            let (path, wanted) = split_condition(other);
            let is_about_an_item = settings.types.is_some() && paths::shared_items(name, path) > 0;
            (!is_about_an_item).then(|| is_set(settings, path, wanted))
        })
    }

    /// `is_set` gives `None` for a condition that is decided elsewhere.
    fn others_hold(&self, is_set: &dyn Fn(&str) -> Option<bool>) -> bool {
        self.conditions.iter().all(|condition| match condition {
            Condition::With(other) => is_set(other) != Some(false),
            Condition::Unless(other) => is_set(other) != Some(true),
            _ => true,
        })
    }

    fn find<'a>(&self, settings: &Settings<'a>) -> Vec<Field<'a>> {
        let mut found = Vec::new();
        for name in self.names.iter().filter(|name| self.suits(settings, name)) {
            if !self.is_about_a_default() {
                for setting in settings.matching(name) {
                    if settings.holds_strings && self.tests_the_value() {
                        note_unless_text(setting.field);
                    }
                    if self.accepts(setting.value.as_deref(), setting.field) {
                        found.push(setting.field);
                    }
                }
                self.walk(settings, name, &mut |field| self.add_accepted(field, &mut found));
            } else if settings.is_complete && settings.matching(name).next().is_none() {
                match settings.types {
                    None => found.push(settings.tree().missing()),
                    Some(_) => self.walk(settings, name, &mut |field| {
                        found.extend((!field.exists()).then_some(field));
                    }),
                }
            }
        }
        // Several names may match one setting, or be missing from the same map.
        let place = |field: &Field| (field.location().offset, field.location().inner_line);
        found.sort_by_key(place);
        found.dedup_by_key(|field| place(field));
        found
    }

    /// Visits the ends of the path, in those items of lists for which `with` and `unless` hold.
    fn walk<'a>(&self, settings: &Settings<'a>, name: &str, visit: &mut dyn FnMut(Field<'a>)) {
        let Some(types) = settings.types else { return };
        let admits = |item: Field<'a>, rest: &str| {
            let walked = name.len() - rest.len();
            self.others_hold(&|other| {
                let (path, wanted) = split_condition(other);
                let is_due = paths::shared_items(name, path) == walked;
                is_due.then(|| is_set_below(item, &path[walked..], wanted, types))
            })
        };
        Walk { types, admits: &admits, visit }.follow(settings.tree(), name);
    }

    fn add_accepted<'a>(&self, field: Field<'a>, found: &mut Vec<Field<'a>>) {
        let accepts = |field: &Field| self.accepts(scalar_text(*field).as_deref(), *field);
        if field.is_list() && self.tests_the_value() {
            found.extend(field.items().filter(accepts));
        } else if field.exists() && accepts(&field) {
            found.push(field);
        }
    }

    fn tests_the_value(&self) -> bool {
        use Condition::*;
        self.conditions.iter().any(|it| matches!(it, Is(_) | IsNot(_) | Contains(_)))
    }

    fn accepts(&self, value: Option<&str>, field: Field) -> bool {
        if !self.tests_the_value() {
            return true;
        }
        let Some(text) = value else { return false };
        let is_among = |patterns: &[&str]| patterns.iter().any(|it| glob::matches(it, text));
        let (mut passes, mut is_recognised) = (true, false);
        for condition in self.conditions {
            match condition {
                Condition::Is(patterns) => passes &= is_among(patterns),
                Condition::Contains(parts) => passes &= parts.iter().any(|it| mentions(text, it)),
                Condition::IsNot(patterns) => passes &= !is_among(patterns),
                _ => continue,
            }
            is_recognised |= !matches!(condition, Condition::IsNot(_));
        }
        // A value that is yet to be filled in is neither wrong nor right.
        if placeholders::is_in(text) && !(passes && is_recognised) {
            note_if_wholly_unknown(text, field);
            return false;
        }
        passes
    }
}

fn note_if_wholly_unknown(text: &str, field: Field) {
    if text.starts_with("$(") {
        field.note_unread(Obstacle::Elsewhere);
    } else if text.starts_with(['$', '{', '<', '_']) {
        field.note_unread(Obstacle::Placeholder);
    }
}

/// A quoted key never holds `=`, so the first one ends the name.
fn split_condition(condition: &str) -> (&str, Option<&str>) {
    match condition.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (condition, None),
    }
}

fn is_set(settings: &Settings, name: &str, wanted: Option<&str>) -> bool {
    settings.matching(name).any(|setting| is_wanted(setting.value.as_deref(), wanted))
        || settings.types.is_some_and(|types| is_set_below(settings.tree(), name, wanted, types))
}

fn is_set_below(root: Field, path: &str, wanted: Option<&str>, types: Types) -> bool {
    let must_be_text = types == Types::Fixed && wanted.is_some_and(is_a_word);
    let has_value = |field: Field| {
        if must_be_text {
            note_unless_text(field);
        }
        is_wanted(scalar_text(field).as_deref(), wanted)
    };
    let mut is_set = false;
    // Two conditions may read one field as a map and as a list, for two versions of its kind.
    paths::each(root, path, Types::Varying, &mut |field| {
        let has_items = field.is_list() && !field.is_empty();
        is_set |= if has_items { field.items().any(has_value) } else { has_value(field) };
    });
    is_set
}

/// Whether only a string could have this value.
fn is_a_word(value: &str) -> bool {
    value.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && !matches!(value, "true" | "false")
}

fn note_unless_text(field: Field) {
    if !(field.is_empty() || matches!(field.value(), Value::Text(_))) {
        field.note_unread(Obstacle::WrongType);
    }
}

fn is_wanted(value: Option<&str>, wanted: Option<&str>) -> bool {
    wanted.is_none_or(|pattern| value.is_some_and(|value| glob::matches(pattern, value)))
}
