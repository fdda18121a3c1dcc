mod table;

use component_config::ComponentConfig;
use control_plane::report_exit;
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
    value: bool,
    field: Field<'a>,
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
        settings.push(Setting { component, gate, value: stated.is_on(), field: stated.field });
    }
    settings
}

fn judge(object: &Object, setting: &Setting, report: &mut Reporter) {
    let Setting { component, gate, value, field } = *setting;
    let name = gate.name;
    let lock = gate.locks.iter().find(|lock| report.reaches(&lock.versions(component)));
    let removed = gate.removed.filter(|&since| report.reaches(&Affects::since(component, since)));
    let finding = match (lock, removed) {
        (Some(lock), _) if lock.value != value => {
            let cause = format!("{name}={value}, as the gate is locked,");
            report_exit(object, field, (component, lock.from), &cause, report)
                .remedy(format!("prepare for {name}={}, and delete the entry", lock.value))
        }
        (_, Some(since)) => report_exit(
            object,
            field,
            (component, since),
            &format!("the removed gate {name}"),
            report,
        ),
        (Some(lock), None) => {
            let end = gate.removed.map_or("a later minor".into(), |since| format!("{since:#}"));
            report
                .at(
                    field,
                    format!(
                        "{name} is locked to {value}, and stops {component} when it goes in {end}"
                    ),
                )
                .at_most(Severity::Notice)
                .during(lock.versions(component))
        }
        (None, None) => return,
    };
    finding.about(name);
}
