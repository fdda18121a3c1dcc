use daymark_add_ons::changes::{self, Change, Context};
use daymark_add_ons::settings::Settings;
use daymark_add_ons::{charts, recognition};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "add-on-config",
    summary: "The add-on's new release ignores or refuses this key of its configuration",
    severity: Severity::Breaking,
    needs_add_on_target: true,
    watches: kinds::all![&[&kinds::CONFIG_MAP], charts::WITH_VALUES],
    reads: &[&charts::OCI_REPOSITORY_URL],
    check,
    ..Policy::DEFAULTS
};

/// A `[[config_map]]` of `add-on.toml`, with the rows that refer to it.
struct ConfigMap {
    add_on: Component,
    names: &'static [&'static str],
    /// Where the chart's values fill its `data`.
    values: Option<&'static str>,
    rows: &'static [Row],
}

struct Row {
    /// The key of `data` whose YAML or JSON the row is about, if it is not about `data` itself.
    file: Option<&'static str>,
    change: Change,
}

static CONFIG_MAPS: &[ConfigMap] = include!(concat!(env!("OUT_DIR"), "/config-maps.rs"));

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::CONFIG_MAP) {
        for known in CONFIG_MAPS.iter().filter(|known| known.is_named(object.name())) {
            if changes::has_target(known.add_on, report) {
                check_config_map(object, known, report);
            }
        }
        return;
    }
    for chart in charts::configured_by(object, report) {
        if !(chart.is_main() && changes::has_target(chart.add_on.component, report)) {
            continue;
        }
        let context = Context { is_fallback: true, ..Context::of_chart(&chart) };
        let of_add_on = CONFIG_MAPS.iter().filter(|known| known.add_on == chart.add_on.component);
        for (known, path) in of_add_on.filter_map(|known| Some((known, known.values?))) {
            chart.with_values(object, &mut |values| {
                known.check_keys(&values.keys_at(path), context, report)
            });
        }
    }
}

fn check_config_map(config_map: &Object, known: &ConfigMap, report: &mut Reporter) {
    let context = Context { is_generated: recognition::is_generated(config_map), ..Context::PLAIN };
    known.check_keys(&Settings::of_strings(config_map.get("data")), context, report);

    for file in embedded::files(config_map) {
        let rows = known.rows.iter().filter(|row| row.file == Some(file.field.key()));
        let met: Vec<_> = rows.filter(|row| row.change.is_met(None, report)).collect();
        if met.is_empty() {
            continue;
        }
        match file.parsed() {
            Ok(document) => document.roots().for_each(|root| {
                met.iter()
                    .for_each(|row| row.change.check(&Settings::typed(root), context, report));
            }),
            Err(obstacle) => file.field.note_unread(obstacle),
        }
    }
}

impl ConfigMap {
    /// Kustomize puts a hash of ten characters after the name of a ConfigMap that it generates.
    fn is_named(&self, name: &str) -> bool {
        let before_hash = name.rsplit_once('-').filter(|(_, hash)| is_kustomize_hash(hash));
        let name = before_hash.map_or(name, |(name, _)| name);
        self.names.iter().any(|pattern| glob::matches(pattern, name))
    }

    fn check_keys(&self, keys: &Settings, context: Context, report: &mut Reporter) {
        for row in self.rows.iter().filter(|row| row.file.is_none()) {
            row.change.check(keys, context, report);
        }
    }
}

fn is_kustomize_hash(word: &str) -> bool {
    word.len() == 10 && word.bytes().all(|byte| b"2456789bcdfghkmt".contains(&byte))
}
