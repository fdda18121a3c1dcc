//! Bugs in Kubernetes that depend on timing, scale or a host.

use daymark_shim::affected;

use crate::{Advisory, BUG, changelog, release_notes};

pub const ALL: &[Advisory] = &[
    Advisory {
        id: "ip-repair-startup",
        summary: "The API server exits at its first start in a cluster with very many namespaces",
        affects: affected!(Apiserver: "1.33.0".."1.33.11"),
        check: "The first start with `MultiCIDRServiceAllocator` writes an IPAddress for each \
            Service, and gives up if namespaces take over 10 seconds to load. Count your \
            namespaces; upstream names no threshold. If you kept that gate off in 1.33, the \
            first start comes with 1.34, which has no known fix.",
        sources: &["https://github.com/kubernetes/kubernetes/issues/136288", changelog!("1.33")],
        ..BUG
    },
    Advisory {
        id: "endpoints-empty-families",
        summary: "The controller manager panics on a Service that is older than dual-stack networking",
        affects: affected!(ControllerManager: "1.33.0".."1.33.13", "1.34.0".."1.34.9", "1.35.0".."1.35.6", "1.36.0".."1.36.2"),
        check: "Look for Services with a selector whose spec was last written before the cluster \
            ran 1.20. Reads fill in the missing `ipFamilies`, so age is the only sign. A \
            manifest that omits the field is fine.",
        sources: &[release_notes!("1.37")],
        ..BUG
    },
    Advisory {
        id: "proxy-full-sync",
        summary: "kube-proxy's periodic full resync disturbs a large cluster",
        affects: affected!(KubeProxy: "1.33.0".."1.34.8", "1.35.0".."1.35.5", "1.36.0".."1.36.1"),
        check: "It matters in iptables mode, which is the default, with more than 1,000 endpoints \
            over all EndpointSlices.",
        sources: &[changelog!("1.34"), changelog!("1.35"), changelog!("1.36")],
        ..BUG
    },
    Advisory {
        id: "scheduler-inflight-leak",
        summary: "The scheduler's memory grows when a Pod is recreated during a failed attempt to place it",
        affects: affected!(Scheduler: "1.33.0".."1.34.8", "1.35.0".."1.35.5"),
        check: "Watch kube-scheduler's memory where Pods that cannot be placed come back under the \
            same name, as those of a StatefulSet do.",
        sources: &[changelog!("1.34"), changelog!("1.35")],
        ..BUG
    },
    Advisory {
        id: "kubelet-sync-leak",
        summary: "The kubelet leaks memory each time that it syncs a Pod",
        // The backport merged in June 2026, and 1.36.3 is the first patch after that.
        affects: affected!(Kubelet: "1.36.0".."1.36.3"),
        check: "Watch the kubelet's memory. It grows on every node, faster with more Pods.",
        sources: &["https://github.com/kubernetes/kubernetes/pull/140066"],
        ..BUG
    },
    Advisory {
        id: "kubeadm-reset-einval",
        summary: "kubeadm reset fails with EINVAL and leaves the node half cleaned",
        affects: affected!(Kubeadm: "1.33.0".."1.33.10", "1.34.0".."1.34.6", "1.35.0".."1.35.3"),
        check: "Run `findmnt /var/lib/kubelet` on a node. It happens where that directory is a \
            shared bind mount.",
        sources: &[changelog!("1.33"), changelog!("1.34"), changelog!("1.35")],
        ..BUG
    },
    Advisory {
        id: "kubeadm-dry-run-ca",
        summary: "A dry run of kubeadm's certs phase miscopies existing CAs",
        affects: affected!(Kubeadm: "1.34.0".."1.34.9", "1.35.0".."1.35.6", "1.36.0".."1.36.2"),
        check: "It matters only if you rely on `kubeadm init phase certs --dry-run` with your own \
            etcd or front-proxy CA. A real run is correct.",
        sources: &[release_notes!("1.37")],
        ..BUG
    },
];
