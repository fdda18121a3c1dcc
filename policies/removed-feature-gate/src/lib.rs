mod table;

use component_config::{KUBE_PROXY, KUBELET, Program};
use control_plane::report_exit;
use daymark_shim::prelude::*;
use table::Gate;

pub static POLICY: Policy = Policy {
    id: "removed-feature-gate",
    summary: "A component exits on a feature gate that is removed, or locked to another value",
    severity: Severity::Breaking,
    watches: kinds::all![component_config::WITH_FLAGS, &[&KUBELET, &KUBE_PROXY]],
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
    for (kind, component) in [(&KUBELET, Component::Kubelet), (&KUBE_PROXY, Component::KubeProxy)] {
        for document in component_config::of_kind(object, kind) {
            for field in document.get("featureGates").entries() {
                if let Some(gate) = table::find(component, field.key()) {
                    judge(
                        object,
                        &Setting { component, gate, value: field.is_true(), field },
                        report,
                    );
                }
            }
        }
    }
    for program in component_config::programs(object) {
        if !program.ignores_flags() {
            settings(&program).iter().for_each(|setting| judge(object, setting, report));
        }
    }
}

/// The last value of each gate in the table.
fn settings<'a>(program: &Program<'a>) -> Vec<Setting<'a>> {
    let mut settings: Vec<Setting> = Vec::new();
    for (name, value, flag) in program.feature_gates() {
        let Some(gate) = table::find(flag.component, name) else { continue };
        settings.retain(|earlier| earlier.gate.name != gate.name);
        settings.push(Setting { component: flag.component, gate, value, field: flag.field });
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
