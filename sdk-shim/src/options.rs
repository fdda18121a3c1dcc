//! Facts that differ by site, which a policy takes from `options.<id>` in the settings.

use crate::view::{Field, Value};

pub struct PolicyOption {
    pub name: &'static str,
    pub help: &'static str,
    /// Its variant is the option's type.
    pub default: Preset,
    /// What a string, or each string of a list, must be.
    pub format: Option<Format>,
}

#[derive(Clone, Copy)]
pub enum Preset {
    Flag(bool),
    /// A whole number, not negative.
    Number(i64),
    Text(&'static str),
    List(&'static [&'static str]),
}

#[derive(Clone, Copy)]
pub struct Format {
    /// Such as "an IP address".
    pub name: &'static str,
    pub accepts: fn(&str) -> bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Chosen {
    Flag(bool),
    Number(i64),
    Texts(Vec<String>),
}

impl PolicyOption {
    pub const fn flag(name: &'static str, default: bool, help: &'static str) -> Self {
        PolicyOption { name, help, default: Preset::Flag(default), format: None }
    }

    pub const fn number(name: &'static str, default: i64, help: &'static str) -> Self {
        PolicyOption { name, help, default: Preset::Number(default), format: None }
    }

    pub const fn text(name: &'static str, default: &'static str, help: &'static str) -> Self {
        PolicyOption { name, help, default: Preset::Text(default), format: None }
    }

    pub const fn list(
        name: &'static str,
        default: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        PolicyOption { name, help, default: Preset::List(default), format: None }
    }

    pub const fn of(self, name: &'static str, accepts: fn(&str) -> bool) -> Self {
        PolicyOption { format: Some(Format { name, accepts }), ..self }
    }

    pub(crate) fn read(&self, field: Field) -> Result<Chosen, String> {
        let texts = match (self.default, field.value()) {
            (Preset::Flag(_), Value::Bool(flag)) => return Ok(Chosen::Flag(flag)),
            (Preset::Flag(_), _) => return Err(format!("must be true or false, not {field}")),
            (Preset::Number(_), Value::Integer(number @ 0..)) => return Ok(Chosen::Number(number)),
            (Preset::Number(_), _) => {
                return Err(format!("must be a whole number from 0 up, not {field}"));
            }
            (Preset::Text(_), _) => vec![crate::settings::string(field)?],
            (Preset::List(_), _) => crate::settings::strings(field)?,
        };
        if let Some(format) = self.format
            && let Some(text) = texts.iter().find(|text| !(format.accepts)(text))
        {
            return Err(format!("\"{}\" is not {}", crate::text::Clipped(text), format.name));
        }
        Ok(Chosen::Texts(texts.into_iter().map(String::from).collect()))
    }
}
