//! The form in which Rancher asks for a module's settings.

use daymark_shim::options::Preset;
use daymark_shim::policy::Policy;
use daymark_shim::settings::LEVELS;
use daymark_shim::settings::keys::{self, Holds, Key};
use daymark_shim::text::or_list;
use serde_json::{Value, json};

use crate::metadata::{BUNDLE, Module};
use crate::readme::default_json;

/// Rancher's name for a list of strings.
const LIST: &str = "array[";

pub fn form(module: &Module) -> Value {
    let questions = keys::of_modules().flat_map(|key| questions_about(key, module));
    json!({"questions": Vec::from_iter(questions)})
}

fn questions_about(&Key { name, holds, label, help }: &Key, module: &Module) -> Vec<Value> {
    let ask = |group, kind| question(group, (name, kind, label, help));
    match holds {
        Holds::KubernetesVersion => vec![ask("Upgrade", "string")],
        Holds::KubernetesVersions => vec![ask("Upgrade", LIST)],
        Holds::Level => {
            let mut question = ask("Verdict", "enum");
            question["options"] = json!(LEVELS);
            question["default"] = LEVELS[0].into();
            vec![question]
        }
        Holds::Names => vec![ask("Verdict", LIST)],
        // A policy's own module is always on, and reads what it declares.
        Holds::PolicyIds | Holds::KindNames if module.name != BUNDLE => Vec::new(),
        Holds::PolicyIds => vec![ask("Policies", LIST)],
        Holds::KindNames => {
            let help = format!("{help} It can use {}.", or_list(module.lookup_kinds()));
            vec![question("Policies", (name, LIST, label, &help))]
        }
        Holds::AddOnReleases => {
            let about = |id| question("Add-ons", (&format!("{name}.{id}"), "string", id, help));
            module.add_ons().into_iter().map(about).collect()
        }
        Holds::Options => module.policies.iter().flat_map(|policy| options(policy)).collect(),
        Holds::ForTheCommand => Vec::new(),
    }
}

fn options(policy: &Policy) -> impl Iterator<Item = Value> {
    policy.options.iter().map(|option| {
        let kind = match option.default {
            Preset::Flag(_) => "boolean",
            Preset::Number(_) => "int",
            Preset::Text(_) => "string",
            Preset::List(_) => LIST,
        };
        let variable = format!("options.{}.{}", policy.id, option.name);
        let label = format!("{}: {}", policy.id, option.name);
        let mut question = question("Options", (&variable, kind, &label, option.help));
        if !matches!(option.default, Preset::Text("")) {
            question["default"] = default_json(option.default);
        }
        question
    })
}

/// It has no default, since the modules refuse an empty string where a version belongs.
fn question(group: &str, (variable, kind, label, help): (&str, &str, &str, &str)) -> Value {
    json!({
        "variable": variable,
        "type": kind,
        "label": label,
        "description": help,
        "group": group,
        "required": false,
    })
}
