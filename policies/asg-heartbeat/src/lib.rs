use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "asg-heartbeat",
    summary: "An Auto Scaling group ends an instance before its drain is done",
    severity: Severity::Risk,
    affects: affected!("cluster-aws": "5.2"..),
    watches: kinds::all![
        WORKLOADS,
        &[
            &Kind::custom(GROUP, "AWSMachinePool", "awsmachinepools", SERVED),
            &Kind::custom(GROUP, "AWSManagedMachinePool", "awsmanagedmachinepools", SERVED),
        ]
    ],
    options: &[&INTERVAL, &UNTIL, &TIMEOUT, &WINDOW],
    check,
    ..Policy::DEFAULTS
};

const GROUP: &str = "infrastructure.cluster.x-k8s.io";
const SERVED: &[&str] = &["infrastructure.cluster.x-k8s.io/v1beta2"];

static INTERVAL: PolicyOption = PolicyOption::number(
    "heartbeatInterval",
    0,
    "The termination handler's `HEARTBEAT_INTERVAL` in seconds; outside 30 to 3600 it sends none",
);
static UNTIL: PolicyOption =
    PolicyOption::number("heartbeatUntil", 3600, "Its `HEARTBEAT_UNTIL` in seconds");
static TIMEOUT: PolicyOption =
    PolicyOption::number("heartbeatTimeout", 180, "For workloads: the hook's timeout in seconds");
static WINDOW: PolicyOption = PolicyOption::number(
    "drainWindow",
    0,
    "For workloads: the seconds that a drain may take; 0 to work it out from the other options",
);

/// A hook of ten minutes or more does not count on heartbeats.
const SHORT: i64 = 600;
const LONGEST_WAIT: i64 = 48 * 3600;

fn check(object: &Object, report: &mut Reporter) {
    if object.group() != GROUP {
        return check_workload(object, report);
    }
    for hook in object.at("spec.lifecycleHooks").items() {
        let field = hook.get("heartbeatTimeout");
        if !hook.get("lifecycleTransition").is("autoscaling:EC2_INSTANCE_TERMINATING")
            || !field.exists()
        {
            continue;
        }
        match seconds(field.text()) {
            Some(timeout) if timeout < SHORT && !has_heartbeats(timeout, report) => {
                report
                    .at(
                        field,
                        format!("without heartbeats AWS ends a draining node after {timeout} s"),
                    )
                    .remedy(
                        "raise the timeout, or send heartbeats and set the heartbeatInterval \
                         option",
                    );
            }
            Some(_) => {}
            None => {
                report.cannot_read(field, Obstacle::WrongType, "is not a duration such as 180s")
            }
        }
    }
}

fn check_workload(workload: &Object, report: &mut Reporter) {
    // Most clusters have no such hook, and a workload does not show it.
    if !report.has_add_on(const { Component::named("cluster-aws") }) && report.number(&WINDOW) == 0
    {
        return;
    }
    let spec = workload.pod_spec();
    let field = spec.get("terminationGracePeriodSeconds");
    let window = drain_window(report);
    let Some(grace) = field.integer().filter(|&grace| grace > window) else { return };
    let is_drained =
        !workload.is(&kinds::DAEMON_SET) && !workload.controller().get("kind").is("DaemonSet");
    if is_drained && !runs_on_karpenter(spec) {
        // Giant Swarm sends heartbeats by default, so their absence is only assumed.
        let assumes_no_heartbeats = report.number(&WINDOW) == 0 && report.number(&INTERVAL) == 0;
        let (condition, remedy) = match assumes_no_heartbeats {
            true => (" without heartbeats", "send heartbeats and set the heartbeatInterval option"),
            false => ("", "shorten the grace period, or give the pool more time"),
        };
        let message = format!(
            "the Pod may need {grace} s to stop, but AWS ends its node after {window} s{condition}"
        );
        report.at(field, message).remedy(remedy);
    }
}

fn runs_on_karpenter(spec: Field) -> bool {
    let is_karpenters =
        |it: scheduling::LabelUse| it.key.starts_with("karpenter.") && it.needs_label();
    let mut terms = scheduling::required_terms(spec).peekable();
    scheduling::node_selector(spec).any(is_karpenters)
        || (terms.peek().is_some() && terms.all(|term| term.labels().any(is_karpenters)))
}

/// Two heartbeats must fit into the timeout, so that one late heartbeat does not end the wait.
fn has_heartbeats(timeout: i64, report: &Reporter) -> bool {
    let interval = report.number(&INTERVAL);
    (30..=3600).contains(&interval) && interval * 2 <= timeout
}

fn drain_window(report: &Reporter) -> i64 {
    let timeout = report.number(&TIMEOUT).min(LONGEST_WAIT);
    match report.number(&WINDOW) {
        0 if has_heartbeats(timeout, report) => {
            report.number(&UNTIL).saturating_add(timeout).min(100 * timeout).min(LONGEST_WAIT)
        }
        0 => timeout,
        stated => stated,
    }
}

/// A Go duration, such as `180s` or `3m0s`.
fn seconds(duration: &str) -> Option<i64> {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.';
    if duration.is_empty() {
        return None;
    }
    let (mut total, mut rest) = (0.0, duration);
    while !rest.is_empty() {
        let unit_start = rest.find(|letter| !is_numeric(letter))?;
        let (number, after_number) = rest.split_at(unit_start);
        let unit_end = after_number.find(is_numeric).unwrap_or(after_number.len());
        let (unit, after_unit) = after_number.split_at(unit_end);
        let factor = match unit {
            "h" => 3600.0,
            "m" => 60.0,
            "s" => 1.0,
            "ms" => 1e-3,
            "us" | "µs" | "ns" => 0.0,
            _ => return None,
        };
        total += number.parse::<f64>().ok()? * factor;
        rest = after_unit;
    }
    Some(total as i64)
}
