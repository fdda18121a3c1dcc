//! Changes in add-ons, installers and distributions.

use daymark_shim::affected;

use crate::{Advisory, CHANGE};

pub const ALL: &[Advisory] = &[
    Advisory {
        id: "ebs-controller-probe",
        summary: "The EBS controller is never ready if it cannot reach the EC2 API",
        affects: affected!(EbsCsiDriver: "1.49"..),
        check: "Its probes now make a dry run of `ec2:DescribeAvailabilityZones`. Check the \
            controller's IAM permissions, DNS and egress.",
        sources: &[
            "https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/CHANGELOG.md",
        ],
        ..CHANGE
    },
    Advisory {
        id: "calico-chart-crds",
        summary: "The tigera-operator chart no longer installs Calico's CRDs",
        affects: affected!(Calico: "3.32"..),
        check: "Install the chart `crd.projectcalico.org.v1` before you upgrade the operator's.",
        sources: &[
            "https://github.com/projectcalico/calico/blob/v3.32.1/release-notes/v3.32.0-release-notes.md",
        ],
        ..CHANGE
    },
    Advisory {
        id: "metrics-server-versions",
        summary: "metrics-server 0.9 supports Kubernetes only from 1.34",
        affects: affected!(Kubernetes: .."1.34"),
        only_with: Some("metrics-server 0.9"),
        check: "Stay on 0.8, which supports 1.31 and later, until the cluster runs 1.34.",
        sources: &["https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md"],
        ..CHANGE
    },
    Advisory {
        id: "envoy-gateway-versions",
        summary: "Envoy Gateway 1.7 supports Kubernetes only from 1.32 to 1.35",
        affects: affected!(Kubernetes: .."1.32", "1.36"..),
        only_with: Some("Envoy Gateway 1.7"),
        check: "Choose a release whose row in the compatibility matrix names your target.",
        sources: &[
            "https://github.com/envoyproxy/gateway/blob/main/site/content/en/news/releases/matrix.md",
        ],
        ..CHANGE
    },
    Advisory {
        id: "kops-rolling-update",
        summary: "A rolling update waits seconds between nodes instead of minutes",
        only_with: Some("kops 1.15"),
        check: "If workloads need that pause to settle, give them PodDisruptionBudgets, or pass \
            `--node-interval` and `--master-interval`.",
        sources: &["https://github.com/kubernetes/kops/blob/master/docs/releases/1.15-NOTES.md"],
        ..CHANGE
    },
    Advisory {
        id: "pod-identity-webhook-image",
        summary: "The pod identity webhook runs upstream's image instead of the vendor's fork",
        only_with: Some("Giant Swarm aws-32.1.0"),
        check: "Mirror or allow the new image, drop the chart value `gsImage`, and see that a new \
            Pod still gets its IAM role.",
        sources: &[
            "https://github.com/giantswarm/releases/blob/master/capa/archived/v32.1.0/README.md",
        ],
        ..CHANGE
    },
    Advisory {
        id: "ebs-chart-registry",
        summary: "The EBS driver's chart pulls from another registry by default",
        only_with: Some("Giant Swarm aws-32.1.0"),
        check: "Let nodes, mirrors and image allow-lists reach `gsoci.azurecr.io`.",
        sources: &[
            "https://github.com/giantswarm/releases/blob/master/capa/archived/v32.1.0/README.md",
        ],
        ..CHANGE
    },
    Advisory {
        id: "node-replacement-restarts",
        summary: "Every Pod restarts when an upgrade replaces the nodes",
        only_with: Some("an upgrade that replaces nodes"),
        check: "Give what must stay up two replicas and a PodDisruptionBudget that allows one \
            eviction.",
        sources: &[
            "https://github.com/elastx/elx-docs/tree/master/content/en/docs/kubernetes/changelog",
        ],
        ..CHANGE
    },
];
