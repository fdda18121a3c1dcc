use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "occm-node-affinity",
    summary: "A patch of the OpenStack cloud controller expects a nodeSelector that is gone",
    severity: Severity::Risk,
    affects: affected!("openstack-ccm": "1.35"..),
    watches: &[
        &kinds::DAEMON_SET,
        &Kind::file("kustomize.config.k8s.io", "Kustomization"),
        &Kind::file("kustomize.config.k8s.io", "Component"),
        &Kind::custom(
            "kustomize.toolkit.fluxcd.io",
            "Kustomization",
            "kustomizations",
            &["kustomize.toolkit.fluxcd.io/v1"],
        ),
    ],
    remedy: "patch the affinity instead",
    check,
    ..Policy::DEFAULTS
};

const NAME: &str = "openstack-cloud-controller-manager";
const SELECTOR: &str = "/spec/template/spec/nodeSelector";
const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";

fn check(object: &Object, report: &mut Reporter) {
    if object.is(&kinds::DAEMON_SET) {
        return check_rendered(object, report);
    }
    // The chart still renders a `nodeSelector`.
    if object.each("helmCharts[].name").iter().any(|chart| chart.is(NAME)) {
        return;
    }
    let spec = object.get("spec").or(object.root());
    for entry in spec.get("patches").items().chain(spec.get("patchesJson6902").items()) {
        let (target, text) = (entry.get("target"), entry.get("patch"));
        let is_aimed =
            target.get("name").is(NAME) && matches!(target.get("kind").text(), "" | "DaemonSet");
        if is_aimed && !entry.get("path").is_empty() {
            report.cannot_read(
                entry.get("path"),
                Obstacle::Elsewhere,
                "names a patch in another file",
            );
        }
        if !text.text().contains("nodeSelector") || (target.exists() && !is_aimed) {
            continue;
        }
        let patches = match embedded::parse(object, text) {
            Ok(patches) => patches,
            Err(obstacle) => {
                text.note_unread(obstacle);
                continue;
            }
        };
        for patch in patches.roots() {
            if patch.is_list() && is_aimed {
                check_operations(patch, report);
            } else if patch.is_map() && (is_aimed || patch.at("metadata.name").is(NAME)) {
                check_merge(patch.at("spec.template.spec"), report);
            }
        }
    }
}

fn check_operations(operations: Field, report: &mut Reporter) {
    for operation in operations.items() {
        let path = operation.get("path");
        match path.text().strip_prefix(SELECTOR) {
            // From here on the selector exists.
            Some("") if operation.get("op").is("add") => return,
            Some(below) if below.is_empty() || below.starts_with('/') => {
                report.at(path, "this patch fails, because the 1.35 manifest has no nodeSelector");
                return;
            }
            _ => {}
        }
    }
}

fn check_merge(pod_spec: Field, report: &mut Reporter) {
    let mentioned = |map: Field<'_>, key| map.entries().any(|entry| entry.key() == key);
    let nulled = |map: Field<'_>, key| mentioned(map, key) && !map.get(key).exists();
    let selector = pod_spec.get("nodeSelector");
    if (nulled(pod_spec, "nodeSelector") || nulled(selector, CONTROL_PLANE))
        && !mentioned(pod_spec, "affinity")
    {
        report
            .at(selector, "from 1.35 this patch leaves the Pods on the control plane")
            .known_as("no longer frees it from the control plane");
    }
}

fn check_rendered(daemon_set: &Object, report: &mut Reporter) {
    if daemon_set.name() != NAME {
        return;
    }
    let spec = daemon_set.pod_spec();
    let mut terms = scheduling::required_terms(spec).peekable();
    let needs_control_plane = terms.peek().is_some()
        && terms.all(|term| term.labels().any(|it| it.key == CONTROL_PLANE && it.needs_label()));
    let picks_workers = |label: &scheduling::LabelUse| {
        let says = |word| label.key.contains(word) || label.field.text().contains(word);
        let is_neutral = label.key.ends_with("kubernetes.io/os")
            || label.key.ends_with("kubernetes.io/arch")
            || label.key.starts_with("topology.");
        !(is_neutral || says("control") || says("master"))
    };
    if let Some(label) =
        scheduling::node_selector(spec).find(picks_workers).filter(|_| needs_control_plane)
    {
        report
            .at(label.field, "if this selects workers, the affinity leaves the Pods no node")
            .known_as("if this picks workers, no node also meets the affinity")
            .remedy("remove the affinity");
    }
}
