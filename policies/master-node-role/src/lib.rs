use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "master-node-role",
    summary: "Control-plane nodes no longer have the master label and taint",
    severity: Severity::Risk,
    affects: affected!(Kubeadm: "1.24"..),
    watches: WORKLOADS,
    options: &[&LABEL_KEPT],
    remedy: "use node-role.kubernetes.io/control-plane",
    check,
    ..Policy::DEFAULTS
};

static LABEL_KEPT: PolicyOption = PolicyOption::flag(
    "labelKept",
    false,
    "The distribution still sets the old label, so only tolerations are checked.",
);

const OLD: &str = "node-role.kubernetes.io/master";
const NEW: &str = "node-role.kubernetes.io/control-plane";

fn check(object: &Object, report: &mut Reporter) {
    let spec = object.pod_spec();
    if scheduling::may_name_label(spec, OLD) && !report.flag(&LABEL_KEPT) {
        for label in scheduling::relying_on(spec, OLD, NEW) {
            let limit = if label.required { Severity::Risk } else { Severity::Notice };
            report
                .at(label.field, "from 1.24 kubeadm no longer gives nodes the master label")
                .known_as("kubeadm drops the master label in 1.24")
                .at_most(limit);
        }
    }

    let mut tolerations = scheduling::tolerations(spec);
    let is_for_old_taint = |toleration: &Field| {
        toleration.get("key").is(OLD)
            && matches!(toleration.get("effect").text(), "" | "NoSchedule")
    };
    if let Some(old) = tolerations.clone().find(is_for_old_taint)
        && !tolerations.any(|toleration| scheduling::tolerates(toleration, NEW, "", "NoSchedule"))
    {
        report
            .at(
                old,
                "the Pod tolerates only the master taint, and kubeadm 1.24 adds a control-plane \
                 taint",
            )
            .remedy(format!("also tolerate {NEW}"));
    }
}
