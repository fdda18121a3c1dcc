//! The manual and the npm package's types are written by hand, and must name exactly the settings' keys.

use std::collections::BTreeSet;

use daymark_shim::settings::keys::NAMES;

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split_once(end)).unwrap().0
}

#[test]
fn the_manual_lists_every_key() {
    let table = between(include_str!("../../docs/settings.md"), "| Key | Meaning |", "\n\n");
    let first_cells = table.lines().filter_map(|row| row.split('|').nth(1));
    let listed: BTreeSet<_> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, BTreeSet::from(NAMES));
}

#[test]
fn the_npm_package_types_every_key() {
    let types = include_str!("../../playground/package/index.d.ts");
    let members = between(types, "export interface Settings {", "\n}").lines();
    let listed: BTreeSet<_> =
        members.filter_map(|line| Some(line.split_once("?:")?.0.trim())).collect();
    assert_eq!(listed, BTreeSet::from(NAMES));
}
