mod table;

use daymark_shim::prelude::*;
use table::{Gated, Step};

pub static POLICY: Policy = Policy {
    id: "field-not-available",
    summary: "The target drops or refuses a field, or does not serve the API version yet",
    severity: Severity::Risk,
    watches: table::KINDS,
    options: &[&GATES],
    check,
    ..Policy::DEFAULTS
};

static GATES: PolicyOption =
    PolicyOption::list("gates", &[], "Feature gates that you have switched on.")
        .of("the bare name of a gate, such as ImageVolume", is_gate_name);

fn is_gate_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn check(object: &Object, report: &mut Reporter) {
    // With no path given, any of the steps may be the target.
    let upgrade = report.upgrade();
    let first_step = upgrade.steps.first().filter(|_| upgrade.assumed);
    let target = first_step.map_or(report.target(), |step| step.from);

    check_api_version(object, target, report);
    let mut walk = Walk { target, report, reported: Vec::new() };
    walk.below(object.pod_spec(), table::POD_SPEC);
    match object.kind() {
        "Job" => walk.below(object.get("spec"), table::JOB_SPEC),
        "CronJob" => walk.below(object.at("spec.jobTemplate.spec"), table::JOB_SPEC),
        _ => {}
    }
    walk.below(object.root(), table::of_kind(object.kind()));
    for claim in storage::claims(object) {
        walk.below(claim, table::PERSISTENT_VOLUME_CLAIM);
    }
}

fn check_api_version(object: &Object, target: Version, report: &mut Reporter) {
    let Some(written) = object.written_api_version() else { return };
    let Some(kind) = table::KINDS.iter().find(|kind| object.is(kind)) else { return };
    let version = kind.history.iter().find(|version| version.name == written);
    let Some(since) = version.and_then(|it| it.introduced).filter(|&since| target < since) else {
        return;
    };
    let remedy = match kind.history.iter().find(|version| version.is_served_by(target)) {
        Some(older) if !kinds::is_stable(older.name) => {
            format!("apply it only then, or use {} if that is enabled", older.name)
        }
        Some(older) => format!("use {}", older.name),
        None => "apply it only once the cluster runs that version".into(),
    };
    report
        .at(
            object.get("apiVersion"),
            format!("{written} {} is not served before {since:#}", kind.name),
        )
        .known_as(format!("{written} {} is not served before {since:#}", kind.name))
        .remedy(remedy)
        .during(Affects::before(Component::Apiserver, since));
}

struct Walk<'w, 'r> {
    target: Version,
    report: &'w mut Reporter<'r>,
    /// A gate that is off is one cause, however many fields need it.
    reported: Vec<&'static str>,
}

impl Walk<'_, '_> {
    /// In the table's order, so that the order of the object's keys changes nothing.
    fn below(&mut self, field: Field, steps: &'static [Step]) {
        if !field.exists() {
            return;
        }
        let target = self.target;
        for step in steps.iter().filter(|step| target < step.until) {
            let entry = field.get(step.key);
            if step.is_list {
                entry.items().for_each(|item| self.visit(item, step));
            } else if entry.exists() {
                self.visit(entry, step);
            }
        }
    }

    fn visit(&mut self, field: Field, step: &'static Step) {
        match step.gated.iter().find(|gated| gated.is_asked_for(field) && self.lacks(gated)) {
            Some(gated) if self.reported.contains(&gated.gate) => {}
            Some(gated) => self.flag(field, gated),
            None => self.below(field, step.next),
        }
    }

    fn lacks(&self, gated: &Gated) -> bool {
        self.target < gated.default_on
            && (self.target < gated.since || !self.report.texts(&GATES).contains(&gated.gate))
    }

    fn flag(&mut self, field: Field, gated: &'static Gated) {
        self.reported.push(gated.gate);
        let Gated { gate, since, default_on, .. } = *gated;
        let culprit = match gated.values {
            [] => "this field".into(),
            _ => format!("the value {field}"),
        };
        let when = match default_on {
            Version::MAX => "by default".into(),
            _ => format!("before {default_on:#}"),
        };
        let remedy = match self.target < since {
            true if since == default_on => "leave it out until then".into(),
            true => format!("leave it out, or from {since:#} enable the feature gate {gate}"),
            false => format!(
                "leave it out, or enable gate {gate} and add it to this policy's gates option"
            ),
        };
        self.report
            .at(field, format!("{when} the API server drops or refuses {culprit}"))
            .remedy(remedy)
            .during(Affects::before(Component::Apiserver, default_on));
    }
}
