use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "user-namespaces",
    summary: "A Pod with hostUsers: false is refused, or cannot start on its node",
    severity: Severity::Breaking,
    affects: affected!(Kubernetes: "1.33"..),
    watches: WORKLOADS,
    reads: &[&nodes::NODES, &RUNTIME_CLASS],
    remedy: "remove either this field or hostUsers",
    check,
    ..Policy::DEFAULTS
};

static RUNTIME_CLASS: Read = Read::named(&kinds::RUNTIME_CLASS, &["handler"]);

/// The first kernel with ID-mapped mounts on tmpfs, which a service account's token needs.
const KERNEL: Version = Version::of("6.3");

fn check(object: &Object, report: &mut Reporter) {
    let spec = object.pod_spec();
    if spec.get("hostUsers").is_false() {
        check_rest_of_pod(object, report);
        check_nodes(spec, report);
    }
}

fn check_rest_of_pod(object: &Object, report: &mut Reporter) {
    for key in ["hostNetwork", "hostPID", "hostIPC"] {
        let shared = object.pod_spec().get(key);
        if !shared.is_true() {
            continue;
        }
        // An API server that let it come this far has the gate on.
        if key == "hostNetwork" && !matches!(object.origin(), Origin::File) {
            report
                .at(
                    shared,
                    "hostNetwork with hostUsers: false needs the alpha gate \
                     UserNamespacesHostNetworkSupport",
                )
                .at_most(Severity::Risk);
        } else {
            report
                .at(shared, format!("the API server refuses {key} together with hostUsers: false"));
        }
    }
    for devices in object.containers().map(|it| it.get("volumeDevices")).filter(|it| !it.is_empty())
    {
        report
            .at(
                devices,
                "from 1.34 the API server refuses volumeDevices together with hostUsers: false",
            )
            .during(affected!(Apiserver: "1.34"..));
    }
}

fn check_nodes(spec: Field, report: &mut Reporter) {
    let Some(all) = report.list(&nodes::NODES) else { return };
    let class_name = spec.get("runtimeClassName").text();
    let class = report.get_in(&RUNTIME_CLASS, "", class_name).found();
    let handler = match &class {
        Some(class) => Some(class.object().get("handler").text()),
        None => class_name.is_empty().then_some(""),
    };
    if let Some(lack) = nodes::worst_lack(&all, spec, |node| lack_of(node, handler)) {
        report
            .at(spec.get("hostUsers"), lack.words)
            .at_most(lack.severity)
            .remedy("use containerd 2.0+ or CRI-O 1.25+, runc 1.2+ or crun 1.9+, and Linux 6.3+");
    }
}

fn lack_of(node: &Object, handler: Option<&str>) -> Option<nodes::Lack> {
    let mut handlers = node.at("status.runtimeHandlers").items();
    let stated = handlers.find(|it| Some(it.get("name").text()) == handler);
    let certain = match stated {
        Some(stated) if stated.at("features.userNamespaces").is_true() => None,
        Some(_) => Some("says that the Pod's runtime has no user namespaces".into()),
        None => nodes::Runtime::of(node)
            .filter(|it| it.is("containerd", ranges!(.."2.0")) || it.is("cri-o", ranges!(.."1.25")))
            .map(|runtime| format!("runs {runtime}, which has no user namespaces")),
    };
    if let Some(words) = certain {
        return Some(nodes::Lack { words, severity: Severity::Breaking });
    }
    let kernel = nodes::kernel(node).filter(|&kernel| kernel < KERNEL)?;
    let words = format!("runs Linux {kernel:#}, which needs a backport of ID-mapped tmpfs");
    Some(nodes::Lack { words, severity: Severity::Risk })
}
