use component_config::{KUBEADM_CLUSTER, KUBECONFIG};
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "component-config-version",
    summary: "A component no longer reads the version of its configuration file",
    severity: Severity::Breaking,
    watches: component_config::WITH_DOCUMENTS,
    check,
    ..Policy::DEFAULTS
};

struct Retired {
    name: &'static str,
    deprecated: Option<Version>,
    removed: Version,
    replacement: &'static str,
}

static RETIRED: &[Retired] = include!(concat!(env!("OUT_DIR"), "/config-versions.rs"));

fn check(object: &Object, report: &mut Reporter) {
    for document in component_config::documents(object) {
        if document.is(&KUBECONFIG) {
            for version in document.each("users[].user.exec.apiVersion") {
                check_version(object, version, Component::Kubernetes, report);
            }
            continue;
        }
        let reader = match document.group() {
            "kubeadm.k8s.io" => Component::Kubeadm,
            "kubescheduler.config.k8s.io" => Component::Scheduler,
            _ => Component::Apiserver,
        };
        check_version(object, document.get("apiVersion"), reader, report);

        let gate = document.at("featureGates.PublicKeysECDSA");
        if document.is(&KUBEADM_CLUSTER) && gate.exists() {
            report
                .at(gate, "kubeadm refuses this gate from 1.37")
                .known_as("kubeadm does not know this gate from 1.37")
                .remedy("delete the gate, and if it was true set encryptionAlgorithm: ECDSA-P256")
                .since(reader, Version::of("1.37"));
        }
    }
}

fn check_version(object: &Object, field: Field, reader: Component, report: &mut Reporter) {
    let Some(retired) = RETIRED.iter().find(|retired| field.is(retired.name)) else { return };
    let Retired { name, deprecated, removed, replacement } = *retired;
    let remedy = match reader {
        Component::Kubeadm => {
            format!("run `kubeadm config migrate` with kubeadm 1.{}", removed.minor - 1)
        }
        Component::Kubernetes => format!("use {replacement}, with a plugin that supports it"),
        _ => format!("use {replacement}"),
    };
    if !report.reaches(&Affects::since(reader, removed)) {
        report
            .at(field, format!("{name} is deprecated, and is removed in {removed:#}"))
            .known_as(format!("{name} is deprecated, and goes in {removed:#}"))
            .remedy(remedy)
            .at_most(Severity::Notice)
            .during(Affects::since(reader, deprecated.unwrap_or(Version::MIN)));
        return;
    }
    let doubt = doubt(object, reader);
    let Doubt { words, known_as } = doubt.unwrap_or_default();
    report
        .at(field, format!("{name} can no longer be read from {removed:#}{words}"))
        .known_as(format!("{name} is not read from {removed:#}{known_as}"))
        .remedy(remedy)
        .at_most(if doubt.is_some() { Severity::Risk } else { Severity::Breaking })
        .since(reader, removed);
}

/// Why a document in a ConfigMap may outlast the cluster's upgrade.
#[derive(Clone, Copy, Default)]
struct Doubt {
    /// The end of the message.
    words: &'static str,
    /// The end of the finding's name in baselines, which must never change.
    known_as: &'static str,
}

fn doubt(object: &Object, reader: Component) -> Option<Doubt> {
    match reader {
        _ if !object.is(&kinds::CONFIG_MAP) => None,
        // kubeadm writes this one during an upgrade, which a rejection would stop.
        Component::Kubeadm if object.name() == "kubeadm-config" => Some(Doubt {
            words: ", though an earlier kubeadm upgrade may rewrite this copy",
            known_as: ", unless an upgrade before that rewrites this copy",
        }),
        Component::Kubeadm => None,
        // The cluster's own components are static Pods, which cannot mount it.
        _ => Some(Doubt {
            words: ", once the program that mounts this file is upgraded",
            known_as: ", once the program that mounts it is that new",
        }),
    }
}
