//! The settings that every module, the command and the page share.

mod components;
pub mod keys;

use crate::diagnostic::Severity;
use crate::object::Object;
use crate::options::{Chosen, PolicyOption};
use crate::policy::{OptIn, Policy, Suite};
use crate::text::{Clipped, or_list, printable};
use crate::versions::Upgrade;
use crate::view::{Field, Value};

/// What `denyOn` and `--fail-on` take, with the default first.
pub const LEVELS: [&str; 4] = ["breaking", "risk", "notice", "never"];

#[derive(Clone, Debug)]
pub struct Settings {
    pub upgrade: Upgrade,
    /// `None` for `never`.
    pub deny_on: Option<Severity>,
    pub enable: Vec<&'static str>,
    pub disable: Vec<&'static str>,
    pub exempt_namespaces: Vec<String>,
    pub exempt_users: Vec<String>,
    pub lookups: Vec<&'static str>,
    /// Patterns for the files that a scan leaves out.
    pub exclude: Vec<String>,
    options: Vec<(&'static str, &'static str, Chosen)>,
}

impl Settings {
    /// The error names the key and what is allowed there.
    pub fn read(root: Field, suite: &Suite) -> Result<Self, String> {
        Settings::read_unescaped(root, suite).map_err(printable)
    }

    fn read_unescaped(root: Field, suite: &Suite) -> Result<Self, String> {
        for entry in map(root).map_err(|cause| format!("the settings {cause}"))? {
            one_of(entry.key(), "setting", &keys::NAMES)?;
        }
        let from = member(root, "from", optional_string)?;
        let to = member(root, "to", optional_string)?;
        let mut upgrade = Upgrade::new(from, &member(root, "via", strings)?, to)?;
        upgrade.add_ons = member(root, "components", components::read)?;

        let names = |key, what, known| {
            let read =
                |field| strings(field)?.iter().map(|name| one_of(name, what, known)).collect();
            member::<Vec<_>>(root, key, read)
        };
        let owned = |key| {
            member(root, key, strings).map(|list| list.into_iter().map(String::from).collect())
        };
        let settings = Settings {
            upgrade,
            deny_on: member(root, "denyOn", |field| {
                threshold(optional_string(field)?.unwrap_or(LEVELS[0]))
            })?,
            enable: names("enable", "policy", suite.known_ids)?,
            disable: names("disable", "policy", suite.known_ids)?,
            exempt_namespaces: owned("exemptNamespaces")?,
            exempt_users: owned("exemptUsers")?,
            lookups: names("lookups", "kind", suite.known_lookups)?,
            exclude: owned("exclude")?,
            options: member(root, "options", |field| options(field, suite))?,
        };
        match settings.enable.iter().find(|id| settings.disable.contains(id)) {
            Some(id) => Err(format!("{id} is in both enable and disable")),
            None => Ok(settings),
        }
    }

    /// Whether the object lives in one of `exemptNamespaces`.
    pub fn exempts(&self, object: &Object) -> bool {
        self.exempt_namespaces.iter().any(|exempt| Some(&**exempt) == object.home_namespace())
    }

    /// Whether the policy is switched on, and the upgrade gives it anything to find.
    pub fn runs(&self, policy: &Policy, suite: &Suite) -> bool {
        self.runs_during(&self.upgrade, policy, suite)
    }

    /// Like [`Settings::runs`], for an object that has an upgrade of its own.
    pub(crate) fn runs_during(&self, upgrade: &Upgrade, policy: &Policy, suite: &Suite) -> bool {
        let opted_in = match policy.opt_in {
            OptIn::No => true,
            OptIn::ByName => false,
            OptIn::With(components) => {
                components.iter().any(|&component| self.upgrade.has(component))
            }
        };
        (opted_in || suite.alone || self.enable.contains(&policy.id))
            && !self.disable.contains(&policy.id)
            && (!policy.needs_add_on_target || self.upgrade.may_know_a_target())
            && (policy.runs_in_all_versions || upgrade.reaches(&policy.affects))
    }

    pub(crate) fn option(&self, policy: &Policy, option: &PolicyOption) -> Option<&Chosen> {
        let chosen =
            self.options.iter().find(|(id, name, _)| *id == policy.id && *name == option.name);
        chosen.map(|(.., value)| value)
    }
}

/// A severity, or `None` for `never`.
pub fn threshold(name: &str) -> Result<Option<Severity>, String> {
    one_of(name, "level", &LEVELS).map(Severity::parse)
}

/// The known name that equals `name`, or an error that lists them all.
pub fn one_of(name: &str, what: &str, known: &[&'static str]) -> Result<&'static str, String> {
    known.iter().copied().find(|&candidate| candidate == name).ok_or_else(|| {
        let first_of_its_name = |&(index, name): &(usize, &&str)| !known[..index].contains(name);
        let allowed =
            or_list(known.iter().enumerate().filter(first_of_its_name).map(|(_, name)| name));
        let allowed =
            if known.is_empty() { "there is none".into() } else { format!("use {allowed}") };
        format!("unknown {what} \"{}\"; {allowed}", Clipped(name))
    })
}

fn member<'a, T>(
    parent: Field<'a>,
    key: &str,
    read: impl FnOnce(Field<'a>) -> Result<T, String>,
) -> Result<T, String> {
    read(parent.get(key)).map_err(|cause| format!("{key}: {cause}"))
}

fn options(
    field: Field,
    suite: &Suite,
) -> Result<Vec<(&'static str, &'static str, Chosen)>, String> {
    let mut chosen = Vec::new();
    for of_policy in map(field)? {
        let id = one_of(of_policy.key(), "policy", suite.known_ids)?;
        let Some(policy) = suite.policies.iter().find(|policy| policy.id == id) else { continue };
        let names: Vec<_> = policy.options.iter().map(|option| option.name).collect();
        member(field, id, |values| {
            for value in map(values)? {
                let name = one_of(value.key(), "option", &names)?;
                for option in policy.options.iter().filter(|option| option.name == name) {
                    chosen.push((id, name, member(values, name, |value| option.read(value))?));
                }
            }
            Ok(())
        })?;
    }
    Ok(chosen)
}

fn map(field: Field) -> Result<crate::view::Children, String> {
    match field.value() {
        Value::Null | Value::Map => Ok(field.entries()),
        _ => Err(format!("must be a map, not {field}")),
    }
}

pub(crate) fn string(field: Field<'_>) -> Result<&str, String> {
    match field.value() {
        Value::Text(text) => Ok(text),
        Value::Integer(_) | Value::Float(_) => {
            Err("is a number; quote it, since YAML reads an unquoted 1.30 as 1.3".into())
        }
        _ => Err(format!("must be a string, not {field}")),
    }
}

fn optional_string(field: Field<'_>) -> Result<Option<&str>, String> {
    field.exists().then(|| string(field)).transpose()
}

pub(crate) fn strings(field: Field<'_>) -> Result<Vec<&str>, String> {
    match field.value() {
        Value::Null | Value::List => field.items().map(string).collect(),
        _ => Err(format!("must be a list, such as [{field}]")),
    }
}
