use std::fmt;

use crate::text::printable;
use crate::versions::{Affects, Component, Version};
use crate::view::{Field, Location, Obstacle, Route, Unread};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Deprecated, and still works.
    Notice,
    /// It may fail: that depends on a patch, a hint, or a fact that no object shows.
    Risk,
    /// It will fail, or silently stop working.
    Breaking,
}

impl Severity {
    pub const WORST_FIRST: [Severity; 3] = [Severity::Breaking, Severity::Risk, Severity::Notice];

    pub fn name(self) -> &'static str {
        match self {
            Severity::Notice => "notice",
            Severity::Risk => "risk",
            Severity::Breaking => "breaking",
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        Severity::WORST_FIRST.into_iter().find(|severity| severity.name() == name)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One hazard in one object. Its text is printable, and on one line.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub policy: &'static str,
    pub severity: Severity,
    pub route: Route,
    pub message: String,
    pub remedy: String,
    pub affects: Affects,
    /// The patches that avoid the hazard with the object as it is; empty if there are none.
    pub safe_patches: Vec<(Component, Version)>,
    /// Stands for the offending value, so that the finding is known again after an edit elsewhere.
    pub value: u64,
    /// The check named that value with `about`. Otherwise it is all of the field, details included.
    pub names_its_value: bool,
    /// Stands for a value that may be secret, and does not change when the message is reworded.
    pub known_as: Option<String>,
    /// It gives way to another finding on the same field, which knows more or is worse.
    pub is_fallback: bool,
}

impl Diagnostic {
    /// The route as a message shows it.
    pub fn path(&self) -> String {
        printable(self.route.to_string())
    }
}

/// A check that could be neither passed nor failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenCheck {
    pub policy: &'static str,
    pub reason: String,
    pub lacks: Lack,
}

/// What an undecided check lacks, from the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// An object that it asks for routinely. Nothing in the checked object points to the hazard.
    RoutineLookup,
    /// An object that would confirm or clear what the checked object points to.
    DecidingLookup,
    /// The value of a field.
    Field(Obstacle, Location),
}

impl Lack {
    /// What could not be read while the object at `root` was checked, with the reason in words.
    pub fn of_field(unread: Unread, root: Field) -> (String, Self) {
        let obstacle = unread.obstacle;
        let (path, location) = unread.seen_from(root);
        (format!("{path} {}", obstacle.cause()), Lack::Field(obstacle, location))
    }

    pub(crate) fn weight(self) -> u8 {
        match self {
            Lack::RoutineLookup => 0,
            Lack::DecidingLookup => 1,
            Lack::Field(..) => 2,
        }
    }
}
