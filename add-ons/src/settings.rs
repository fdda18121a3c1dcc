//! One place in which an add-on is configured: its flags, a ConfigMap, Helm values or an object.

use std::borrow::Cow;

use daymark_shim::prelude::*;
use daymark_shim::view::Value;

use crate::paths::{self, Types};

/// A setting that has a name, and no path.
pub struct Setting<'a> {
    pub name: Cow<'a, str>,
    /// `None` where the object does not hold it as a string, a whole number or a boolean.
    pub value: Option<Cow<'a, str>>,
    pub field: Field<'a>,
}

/// How a table's name is compared with a setting's.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Keys,
    /// The number of dashes does not count, and neither does case, since Traefik ignores it.
    Flags,
    /// As in `helm --set a.b.c=1`, which also sets `a.b`.
    Paths,
}

pub struct Settings<'a> {
    /// What paths start from. A place without paths has here the field that holds its settings.
    root: Field<'a>,
    /// `None` where names are not paths.
    pub(crate) types: Option<Types>,
    named: Vec<Setting<'a>>,
    naming: Naming,
    pub(crate) holds_strings: bool,
    /// False if more is set elsewhere, so that what is missing here may not be missing.
    pub is_complete: bool,
}

impl<'a> Setting<'a> {
    pub fn of_entry(entry: Field<'a>) -> Self {
        Setting { name: entry.key().into(), value: scalar_text(entry), field: entry }
    }

    /// From `{name: …, value: …}`. It is reported at its name, since the value may be a secret.
    pub fn of_name_and_value(item: Field<'a>) -> Self {
        let (name, value) = (paths::first(item, "name"), paths::first(item, "value"));
        Setting {
            name: paths::text_or_nothing(name).into(),
            value: scalar_text(value),
            field: name,
        }
    }
}

pub(crate) fn scalar_text(field: Field<'_>) -> Option<Cow<'_, str>> {
    match field.value() {
        Value::Text(text) => Some(text.into()),
        Value::Bool(_) | Value::Integer(_) => Some(field.to_string().into()),
        Value::Null | Value::Float(_) | Value::List | Value::Map => None,
    }
}

impl<'a> Settings<'a> {
    /// `holder` is where a setting that is missing gets reported.
    pub fn named(holder: Field<'a>, naming: Naming, named: Vec<Setting<'a>>) -> Self {
        Settings {
            root: holder,
            types: None,
            named,
            naming,
            holds_strings: false,
            is_complete: true,
        }
    }

    /// Annotations, labels or a ConfigMap's `data`, in which every value must be a string.
    pub fn of_strings(map: Field<'a>) -> Self {
        Settings { holds_strings: true, ..Settings::of_keys(map) }
    }

    fn of_keys(map: Field<'a>) -> Self {
        let entries = map.entries().filter(|entry| entry.exists());
        Settings::named(map, Naming::Keys, entries.map(Setting::of_entry).collect())
    }

    /// An object, or a program's configuration file.
    pub fn typed(tree: Field<'a>) -> Self {
        Settings { types: Some(Types::Fixed), ..Settings::free_form(tree) }
    }

    /// Helm values.
    pub fn free_form(tree: Field<'a>) -> Self {
        Settings { types: Some(Types::Varying), ..Settings::named(tree, Naming::Keys, Vec::new()) }
    }

    pub(crate) fn add(&mut self, naming: Naming, named: Vec<Setting<'a>>) {
        (self.naming, self.named) = (naming, named);
    }

    pub fn tree(&self) -> Field<'a> {
        self.root
    }

    /// The entries of the map that free-form values have at a path. A chart adds entries of its own.
    pub fn keys_at(&self, path: &str) -> Settings<'a> {
        let field = paths::first(self.root, path);
        let map = if field.is_map() { field } else { field.missing() };
        Settings { is_complete: false, ..Settings::of_keys(map) }
    }

    pub(crate) fn all_named(&self) -> &[Setting<'a>] {
        &self.named
    }

    /// The settings whose name matches a table's name, in which `*` stands for any text.
    pub(crate) fn matching<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Setting<'a>> {
        let pattern = match self.naming {
            Naming::Flags => flag_name(name),
            Naming::Keys | Naming::Paths => name.into(),
        };
        self.named.iter().filter(move |setting| {
            let is_inside = || {
                let rest = setting.name.strip_prefix(&*pattern);
                rest.is_some_and(|rest| rest.starts_with(['.', '[']))
            };
            glob::matches(&pattern, &setting.name) || (self.naming == Naming::Paths && is_inside())
        })
    }
}

/// The form in which flags are compared.
pub(crate) fn flag_name(written: &str) -> Cow<'_, str> {
    let name = written.trim_start_matches('-');
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        name.to_ascii_lowercase().into()
    } else {
        name.into()
    }
}
