//! Intended changes in Kubernetes.

use daymark_shim::affected;

use crate::{Advisory, CHANGE, changelog, release_notes};

pub const ALL: &[Advisory] = &[
    Advisory {
        id: "go-toolchain",
        summary: "Patch releases are built with a newer Go",
        affects: affected!(Kubernetes: "1.33.11".."1.34", "1.34.7".."1.35", "1.35.4".."1.36", "1.36.2".."1.37"),
        check: "Nothing, unless you build Kubernetes yourself. Controllers and operators need no \
            rebuild.",
        sources: &[changelog!("1.33"), changelog!("1.34"), changelog!("1.35")],
        ..CHANGE
    },
    Advisory {
        id: "otel-bump",
        summary: "The components' OpenTelemetry library moves to 1.41",
        affects: affected!(Kubernetes: "1.33.11".."1.34", "1.34.7".."1.35"),
        check: "If the API server has `--tracing-config-file` or the kubelet has `tracing`, see \
            that spans still arrive. Sidecars and your own instrumentation do not use this \
            library.",
        sources: &[changelog!("1.33"), changelog!("1.34")],
        ..CHANGE
    },
    Advisory {
        id: "oom-group-kill",
        summary: "Running out of memory kills every process of a container",
        affects: affected!(Kubelet: "1.28".."1.29"),
        check: "On cgroup v2 nodes, look for containers that expect to outlive a killed worker \
            process. From 1.32 the kubelet's `singleProcessOOMKill` restores the old \
            behaviour.",
        sources: &[release_notes!("1.28")],
        ..CHANGE
    },
    Advisory {
        id: "kms-v1-off",
        summary: "KMS v1 encryption providers are off by default",
        affects: affected!(Apiserver: "1.29".."1.30"),
        check: "Read the EncryptionConfiguration on the control plane. Move each `kms` provider to \
            `apiVersion: v2`, or set the gate `KMSv1=true`.",
        sources: &[release_notes!("1.29")],
        ..CHANGE
    },
    Advisory {
        id: "exec-probe-timeout",
        summary: "Exec probes always time out",
        affects: affected!(Kubelet: "1.35".."1.36"),
        check: "It matters only where kubelets ran with `ExecProbeTimeout=false`. Give slow exec \
            probes a `timeoutSeconds`, whose default is 1.",
        sources: &[changelog!("1.35")],
        ..CHANGE
    },
    Advisory {
        id: "empty-image-reference",
        summary: "A Pod template with an empty image volume reference is refused",
        affects: affected!(Apiserver: "1.37".."1.38"),
        check: "Look for tools that leave `volumes[].image.reference` empty in a workload and fill \
            it in when the Pod is created.",
        sources: &[release_notes!("1.37")],
        ..CHANGE
    },
    Advisory {
        id: "subordinate-id-range",
        summary: "The kubelet refuses a range of subordinate IDs that reaches 4294967295",
        affects: affected!(Kubelet: "1.37.3".."1.39"),
        check: "If `/etc/subuid` or `/etc/subgid` has a line for `kubelet`, its start plus its \
            count must stay below 4294967296.",
        sources: &[
            "https://github.com/kubernetes/kubernetes/issues/139916",
            "https://github.com/kubernetes/kubernetes/pull/141345",
        ],
        ..CHANGE
    },
    Advisory {
        id: "strict-ip-cidr-locked",
        summary: "Strict validation of IPs and CIDRs can no longer be switched off",
        affects: affected!(Apiserver: "1.38".."1.39"),
        check: "If you run with `StrictIPCIDRValidation=false`, first mend all that the policy \
            `strict-ip-cidr` reports.",
        sources: &[changelog!("1.38")],
        ..CHANGE
    },
    Advisory {
        id: "pod-level-memory-no-swap",
        summary: "A Pod whose own memory request equals its limit gets no swap (announced)",
        affects: affected!(Kubelet: "1.38".."1.39"),
        check: "On `LimitedSwap` nodes, look for Pods with equal memory values in `spec.resources` \
            whose containers rely on swap, and lower the Pod's request.",
        sources: &[
            "https://github.com/kubernetes/website/blob/main/content/en/blog/_posts/2026/kubernetes-v1-38-sneak-peek.md",
        ],
        ..CHANGE
    },
];
