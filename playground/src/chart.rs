//! The Helm chart's values for some settings.

use daymark_shim::settings::{Settings, keys};
use serde_json::Value;

const HEADER: &str = "\
# helm install daymark ./chart --values THIS_FILE --set registry=HOST/PREFIX
# The registry is where `make push` put the modules.
";

/// The chart has the settings' own keys. `written` is what `settings` was read from.
pub fn values(written: &Value, settings: &Settings) -> Result<String, String> {
    if settings.upgrade.assumed {
        return Err("to: the chart needs the version to upgrade to".into());
    }
    let target = Value::from(format!("{:#}", settings.upgrade.target().from));
    let line = |key: &str| {
        let stated = written.get(key).filter(|value| !value.is_null());
        // JSON is YAML, and keeps every version in quotes.
        Some(format!("{key}: {}\n", stated.or((key == "to").then_some(&target))?))
    };
    let keys = keys::of_modules().map(|key| key.name);
    Ok(HEADER.to_owned() + &keys.filter_map(line).collect::<String>())
}
