//! containerd's `config.toml`, as one map from each setting's dotted path to its value.

use toml::de::{DeTable, DeValue};

use super::conversion::{self, Member, Type, quoted};

pub const TYPE: Type = ("containerd.io/v1", "ContainerdConfig");

/// These tables may hold passwords, so the manifest says only that they have entries.
const CONFIDENTIAL: [&str; 3] = [".registry.auths", ".registry.configs", ".registry.mirrors"];

pub fn to_manifest(text: &str) -> Option<String> {
    // Many other programs have a `config.toml` too.
    if !text.contains("io.containerd.") && !text.contains("[plugins.cri") {
        return None;
    }
    let Ok(root) = DeTable::parse(text) else { return Some(conversion::unreadable(TYPE)) };
    let mut members = Vec::new();
    add_settings("", root.get_ref(), &mut members);
    Some(conversion::manifest(TYPE, (r#""settings": {"#, "}"), text, members))
}

fn add_settings(prefix: &str, table: &DeTable, members: &mut Vec<Member>) {
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref());
        let is_confidential = CONFIDENTIAL.iter().any(|ending| path.ends_with(ending));
        let json = match value.get_ref() {
            DeValue::Table(inner) if is_confidential => (!inner.is_empty()).to_string(),
            DeValue::Table(inner) => {
                add_settings(&format!("{path}."), inner, members);
                continue;
            }
            DeValue::String(text) => quoted(text),
            DeValue::Boolean(is_on) => is_on.to_string(),
            // No check reads a number, a date or a list.
            _ => continue,
        };
        members.push((key.span().start, format!("{}: {json}", quoted(&path))));
    }
}
