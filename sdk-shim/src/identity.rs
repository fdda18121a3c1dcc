//! What a finding is known by where its field's value cannot serve: a missing field has none, and
//! a weak password could be guessed from its hash.
//!
//! Daymark 0.1.0 hashed the message there. The names of its findings are therefore the messages that
//! it gave, which keeps its baselines valid however the messages read today.

use crate::digest;
use crate::text::printable;
use crate::versions::{Component, Version};
use crate::view::Field;

/// In 0.1.0 the message of a finding that starts with this minor ended in "(announced)".
const ANNOUNCED_IN_0_1_0: Version = Version::of("1.38");

pub(crate) struct Identity {
    /// What the check gave to `Draft::known_as`.
    pub name: Option<String>,
    is_field_missing: bool,
    was_announced: bool,
}

impl Identity {
    pub fn of(field: Field) -> Self {
        Identity { name: None, is_field_missing: !field.exists(), was_announced: false }
    }

    /// The name must stay the same when that minor is released.
    pub fn note_start(&mut self, component: Component, first: Version) {
        self.was_announced = !component.is_add_on() && first.minor_start() >= ANNOUNCED_IN_0_1_0;
    }

    /// The hash that stands for the value of a missing field.
    pub fn missing_value(&self) -> Option<u64> {
        self.name.as_deref().filter(|_| self.is_field_missing).map(digest::of_text)
    }

    /// The text that stands for a value which may be secret.
    pub fn into_text(self) -> Option<String> {
        let mut text = self.name?;
        if self.was_announced {
            text += " (announced)";
        }
        Some(printable(text))
    }
}
