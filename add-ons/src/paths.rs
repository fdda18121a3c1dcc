//! The paths of the add-ons' tables: `spec.routes[].match`, `ports.*.expose` or `labels["a.b/c"]`.

use daymark_shim::prelude::*;
use daymark_shim::view::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step<'p> {
    Key(&'p str),
    /// Each key that matches a pattern with `*`.
    Keys(&'p str),
    Items,
}

/// Whether a field on the way may have another type than the path expects.
#[derive(Clone, Copy, PartialEq)]
pub enum Types {
    /// A schema fixes them, so another type is a mistake, and leaves the check open.
    Fixed,
    /// In Helm values, a setting is often a map for some and a list for others.
    Varying,
}

/// The first step, and the rest of the path.
fn split_first(path: &str) -> Option<(Step<'_>, &str)> {
    let path = path.strip_prefix('.').unwrap_or(path);
    if let Some(rest) = path.strip_prefix("[]") {
        return Some((Step::Items, rest));
    }
    let (key, rest) = match path.strip_prefix("[\"") {
        Some(quoted) => quoted.split_once("\"]")?,
        None if path.is_empty() => return None,
        None => path.split_at(path.find(['.', '[']).unwrap_or(path.len())),
    };
    Some((if key.contains('*') { Step::Keys(key) } else { Step::Key(key) }, rest))
}

/// The path to the map that holds the last key, and that key.
pub fn split_last(path: &str) -> (&str, &str) {
    let (mut rest, mut last) = (path, ("", ""));
    while let Some((step, after)) = split_first(rest) {
        if let Step::Key(key) = step {
            last = (&path[..path.len() - rest.len()], key);
        }
        rest = after;
    }
    last
}

/// The length of the text that two paths share, up to the last `[]` or `*` that both go through.
pub fn shared_items(left: &str, right: &str) -> usize {
    let (mut left_rest, mut right_rest, mut shared) = (left, right, 0);
    while let Some(((step, left_after), (other, right_after))) =
        split_first(left_rest).zip(split_first(right_rest))
        && step == other
    {
        (left_rest, right_rest) = (left_after, right_after);
        if !matches!(step, Step::Key(_)) {
            shared = left.len() - left_rest.len();
        }
    }
    shared
}

/// One walk along a path.
pub struct Walk<'w, 'a> {
    pub types: Types,
    /// Asked at each item that `[]` or `*` leads to, with the path that is left. False skips the item.
    pub admits: &'w dyn Fn(Field<'a>, &str) -> bool,
    /// Gets each field at the end of the path. After the last `[]` or `*` it may be a missing one.
    pub visit: &'w mut dyn FnMut(Field<'a>),
}

impl<'a> Walk<'_, 'a> {
    pub fn follow(&mut self, field: Field<'a>, path: &str) {
        let Some((step, rest)) = split_first(path) else { return (self.visit)(field) };
        let has_expected_type = if step == Step::Items { field.is_list() } else { field.is_map() };
        // Many programs take `true` in place of a map of options.
        let is_mistake = self.types == Types::Fixed && !matches!(field.value(), Value::Bool(_));
        let field = if has_expected_type || is_mistake { field } else { field.missing() };
        match step {
            Step::Key(key) => self.follow(field.get(key), rest),
            Step::Keys(pattern) => {
                let entries = field.entries().filter(|entry| glob::matches(pattern, entry.key()));
                entries.for_each(|entry| self.enter(entry, rest));
            }
            Step::Items => field.items().for_each(|item| self.enter(item, rest)),
        }
    }

    fn enter(&mut self, item: Field<'a>, rest: &str) {
        if (self.admits)(item, rest) {
            self.follow(item, rest);
        }
    }
}

/// Calls `visit` on each field that exists at the path.
pub fn each<'a>(root: Field<'a>, path: &str, types: Types, visit: &mut dyn FnMut(Field<'a>)) {
    let visit = &mut |field: Field<'a>| {
        if field.exists() {
            visit(field);
        }
    };
    Walk { types, admits: &|_, _| true, visit }.follow(root, path);
}

/// The first field at a path in free-form values, or a missing one.
pub fn first<'a>(root: Field<'a>, path: &str) -> Field<'a> {
    let mut found = root.missing();
    each(root, path, Types::Varying, &mut |field| found = found.or(field));
    found
}

/// The string, or an empty one where free-form values have something else.
pub fn text_or_nothing(field: Field<'_>) -> &str {
    match field.value() {
        Value::Text(text) => text,
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use daymark_shim::view::json;

    use super::*;

    #[test]
    fn a_path_goes_through_items_patterns_and_quoted_keys() {
        let document =
            json::parse(r#"{"a": [{"b.c": {"x1": 1, "x2": 2, "y": 3}}, "text", {}]}"#).unwrap();
        let mut found = Vec::new();
        each(document.root(), r#"a[]["b.c"].x*"#, Types::Varying, &mut |it| {
            found.push(it.to_string())
        });
        assert_eq!(found, ["1", "2"]);
    }

    #[test]
    fn paths_share_only_the_items_that_both_go_through() {
        assert_eq!(shared_items("spec.rules[].a.b", "spec.rules[].a.c"), "spec.rules[]".len());
        assert_eq!(shared_items("ports.*.a", "ports.*.b[]"), "ports.*".len());
        assert_eq!(shared_items("spec.a[].b", "spec.c[].b"), 0);
    }

    #[test]
    fn the_last_key_is_split_off() {
        assert_eq!(split_last("spec.rules[].name"), ("spec.rules[]", "name"));
        assert_eq!(split_last("spec"), ("", "spec"));
    }
}
