//! Features promoted in 1.36 that no manifest asks for, and what each needs.

use daymark_shim::affected;

use crate::{Advisory, CHANGE, kep};

pub const ALL: &[Advisory] = &[
    Advisory {
        id: "external-token-signer",
        summary: "An external signer for service account tokens is stable",
        affects: affected!(Apiserver: "1.36".."1.37"),
        check: "It works from 1.34. `--service-account-signing-endpoint` excludes both \
            `--service-account-key-file` and `--service-account-signing-key-file`.",
        sources: &[kep!("sig-auth/740-service-account-external-signing")],
        ..CHANGE
    },
    Advisory {
        id: "node-log-query",
        summary: "Querying a node's system logs through the kubelet is stable",
        affects: affected!(Kubelet: "1.36".."1.37"),
        check: "It stays off until the kubelet has `enableSystemLogQuery` and \
            `enableSystemLogHandler`. Review who may read node logs before you set them.",
        sources: &[kep!("sig-windows/2258-node-log-query")],
        ..CHANGE
    },
    Advisory {
        id: "kubelet-psi-metrics",
        summary: "The kubelet's pressure stall metrics are stable",
        affects: affected!(Kubelet: "1.36".."1.37"),
        check: "They are served from 1.34, by nodes with cgroup v2 and a kernel that has PSI \
            switched on.",
        sources: &[kep!("sig-node/4205-psi-metric")],
        ..CHANGE
    },
    Advisory {
        id: "volume-group-snapshots",
        summary: "Volume group snapshots are stable",
        affects: affected!(Kubernetes: "1.36".."1.37"),
        check: "The API comes with the external snapshotter's CRDs and needs a CSI driver that \
            supports it. Upgrading Kubernetes adds neither.",
        sources: &[kep!("sig-storage/3476-volume-group-snapshot")],
        ..CHANGE
    },
    Advisory {
        id: "suspended-job-resources",
        summary: "A suspended Job's container resources can be changed",
        affects: affected!(Apiserver: "1.36".."1.37"),
        check: "The Job must have no active Pods. Older API servers refuse the update, so wait \
            until all of them run 1.36.",
        sources: &[kep!("sig-apps/5440-mutable-job-pod-resource-updates")],
        ..CHANGE
    },
    Advisory {
        id: "pod-level-resize",
        summary: "A running Pod's own resources can be resized in place",
        affects: affected!(Kubelet: "1.36".."1.37"),
        check: "Changing `spec.resources` through `pods/resize` needs cgroup v2 and a kubelet that \
            declares the feature. Resizing a container works from 1.33.",
        sources: &[kep!("sig-node/5419-pod-level-resources-in-place-resize")],
        ..CHANGE
    },
    Advisory {
        id: "node-declared-features",
        summary: "Nodes declare their features, and the scheduler goes by them",
        affects: affected!(Kubelet: "1.36".."1.37"),
        check: "Older kubelets declare nothing, so a Pod that needs a declared feature fits only \
            upgraded nodes. Leave room on those while you upgrade.",
        sources: &[kep!("sig-node/5328-node-declared-features")],
        ..CHANGE
    },
    Advisory {
        id: "statusz-flagz",
        summary: "Components serve their status and their flags over HTTP",
        affects: affected!(Kubernetes: "1.36".."1.37"),
        check: "A ClusterRole with a wildcard in `nonResourceURLs` now reads `/flagz` too. Look \
            for flags whose values are confidential.",
        sources: &[kep!("sig-instrumentation/4828-component-flagz")],
        ..CHANGE
    },
    Advisory {
        id: "mixed-version-proxy",
        summary: "An API server can pass on a request for a resource that only a peer serves",
        affects: affected!(Apiserver: "1.36".."1.37"),
        check: "It stays off without `--peer-ca-file`. Until then, a new resource can answer 404 \
            while the control plane runs two versions.",
        sources: &[kep!("sig-api-machinery/4020-unknown-version-interoperability-proxy")],
        ..CHANGE
    },
];
