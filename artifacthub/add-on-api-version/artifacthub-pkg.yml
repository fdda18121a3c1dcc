# Written by `make generate`; do not edit.
annotations:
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
  kubewarden/resources: AWSNodeTemplate, AddressPool, Alert, AuthenticationFilter, BackendLBPolicy, BackendTLSPolicy, BackingImage, Backup, BackupTarget, Bucket, CleanupPolicy, Cluster, ClusterClass, ClusterCleanupPolicy, ClusterExternalSecret, ClusterResourceSet, ClusterSecretStore, ControllerConfig, CustomResourceDefinition, DomainMapping, EC2NodeClass, EnvironmentConfig, EnvoyProxy, ExternalSecret, GRPCRoute, Gateway, GatewayClass, GitRepository, HTTPRoute, HelmChart, HelmRelease, HelmRepository, ImagePolicy, ImageRepository, ImageUpdateAutomation, IngressRoute, IngressRouteTCP, IngressRouteUDP, Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser, KubeadmConfig, KubeadmConfigTemplate, KubeadmControlPlane, KubeadmControlPlaneTemplate, Kustomization, MachineDeployment, MachineHealthCheck, MachinePool, Middleware, MiddlewareTCP, NodePool, OCIRepository, PolicyException, Provider, Provisioner, RateLimitFilter, Receiver, RecurringJob, ReferenceGrant, SecretStore, ServersTransport, Setting, StoreConfig, TLSOption, TLSStore, TraefikService, VerticalPodAutoscaler, VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent, XListenerSet
  kubewarden/rules: |
    - apiGroups:
      - addons.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterresourcesets
    - apiGroups:
      - apiextensions.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - environmentconfigs
    - apiGroups:
      - apiextensions.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - customresourcedefinitions
    - apiGroups:
      - autoscaling.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - verticalpodautoscalers
    - apiGroups:
      - bootstrap.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kubeadmconfigs
      - kubeadmconfigtemplates
    - apiGroups:
      - cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterclasses
      - clusters
      - machinedeployments
      - machinehealthchecks
      - machinepools
    - apiGroups:
      - config.gateway.envoyproxy.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - envoyproxies
    - apiGroups:
      - controlplane.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kubeadmcontrolplanes
      - kubeadmcontrolplanetemplates
    - apiGroups:
      - external-secrets.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterexternalsecrets
      - clustersecretstores
      - externalsecrets
      - secretstores
    - apiGroups:
      - gateway.envoyproxy.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - authenticationfilters
      - ratelimitfilters
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backendlbpolicies
      - backendtlspolicies
      - gatewayclasses
      - gateways
      - grpcroutes
      - httproutes
      - referencegrants
    - apiGroups:
      - gateway.networking.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - xlistenersets
    - apiGroups:
      - groupsnapshot.storage.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - volumegroupsnapshotclasses
      - volumegroupsnapshotcontents
      - volumegroupsnapshots
    - apiGroups:
      - helm.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - helmreleases
    - apiGroups:
      - image.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - imagepolicies
      - imagerepositories
      - imageupdateautomations
    - apiGroups:
      - kafka.strimzi.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kafkabridges
      - kafkaconnectors
      - kafkaconnects
      - kafkamirrormaker2s
      - kafkamirrormakers
      - kafkanodepools
      - kafkarebalances
      - kafkas
      - kafkatopics
      - kafkausers
    - apiGroups:
      - karpenter.k8s.aws
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - awsnodetemplates
      - ec2nodeclasses
    - apiGroups:
      - karpenter.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - nodepools
      - provisioners
    - apiGroups:
      - kustomize.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kustomizations
    - apiGroups:
      - kyverno.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - cleanuppolicies
      - clustercleanuppolicies
      - policyexceptions
    - apiGroups:
      - longhorn.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backingimages
      - backups
      - backuptargets
      - recurringjobs
      - settings
    - apiGroups:
      - metallb.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - addresspools
    - apiGroups:
      - notification.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - alerts
      - providers
      - receivers
    - apiGroups:
      - pkg.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - controllerconfigs
    - apiGroups:
      - secrets.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - storeconfigs
    - apiGroups:
      - serving.knative.dev
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - domainmappings
    - apiGroups:
      - source.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - buckets
      - gitrepositories
      - helmcharts
      - helmrepositories
      - ocirepositories
    - apiGroups:
      - traefik.containo.us
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - ingressroutes
      - ingressroutetcps
      - ingressrouteudps
      - middlewares
      - middlewaretcps
      - serverstransports
      - tlsoptions
      - tlsstores
      - traefikservices
containersImages:
- image: registry.example/daymark/add-on-api-version:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: The add-on's new release does not serve this API version, or needs one that the CRD lacks
displayName: 'Daymark: add-on-api-version'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={add-on-api-version}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/add-on-api-version:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-add-on-api-version
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
