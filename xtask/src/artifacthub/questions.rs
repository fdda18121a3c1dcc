//! The form in which Rancher asks for a module's settings.

use daymark_shim::options::Preset;
use daymark_shim::policy::Policy;
use daymark_shim::settings::LEVELS;
use daymark_shim::text::or_list;
use daymark_shim::versions::Component;
use serde_json::{Value, json};

use crate::metadata::{BUNDLE, Module, add_ons};
use crate::readme::default_json;

/// Rancher's name for a list of strings.
const LIST: &str = "array[";

pub fn form(module: &Module) -> Value {
    let upgrade = [
        ("from", "string", "From", "The Kubernetes version that runs today, such as 1.34.9."),
        ("via", LIST, "Via", "The patches chosen for the minors in between."),
        ("to", "string", "To", "The Kubernetes version to upgrade to, such as 1.36.2."),
    ];
    let exemptions = [
        ("exemptNamespaces", LIST, "Exempt namespaces", "Objects in them are not checked."),
        ("exemptUsers", LIST, "Exempt users", "They are warned, and never rejected."),
    ];
    let mut deny_on =
        question("Verdict", ("denyOn", "enum", "Deny on", "The lowest severity that rejects."));
    deny_on["options"] = json!(LEVELS);
    deny_on["default"] = LEVELS[0].into();

    let mut questions = Vec::from(upgrade.map(|row| question("Upgrade", row)));
    questions.push(deny_on);
    questions.extend(exemptions.map(|row| question("Verdict", row)));
    let components = match module.name {
        BUNDLE => {
            let kinds = or_list(module.lookup_kinds());
            let lookups = format!("The kinds that it may read from the cluster: {kinds}.");
            let choices = [
                ("enable", LIST, "Enable", "Opt-in policies, by id."),
                ("disable", LIST, "Disable", "Policies to switch off, by id."),
                ("lookups", LIST, "Lookups", &lookups),
            ];
            questions.extend(choices.map(|row| question("Policies", row)));
            Component::ADD_ONS.iter().map(|component| component.name()).collect()
        }
        _ => add_ons(module.policies[0]),
    };
    questions.extend(components.into_iter().map(|name| {
        let help = "Its version after the upgrade, or any, or none.";
        question("Add-ons", (&format!("components.{name}"), "string", name, help))
    }));
    questions.extend(module.policies.iter().flat_map(|policy| options(policy)));
    json!({"questions": questions})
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
