use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "container-runtime-too-old",
    summary: "The upgraded kubelet cannot use the node's container runtime",
    severity: Severity::Breaking,
    affects: affected!(Kubelet: "1.24"..),
    watches: &[&kinds::NODE],
    check,
    ..Policy::DEFAULTS
};

struct Limit {
    runtime: &'static str,
    versions: &'static [Range],
    since: Version,
    severity: Severity,
    /// The words between the runtime's name and the minor in the message.
    problem: &'static str,
    remedy: &'static str,
}

/// The first limit that applies is reported, so the worst come first.
const LIMITS: &[Limit] = &[
    Limit {
        runtime: "docker",
        versions: &[Range::ALL],
        since: Version::of("1.24"),
        severity: Severity::Breaking,
        problem: "needs dockershim, which the kubelet loses in",
        remedy: "move the node to containerd or CRI-O, or install cri-dockerd",
    },
    Limit {
        runtime: "containerd",
        versions: ranges!(.."1.6"),
        since: Version::of("1.26"),
        severity: Severity::Breaking,
        problem: "lacks CRI v1, which the kubelet needs from",
        remedy: "upgrade the node to containerd 1.6 or later first",
    },
    Limit {
        runtime: "containerd",
        versions: ranges!(.."2.0"),
        since: Version::of("1.38"),
        severity: Severity::Breaking,
        problem: "does not report its cgroup driver, which the kubelet needs from",
        remedy: "upgrade the node to containerd 2 first",
    },
    Limit {
        runtime: "cri-o",
        versions: ranges!(.."1.28"),
        since: Version::of("1.38"),
        severity: Severity::Breaking,
        problem: "does not report its cgroup driver, which the kubelet needs from",
        remedy: "upgrade CRI-O to the kubelet's minor",
    },
    Limit {
        runtime: "containerd",
        versions: ranges!(.."2.0"),
        since: Version::of("1.36"),
        severity: Severity::Notice,
        problem: "still runs, but containerd recommends only 2.x for Kubernetes",
        remedy: "upgrade the node to containerd 2 first",
    },
];

fn check(node: &Object, report: &mut Reporter) {
    let Some(runtime) = nodes::Runtime::of(node) else { return };
    let limit = LIMITS.iter().find(|limit| {
        runtime.is(limit.runtime, limit.versions)
            && report.reaches(&Affects::since(Component::Kubelet, limit.since))
    });
    if let Some(limit) = limit.filter(|_| !control_plane::runs_cri_dockerd(node)) {
        let message = format!("{runtime} {} {:#}", limit.problem, limit.since);
        report
            .at(nodes::info(node, "containerRuntimeVersion"), message)
            .remedy(limit.remedy)
            .at_most(limit.severity)
            .since(Component::Kubelet, limit.since);
    }
}
