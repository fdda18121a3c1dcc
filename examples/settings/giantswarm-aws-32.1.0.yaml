# Giant Swarm's aws-32.1.0. Its release notes give the versions of its own charts, shown here on the
# right; Daymark needs those of the software inside.
to: "1.32.9"
components:
  alloy: "1.11.2"               # observability-bundle 2.3.2
  aws-ebs-csi-driver: "1.51.0"  # 3.3.0
  cert-manager: "1.18.2"        # 3.9.4
  cluster-api: any
  cluster-aws: "5.3.0"
  coredns: "1.13.1"             # 1.28.2
  karpenter: "1.6.3"            # karpenter-bundle 2.2.0
  kyverno: "1.14.2"             # security-bundle 1.14.0
  vpa: "1.5.1"                  # 6.1.1
  # These clusters run Cilium, on AWS.
  calico: none
  cinder-csi: none
  openstack-ccm: none
options:
  asg-heartbeat: {heartbeatInterval: 30, heartbeatUntil: 3600, heartbeatTimeout: 180}
  karpenter-startup-taints:
    startupTaints:
      - node.cluster.x-k8s.io/uninitialized:NoSchedule
      - node.cilium.io/agent-not-ready:NoSchedule
      - ebs.csi.aws.com/agent-not-ready:NoExecute
