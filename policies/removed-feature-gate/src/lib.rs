mod table;

use component_config::ComponentConfig;
use control_plane::{Exit, report_exit};
use daymark_shim::prelude::*;
use table::Gate;

pub static POLICY: Policy = Policy {
    id: "removed-feature-gate",
    summary: "A component exits on a feature gate that is removed, or locked to another value",
    severity: Severity::Breaking,
    watches: component_config::WITH_ANY_COMPONENT,
    remedy: "delete the entry",
    check,
    ..Policy::DEFAULTS
};

struct Setting<'a> {
    component: Component,
    gate: &'static Gate,
    stated: component_config::Gate<'a>,
}

fn check(object: &Object, report: &mut Reporter) {
    for config in component_config::all(object) {
        for setting in last_settings(&config) {
            judge(object, &setting, report);
        }
    }
}

/// The last value of each gate that is in the table, which is the value that counts.
fn last_settings<'a>(config: &ComponentConfig<'a>) -> Vec<Setting<'a>> {
    let component = config.component;
    let mut settings: Vec<Setting> = Vec::new();
    for stated in config.gates() {
        let Some(gate) = table::find(component, stated.name) else { continue };
        settings.retain(|earlier| earlier.gate.name != gate.name);
        settings.push(Setting { component, gate, stated });
    }
    settings
}

fn judge(object: &Object, setting: &Setting, report: &mut Reporter) {
    let Setting { component, gate, stated } = *setting;
    let (name, field) = (gate.name, stated.field);
    let lock = gate.locks.iter().find(|lock| report.reaches(&lock.versions(component)));
    let removed = gate.removed.filter(|&since| report.reaches(&Affects::since(component, since)));
    let finding = match (lock, removed) {
        (Some(lock), _) if stated.value() == Some(!lock.value) => {
            let value = !lock.value;
            let exit = Exit {
                component,
                since: lock.from,
                cause: &format!("{name}={value}, because the gate is locked"),
                known_as: &format!("{name}={value}, as the gate is locked,"),
            };
            report_exit(object, field, exit, report)
                .remedy(format!("prepare for {name}={}, and delete the entry", lock.value))
        }
        (_, Some(since)) => {
            let exit = Exit {
                component,
                since,
                cause: &format!("the removed feature gate {name}"),
                known_as: &format!("the removed gate {name}"),
            };
            report_exit(object, field, exit, report)
        }
        (Some(lock), None) => {
            let value = lock.value;
            let end = gate.removed.map_or("a later minor".into(), |since| format!("{since:#}"));
            let message = format!(
                "{name} is locked to {value}, and {component} will not start with it once it is \
                 removed in {end}"
            );
            report
                .at(field, message)
                .known_as(name_of_locked(setting, value))
                .at_most(Severity::Notice)
                .during(lock.versions(component))
        }
        (None, None) => return,
    };
    finding.about(name);
}

/// What baselines know a locked gate by. It names only the removals that Daymark 0.1.0 knew of, so
/// that it stays the same when the table learns of another.
fn name_of_locked(setting: &Setting, value: bool) -> String {
    const KNOWN_TO_GO_IN_1_38: [&str; 9] = [
        "AggregatedDiscoveryRemoveBetaType",
        "CRDValidationRatcheting",
        "CustomResourceFieldSelectors",
        "DynamicResourceAllocation",
        "KubeletTracing",
        "MatchLabelKeysInPodAffinity",
        "PodSchedulingReadiness",
        "SeparateTaintEvictionController",
        "ServiceAccountTokenPodNodeInfo",
    ];
    let Setting { component, gate, .. } = *setting;
    let end = match gate.removed {
        _ if KNOWN_TO_GO_IN_1_38.contains(&gate.name) => "1.38".into(),
        Some(removed) if removed < Version::of("1.38") => format!("{removed:#}"),
        _ => "a later minor".into(),
    };
    format!("{} is locked to {value}, and stops {component} when it goes in {end}", gate.name)
}
