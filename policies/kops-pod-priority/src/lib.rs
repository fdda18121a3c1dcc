use add_ons::kops;
use daymark_shim::prelude::*;
use daymark_shim::view::Value;

pub static POLICY: Policy = Policy {
    id: "kops-pod-priority",
    summary: "A Kubernetes 1.9 kubelet refuses kops's static Pods without the PodPriority gate",
    severity: Severity::Breaking,
    watches: kops::WITH_KUBELETS,
    reads: &[&CLUSTER],
    remedy: "set the kubelet's featureGates.PodPriority to the string \"true\" while on 1.9",
    check,
    ..Policy::DEFAULTS
};

static CLUSTER: Read = Read::named(&kops::CLUSTER, &["spec.kubernetesVersion"]);

const REFUSED: &str = "a 1.9 kubelet refuses kops's static Pods unless PodPriority is on";
/// What baselines know the finding by. It must never change.
const NAME: &str = "without PodPriority a 1.9 kubelet refuses kops's static Pods";

fn check(object: &Object, report: &mut Reporter) {
    let gate = object.at("spec.kubelet.featureGates.PodPriority");
    if object.kind() == "Cluster" && runs_1_9(object) {
        let on_masters = object.at("spec.masterKubelet.featureGates.PodPriority");
        if gate.value() != Value::Text("true") {
            report.at(gate, REFUSED).known_as(NAME);
        }
        if is_off(on_masters) {
            report.at(on_masters, REFUSED);
        }
    } else if object.kind() == "InstanceGroup" && is_off(gate) {
        let cluster = report.get(&CLUSTER, object.label("kops.k8s.io/cluster").text()).found();
        if cluster.is_none() {
            report
                .at(gate, format!("{REFUSED}, and this group may run 1.9"))
                .at_most(Severity::Risk);
        } else if cluster.is_some_and(|cluster| runs_1_9(&cluster.object())) {
            report.at(gate, REFUSED).known_as(NAME);
        }
    }
}

fn is_off(gate: Field) -> bool {
    match gate.value() {
        Value::Bool(is_on) => !is_on,
        _ => gate.is("false"),
    }
}

/// The version may also be the URL of a build.
fn runs_1_9(cluster: &Object) -> bool {
    let stated = cluster.at("spec.kubernetesVersion");
    if let Value::Float(number) = stated.value() {
        return number == 1.9;
    }
    let version = stated.text().rsplit('/').filter(|it| it.contains('.')).find_map(Version::parse);
    version.is_some_and(|version| version.minor_start() == Version::new(1, 9, 0))
}
