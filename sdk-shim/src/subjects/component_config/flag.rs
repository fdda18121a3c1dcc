//! One flag on a component's command line.

use std::cmp::Ordering;

use crate::versions::Component;
use crate::view::{Field, Obstacle, placeholders};

#[derive(Clone, Copy)]
pub struct Flag<'a> {
    pub component: Component,
    /// The name has no leading dashes. Compare it with [`Flag::is`].
    pub name: &'a str,
    /// `None` if it has a type that the installer refuses.
    pub(super) value: Option<&'a str>,
    /// Where it is written. A shell script holds many flags, so add `about` to a finding.
    pub field: Field<'a>,
}

impl<'a> Flag<'a> {
    /// The components read `_` in a name as `-`.
    pub fn is(&self, name: &str) -> bool {
        self.name.len() == name.len() && self.cmp_name(name).is_eq()
    }

    /// Orders the flag against a name, for a search in a sorted table.
    pub fn cmp_name(&self, name: &str) -> Ordering {
        self.name.bytes().map(|byte| if byte == b'_' { b'-' } else { byte }).cmp(name.bytes())
    }

    /// Empty for a bare `--name`. A placeholder or a variable is noted, since the check that asks
    /// cannot know what the component gets.
    pub fn value(&self) -> &'a str {
        match self.value {
            None => self.field.note_unread(Obstacle::WrongType),
            Some(text) if placeholders::is_in(text) => {
                self.field.note_unread(Obstacle::Placeholder)
            }
            Some(_) => {}
        }
        self.value.unwrap_or_default()
    }

    /// Whether the value has yet to be filled in. Asking this notes nothing.
    pub fn has_placeholder(&self) -> bool {
        self.value.is_some_and(placeholders::is_in)
    }

    /// The parts of a value such as `A=true,B=false`.
    pub fn items(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.value().split(',').map(str::trim).filter(|item| !item.is_empty())
    }
}

/// Whether a Go program reads this value of a flag as false.
pub fn means_false(value: &str) -> bool {
    matches!(value, "0" | "f" | "F" | "false" | "False" | "FALSE")
}
