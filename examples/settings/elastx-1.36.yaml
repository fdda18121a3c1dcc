# Elastx's Kubernetes 1.36. Add the patches that your cluster runs and will run, where you know them.
from: "1.35"
to: "1.36"
components:
  calico: "3.32.1"
  cinder-csi: "1.36.0"
  cluster-api: any
  coredns: "1.14.6"
  openstack-ccm: "1.36.0"
  # Optional add-ons: write none, or your own version, if you do not use Elastx's.
  cert-manager: "1.21.1"
  ingress-nginx: "1.15.1"
  # These clusters run on OpenStack.
  aws-ebs-csi-driver: none
  cluster-aws: none
  karpenter: none
# Only clusters that were created before 1.26 still have the cache.
enable: [nodelocaldns-removed]
options:
  nodelocaldns-removed: {addresses: [169.254.25.10]}
  # If your cert-manager runs in elx-cert-manager:
  # cert-manager-tokenrequest: {namespace: elx-cert-manager}
  # cert-manager-acme-rbac: {namespace: elx-cert-manager}
