//! The setting `components`: what the user states of each add-on.

use super::{map, member, one_of, optional_string, string};
use crate::text::Clipped;
use crate::versions::{AddOnUpgrade, Component, Range, Target};
use crate::view::Field;

pub(super) fn read(components: Field) -> Result<Vec<AddOnUpgrade>, String> {
    let mut add_ons = Vec::new();
    for entry in map(components)? {
        let id = one_of(entry.key(), "component", Component::ADD_ON_IDS)?;
        let (current, target) = member(components, id, current_and_target)?;
        let current = current.map(|releases| releases.from);
        add_ons.extend(Component::add_on(id).map(|add_on| AddOnUpgrade {
            add_on,
            current,
            target,
        }));
    }
    Ok(add_ons)
}

/// From `1.13.0`, `1.0.6..1.13.0`, `{from: 1.0.6, to: 1.13.0}`, `any` or `none`.
fn current_and_target(value: Field) -> Result<(Option<Range>, Target), String> {
    let (from, to) = if value.is_map() {
        for entry in value.entries() {
            one_of(entry.key(), "key", &["from", "to"])?;
        }
        (member(value, "from", optional_string)?, member(value, "to", optional_string)?)
    } else {
        match string(value)? {
            "none" => return Ok((None, Target::NotInstalled)),
            "any" => return Ok((None, Target::Unknown)),
            text => both_ends(text),
        }
    };
    let (from, to) = (from.map(release).transpose()?, to.map(release).transpose()?);
    if let (Some(from), Some(to)) = (from, to)
        && to.until <= from.from
    {
        return Err(format!("{to} is older than {from}; Daymark checks upgrades only"));
    }
    Ok((from, to.map_or(Target::Unknown, Target::Stated)))
}

/// A text without `..` is the target alone, and `1.0.6..` is the current release alone.
fn both_ends(text: &str) -> (Option<&str>, Option<&str>) {
    let dots = text.as_bytes().windows(2).position(|pair| pair == b"..");
    match dots.and_then(|dots| text.get(..dots).zip(text.get(dots + 2..))) {
        Some((from, "")) => (Some(from), None),
        Some((from, to)) => (Some(from), Some(to)),
        None => (None, Some(text)),
    }
}

fn release(text: &str) -> Result<Range, String> {
    Range::parse(text).ok_or_else(|| format!("\"{}\" is not a version, any or none", Clipped(text)))
}
