//! Flags on a command line, and the kubelet's command line in a script, a unit or an environment file.

use super::Flag;
use crate::text::mentions;
use crate::versions::Component;
use crate::view::{Field, Obstacle, placeholders};

const BOOTSTRAP_OPTION: &str = "--kubelet-extra-args";

/// A word of a command line, and the field that holds it.
pub(super) type Word<'a> = (&'a str, Field<'a>);

/// A value follows its flag after `=`, or as the next word.
pub(super) fn parse_flags(component: Component, words: Vec<Word>) -> Vec<Flag> {
    let mut flags = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some((word, field)) = words.next() {
        let Some(flag) = word.strip_prefix("--") else {
            // A variable such as `$EXTRA_ARGS` may stand for any flags.
            if word.starts_with(['$', '{']) && placeholders::is_in(word) {
                field.note_unread(Obstacle::Placeholder);
            }
            continue;
        };
        let (name, value) = flag.split_once('=').unwrap_or_else(|| {
            let next_word = words.next_if(|(next, _)| !next.starts_with('-'));
            (flag, next_word.map_or("", |(next, _)| next))
        });
        let value = Some(value.trim_matches(['"', '\'']));
        flags.push(Flag { component, name, value, field });
    }
    flags
}

/// The words of a command line. A variable such as `$KUBELET_EXTRA_ARGS` is left out, because its
/// flags are read where it is assigned.
pub fn words_of(command_line: &str) -> impl Iterator<Item = &str> {
    let words = command_line.split_whitespace().map(|word| word.trim_matches(['"', '\'', '\\']));
    words.filter(|word| {
        let variable = word.strip_prefix('$').unwrap_or_default().trim_start_matches('{');
        !word.is_empty() && !variable.starts_with("KUBELET_")
    })
}

/// The parts of a text that the kubelet gets as flags. They are the values of variables such as
/// `KUBELET_EXTRA_ARGS`, of the option `--kubelet-extra-args` of EKS's bootstrap script, and of a
/// unit's `ExecStart`.
pub fn kubelet_command_lines(text: &str) -> Vec<&str> {
    let mut command_lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let line = rest.split('\n').next().unwrap_or_default();
        // A script that edits or searches for a flag may well be removing it.
        let is_passed_over = line.trim_start().starts_with(['#', ';'])
            || line.split_whitespace().any(|word| matches!(word, "sed" | "grep"));
        if let Some(start) = start_of_flags(line).filter(|_| !is_passed_over) {
            let is_option = line[..start].ends_with(BOOTSTRAP_OPTION);
            let (flags, after) = split_after_value(&rest[start..], is_option);
            command_lines.push(flags);
            rest = after;
        }
        rest = rest.split_once('\n').map_or("", |(_, next_lines)| next_lines);
    }
    command_lines
}

fn start_of_flags(line: &str) -> Option<usize> {
    let end_of = |marker: &str| {
        memchr::memmem::find(line.as_bytes(), marker.as_bytes()).map(|start| start + marker.len())
    };
    if let Some(start) = end_of("KUBELET_")
        && let Some((name, _)) = line[start..].split_once('=')
        && (name.ends_with("ARGS") || name.ends_with("OPTS"))
    {
        return Some(start + name.len() + 1);
    }
    let after_executable = end_of("/kubelet ").filter(|_| mentions(line, "ExecStart="));
    end_of(BOOTSTRAP_OPTION).or(after_executable)
}

/// A value in quotes ends with them. Without quotes, an option's value is one word, and any other
/// ends with its command or its line, unless a backslash continues that line.
fn split_after_value(text: &str, is_option: bool) -> (&str, &str) {
    let text = text.trim_start_matches([' ', '=']);
    let value = text.strip_prefix('\\').map_or(text, str::trim_start);
    if let Some(quote @ ('"' | '\'')) = value.chars().next() {
        return value[1..].split_once(quote).unwrap_or((&value[1..], ""));
    }
    let mut is_continued = false;
    let end = value.bytes().position(|byte| {
        let ends_the_line = byte == b'\n' && !is_continued;
        is_continued = byte == b'\\' || (is_continued && byte == b'\r');
        ends_the_line || matches!(byte, b'|' | b';') || (is_option && byte == b' ')
    });
    value.split_at(end.unwrap_or(value.len()))
}
