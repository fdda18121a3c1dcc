//! Cluster API's kubeadm provider, in `v1beta1` and `v1beta2`, and the patches of a ClusterClass.

use super::{Kinds, is_any};
use crate::kinds::Kind;
use crate::object::Object;
use crate::subjects::component_config::node_files::{names_a_configuration, read_files};
use crate::subjects::component_config::places::{self, Configs, Form, Place, below, scalar_text};
use crate::versions::Component::{Apiserver, ControllerManager, Kubelet, Scheduler};
use crate::view::{Field, Obstacle, placeholders};

const fn core(name: &'static str, resource: &'static str) -> Kind {
    const SERVED: &[&str] = &[
        "cluster.x-k8s.io/v1beta2",
        "cluster.x-k8s.io/v1beta1",
        "cluster.x-k8s.io/v1alpha4",
        "cluster.x-k8s.io/v1alpha3",
    ];
    Kind::custom("cluster.x-k8s.io", name, resource, SERVED)
}

const fn control_plane(name: &'static str, resource: &'static str) -> Kind {
    const SERVED: &[&str] = &[
        "controlplane.cluster.x-k8s.io/v1beta2",
        "controlplane.cluster.x-k8s.io/v1beta1",
        "controlplane.cluster.x-k8s.io/v1alpha4",
        "controlplane.cluster.x-k8s.io/v1alpha3",
    ];
    Kind::custom("controlplane.cluster.x-k8s.io", name, resource, SERVED)
}

const fn bootstrap(name: &'static str, resource: &'static str) -> Kind {
    const SERVED: &[&str] = &[
        "bootstrap.cluster.x-k8s.io/v1beta2",
        "bootstrap.cluster.x-k8s.io/v1beta1",
        "bootstrap.cluster.x-k8s.io/v1alpha4",
        "bootstrap.cluster.x-k8s.io/v1alpha3",
    ];
    Kind::custom("bootstrap.cluster.x-k8s.io", name, resource, SERVED)
}

static CLUSTER: Kind = core("Cluster", "clusters");
static CLUSTER_CLASS: Kind = core("ClusterClass", "clusterclasses");
static CONFIG: Kind = bootstrap("KubeadmConfig", "kubeadmconfigs");

const WITH_KUBEADM: &[&Kind] = &[
    &control_plane("KubeadmControlPlane", "kubeadmcontrolplanes"),
    &control_plane("KubeadmControlPlaneTemplate", "kubeadmcontrolplanetemplates"),
    &CONFIG,
    &bootstrap("KubeadmConfigTemplate", "kubeadmconfigtemplates"),
    &CLUSTER_CLASS,
];

pub const KINDS: Kinds = Kinds {
    control_plane: crate::kinds::all![WITH_KUBEADM, &[&CLUSTER]],
    kubelet: WITH_KUBEADM,
    kube_proxy: WITH_KUBEADM,
};

const IN_CLUSTER: &[Place] = &[(
    Apiserver,
    "spec.clusterNetwork.services.cidrBlocks",
    Form::ValueOf("service-cluster-ip-range"),
)];

const ARGUMENTS: &[Place] = &[
    (Apiserver, "clusterConfiguration.apiServer.extraArgs", Form::Arguments),
    (ControllerManager, "clusterConfiguration.controllerManager.extraArgs", Form::Arguments),
    (Scheduler, "clusterConfiguration.scheduler.extraArgs", Form::Arguments),
    (Kubelet, "initConfiguration.nodeRegistration.kubeletExtraArgs", Form::Arguments),
    (Kubelet, "joinConfiguration.nodeRegistration.kubeletExtraArgs", Form::Arguments),
    (
        Apiserver,
        "clusterConfiguration.networking.serviceSubnet",
        Form::ValueOf("service-cluster-ip-range"),
    ),
];

const COMMANDS: &[Place] = &[
    (Kubelet, "preKubeadmCommands[]", Form::Script),
    (Kubelet, "postKubeadmCommands[]", Form::Script),
];

pub fn recognises(object: &Object) -> bool {
    is_any(object, KINDS.control_plane) && !is_copy_for_a_machine(object)
}

/// Each Machine gets a copy of its control plane's or its template's configuration. The user edits
/// the original, so only that is reported.
fn is_copy_for_a_machine(object: &Object) -> bool {
    let makes_copies = |owner: Field| {
        matches!(owner.get("kind").text(), "Machine" | "MachineSet" | "KubeadmControlPlane")
    };
    object.is(&CONFIG) && object.at("metadata.ownerReferences").items().any(makes_copies)
}

pub fn read<'o>(object: &'o Object, configs: &mut Configs<'o>) {
    if object.is(&CLUSTER) {
        return places::read(object.root(), IN_CLUSTER, configs);
    }
    let spec = object.at("spec.template.spec").or(object.get("spec"));
    let kubeadm = spec.get("kubeadmConfigSpec").or(spec);
    note_wrong_types(kubeadm);
    places::read(kubeadm, ARGUMENTS, configs);
    places::read(kubeadm, COMMANDS, configs);

    let mut files = kubeadm.each("files[]");
    for definition in spec.each("patches[].definitions[]") {
        if definition.at("selector.kind").text().starts_with("Kubeadm") {
            for operation in definition.get("jsonPatches").items() {
                read_patch(operation, &mut files, configs);
            }
        }
    }
    read_files(object, &files, configs);
}

/// Other installers also take arguments as strings and numbers. Here a list holds names and values.
fn note_wrong_types(kubeadm: Field) {
    for &(_, path, form) in ARGUMENTS {
        let arguments = kubeadm.at(path);
        if matches!(form, Form::Arguments) && !arguments.is_map() {
            arguments.items().for_each(|item| _ = placeholders::literal(item.get("value")));
        }
    }
}

fn read_patch<'o>(operation: Field<'o>, files: &mut Vec<Field<'o>>, configs: &mut Configs<'o>) {
    let path = operation.get("path").text().trim_start_matches('/');
    let Some(in_spec) = below(path, "spec/template/spec") else { return };
    let pointer = below(in_spec, "kubeadmConfigSpec").unwrap_or(in_spec);
    if below(pointer, "files").is_none() {
        return places::read_patch(operation, pointer, ARGUMENTS, configs);
    }
    let (value, template) = (operation.get("value"), operation.at("valueFrom.template"));
    if value.is_list() {
        files.extend(value.items());
    } else if value.is_map() {
        files.push(value);
    } else if names_a_configuration(scalar_text(template)) {
        template.note_unread(Obstacle::Placeholder);
    } else {
        places::read_field(Kubelet, template, Form::Script, configs);
    }
}
