# Written by `make generate`; do not edit.
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: OCIRepository
    - apiVersion: source.toolkit.fluxcd.io/v1beta2
      kind: OCIRepository
  kubewarden/mutation: 'false'
  kubewarden/questions-ui: |
    questions:
    - description: The Kubernetes version that runs today, such as 1.34.9.
      group: Upgrade
      label: From
      required: false
      type: string
      variable: from
    - description: The patches chosen for the minors in between.
      group: Upgrade
      label: Via
      required: false
      type: array[
      variable: via
    - description: The Kubernetes version to upgrade to, such as 1.36.2.
      group: Upgrade
      label: To
      required: false
      type: string
      variable: to
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: alloy
      required: false
      type: string
      variable: components.alloy
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: argo-cd
      required: false
      type: string
      variable: components.argo-cd
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: aws-ebs-csi-driver
      required: false
      type: string
      variable: components.aws-ebs-csi-driver
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: aws-load-balancer-controller
      required: false
      type: string
      variable: components.aws-load-balancer-controller
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: aws-vpc-cni
      required: false
      type: string
      variable: components.aws-vpc-cni
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: calico
      required: false
      type: string
      variable: components.calico
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cert-manager
      required: false
      type: string
      variable: components.cert-manager
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cilium
      required: false
      type: string
      variable: components.cilium
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cinder-csi
      required: false
      type: string
      variable: components.cinder-csi
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cloudnative-pg
      required: false
      type: string
      variable: components.cloudnative-pg
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cluster-api
      required: false
      type: string
      variable: components.cluster-api
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cluster-autoscaler
      required: false
      type: string
      variable: components.cluster-autoscaler
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: cluster-aws
      required: false
      type: string
      variable: components.cluster-aws
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: containerd
      required: false
      type: string
      variable: components.containerd
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: contour
      required: false
      type: string
      variable: components.contour
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: coredns
      required: false
      type: string
      variable: components.coredns
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: crossplane
      required: false
      type: string
      variable: components.crossplane
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: descheduler
      required: false
      type: string
      variable: components.descheduler
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: envoy-gateway
      required: false
      type: string
      variable: components.envoy-gateway
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: external-dns
      required: false
      type: string
      variable: components.external-dns
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: external-secrets
      required: false
      type: string
      variable: components.external-secrets
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: external-snapshotter
      required: false
      type: string
      variable: components.external-snapshotter
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: flux
      required: false
      type: string
      variable: components.flux
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: gatekeeper
      required: false
      type: string
      variable: components.gatekeeper
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: gateway-api
      required: false
      type: string
      variable: components.gateway-api
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: ingress-nginx
      required: false
      type: string
      variable: components.ingress-nginx
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: istio
      required: false
      type: string
      variable: components.istio
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: karpenter
      required: false
      type: string
      variable: components.karpenter
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: keda
      required: false
      type: string
      variable: components.keda
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: knative
      required: false
      type: string
      variable: components.knative
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: kube-state-metrics
      required: false
      type: string
      variable: components.kube-state-metrics
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: kubevirt
      required: false
      type: string
      variable: components.kubevirt
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: kyverno
      required: false
      type: string
      variable: components.kyverno
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: longhorn
      required: false
      type: string
      variable: components.longhorn
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: metallb
      required: false
      type: string
      variable: components.metallb
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: metrics-server
      required: false
      type: string
      variable: components.metrics-server
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: openstack-ccm
      required: false
      type: string
      variable: components.openstack-ccm
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: opentelemetry-operator
      required: false
      type: string
      variable: components.opentelemetry-operator
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: prometheus
      required: false
      type: string
      variable: components.prometheus
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: prometheus-operator
      required: false
      type: string
      variable: components.prometheus-operator
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: rook
      required: false
      type: string
      variable: components.rook
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: selinux
      required: false
      type: string
      variable: components.selinux
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: strimzi
      required: false
      type: string
      variable: components.strimzi
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: traefik
      required: false
      type: string
      variable: components.traefik
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: velero
      required: false
      type: string
      variable: components.velero
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: vpa
      required: false
      type: string
      variable: components.vpa
    - default: breaking
      description: The lowest severity that rejects.
      group: Verdict
      label: Deny on
      options:
      - breaking
      - risk
      - notice
      - never
      required: false
      type: enum
      variable: denyOn
    - description: Objects in them are not checked.
      group: Verdict
      label: Exempt namespaces
      required: false
      type: array[
      variable: exemptNamespaces
    - description: They are warned, and never rejected.
      group: Verdict
      label: Exempt users
      required: false
      type: array[
      variable: exemptUsers
  kubewarden/resources: Application, ApplicationSet, ConfigMap, HelmChart, HelmChartConfig, HelmRelease
  kubewarden/rules: |
    - apiGroups:
      - ''
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - configmaps
    - apiGroups:
      - argoproj.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - applications
      - applicationsets
    - apiGroups:
      - helm.cattle.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - helmchartconfigs
      - helmcharts
    - apiGroups:
      - helm.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - helmreleases
containersImages:
- image: registry.example/daymark/add-on-config:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: The add-on's new release ignores or refuses this key of its configuration
displayName: 'Daymark: add-on-config'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={add-on-config}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/add-on-config:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-add-on-config
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
