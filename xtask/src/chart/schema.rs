//! The schema of the chart's values. It is strict, because a policy server does not start with
//! settings that a module refuses.

use daymark_shim::options::Preset;
use daymark_shim::settings::LEVELS;
use daymark_shim::settings::keys::{self, Holds};
use daymark_shim::versions::Component;
use daymark_shim::versions::releases::{NEWEST, OLDEST};
use serde_json::{Value, json};

use crate::metadata::{BUNDLE, Module};

const REGISTRY: &str = r"^$|^([A-Za-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]+)?(/[a-z0-9._-]+)*/?$";
const NAME: &str = "^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$";

pub fn of_values(bundle: &Module) -> Value {
    let ids: Vec<_> = bundle.policies.iter().map(|policy| policy.id).collect();
    let policy = json!({"$ref": "#/definitions/policy"});
    let module = json!({"anyOf": [{"const": BUNDLE}, policy]});
    let flag = json!({"type": "boolean"});

    let mut modules = set(module.clone());
    modules["minItems"] = 1.into();
    let digests = json!({
        "type": "object",
        "propertyNames": module,
        "additionalProperties": text("^sha256:[0-9a-f]{64}$"),
    });
    let mut condition = record([("name", text(".")), ("expression", text("."))]);
    condition["required"] = json!(["name", "expression"]);
    let mut schema = record([
        ("registry", text(REGISTRY)),
        ("tag", text("^([A-Za-z0-9_][A-Za-z0-9_.-]*)?$")),
        ("modules", modules),
        ("digests", digests),
        ("enforce", flag.clone()),
        ("failurePolicy", json!({"enum": ["Ignore", "Fail"]})),
        ("timeoutSeconds", json!({"type": "integer", "minimum": 2, "maximum": 30})),
        ("skipRoutineTraffic", flag.clone()),
        ("matchConditions", set(condition)),
        ("kubewardenNamespace", text(NAME)),
        ("policyServer", record([("name", text(NAME)), ("serviceAccount", text(NAME))])),
        (
            "audit",
            record([
                ("enabled", flag.clone()),
                ("discoverKinds", flag),
                ("serviceAccount", text(NAME)),
            ]),
        ),
        // Helm adds it when this is another chart's dependency.
        ("global", json!({"type": "object"})),
    ]);
    for key in keys::of_modules() {
        schema["properties"][key.name] = of_setting(key.holds, bundle);
    }
    schema["required"] = json!(["modules", "kubewardenNamespace", "policyServer", "audit"]);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["$comment"] = crate::files::NOTICE.into();
    schema["definitions"] = json!({"policy": {"enum": ids}, "releases": releases()});
    schema
}

fn of_setting(holds: Holds, bundle: &Module) -> Value {
    let minors: Vec<_> = (OLDEST.minor..=NEWEST.minor).map(|minor| minor.to_string()).collect();
    let kubernetes = format!(r"^v?1\.({})(\.[0-9]{{1,4}})?([-+].*)?$", minors.join("|"));
    match holds {
        Holds::KubernetesVersion => text(&format!("^$|{kubernetes}")),
        Holds::KubernetesVersions => set(text(&kubernetes)),
        Holds::AddOnReleases => {
            let releases = json!({"$ref": "#/definitions/releases"});
            record(Component::ADD_ON_IDS.iter().map(|&id| (id, releases.clone())))
        }
        Holds::Level => json!({"enum": LEVELS}),
        Holds::PolicyIds => set(json!({"$ref": "#/definitions/policy"})),
        Holds::Names => set(text(".")),
        Holds::ForTheCommand => false.into(),
        Holds::KindNames => set(json!({"enum": bundle.lookup_kinds()})),
        Holds::Options => options(bundle),
    }
}

/// What `components` may say of one add-on.
fn releases() -> Value {
    const RELEASE: &str = r"v?[0-9]{1,4}(\.[0-9]{1,4}){0,2}([-+][^.]*(\.[^.]+)*)?";
    let one = text(&format!("^{RELEASE}$"));
    let as_text = text(&format!(r"^(any|none|{RELEASE}(\.\.({RELEASE})?)?)$"));
    json!({"anyOf": [as_text, record([("from", one.clone()), ("to", one)])]})
}

fn options(bundle: &Module) -> Value {
    let with_options = bundle.policies.iter().filter(|policy| !policy.options.is_empty());
    record(with_options.map(|policy| {
        let options = policy.options.iter().map(|option| {
            let mut schema = match option.default {
                Preset::Flag(_) => json!({"type": "boolean"}),
                Preset::Number(_) => json!({"type": "integer", "minimum": 0}),
                Preset::Text(_) => json!({"type": "string"}),
                Preset::List(_) => json!({"type": "array", "items": {"type": "string"}}),
            };
            schema["description"] = option.help.into();
            (option.name, schema)
        });
        (policy.id, record(options))
    }))
}

fn record<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    json!({"type": "object", "additionalProperties": false, "properties": Value::from_iter(members)})
}

fn set(items: Value) -> Value {
    json!({"type": "array", "uniqueItems": true, "items": items})
}

fn text(pattern: &str) -> Value {
    json!({"type": "string", "pattern": pattern})
}
