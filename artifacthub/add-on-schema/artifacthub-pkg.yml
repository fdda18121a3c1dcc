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
  kubewarden/resources: Alert, Alertmanager, AlertmanagerConfig, Application, ApplicationSet, Assign, AssignImage, AssignMetadata, AuthorizationPolicy, BGPConfiguration, BGPFilter, BGPPeer, Backend, BackendTLSPolicy, BackendTrafficPolicy, BackingImage, Backup, BackupBackingImage, CalicoNodeStatus, CephBlockPool, CephBucketTopic, CephCluster, CephFilesystem, CephNFS, CephObjectStore, CephObjectZone, CleanupPolicy, ClientTrafficPolicy, CloudEventSource, Cluster, ClusterClass, ClusterCleanupPolicy, ClusterCloudEventSource, ClusterExternalSecret, ClusterGenerator, ClusterImageCatalog, ClusterPolicy, ClusterPushSecret, ClusterSecretStore, ClusterTriggerAuthentication, Composition, Config, ConstraintTemplate, ContourConfiguration, ContourDeployment, DeploymentRuntimeConfig, DestinationRule, DownloadRequest, EC2NodeClass, EnvoyExtensionPolicy, EnvoyFilter, EnvoyPatchPolicy, EnvoyProxy, ExtensionConfig, ExtensionService, ExternalSecret, FelixConfiguration, Function, GRPCRoute, Gateway, GitRepository, GithubAccessToken, GlobalContextEntry, GlobalNetworkPolicy, HTTPProxy, HTTPRoute, HelmRelease, HelmRepository, HostEndpoint, IPAddressClaim, IPPool, ImageCatalog, ImageRepository, ImageUpdateAutomation, IngressRoute, IngressRouteTCP, IngressRouteUDP, Instrumentation, Kafka, KafkaBridge, KafkaConnect, KafkaMirrorMaker2, KafkaNodePool, KubeControllersConfiguration, KubeVirt, KubeadmConfig, KubeadmConfigTemplate, KubeadmControlPlane, KubeadmControlPlaneTemplate, Kustomization, LoadBalancerConfiguration, MachineDeployment, MachineHealthCheck, MachinePool, Middleware, MiddlewareTCP, ModifySet, MutatingPolicy, NetworkPolicy, NodePool, OpenTelemetryCollector, PeerAuthentication, PodMonitor, Policy, Pooler, Probe, Prometheus, PrometheusAgent, Provider, Provisioner, ProvisioningRequest, ProxyConfig, PushSecret, Receiver, ReferenceGrant, RequestAuthentication, ScaledJob, ScaledObject, ScheduledBackup, ScrapeConfig, SecretStore, SecurityPolicy, ServersTransport, ServersTransportTCP, ServiceEntry, ServiceMonitor, Sidecar, StagedGlobalNetworkPolicy, StagedKubernetesNetworkPolicy, StagedNetworkPolicy, StoreConfig, TCPRoute, TLSRoute, TargetAllocator, TargetGroupConfiguration, Telemetry, ThanosRuler, Tier, TraefikService, TriggerAuthentication, UDPRoute, VaultDynamicSecret, VerticalPodAutoscaler, VirtualService, VolumeGroupSnapshotContent, WasmPlugin, WorkloadEntry, WorkloadGroup, XBackendTrafficPolicy, XListenerSet
  kubewarden/rules: |
    - apiGroups:
      - apiextensions.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - compositions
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
      - autoscaling.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - verticalpodautoscalers
    - apiGroups:
      - autoscaling.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - provisioningrequests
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
      - ceph.rook.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - cephblockpools
      - cephbuckettopics
      - cephclusters
      - cephfilesystems
      - cephnfses
      - cephobjectstores
      - cephobjectzones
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
      - config.gatekeeper.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - configs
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
      - crd.projectcalico.org
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - bgpconfigurations
      - bgpfilters
      - bgppeers
      - caliconodestatuses
      - felixconfigurations
      - globalnetworkpolicies
      - hostendpoints
      - ippools
      - kubecontrollersconfigurations
      - networkpolicies
      - stagedglobalnetworkpolicies
      - stagedkubernetesnetworkpolicies
      - stagednetworkpolicies
      - tiers
    - apiGroups:
      - eventing.keda.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - cloudeventsources
      - clustercloudeventsources
    - apiGroups:
      - extensions.istio.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - wasmplugins
    - apiGroups:
      - external-secrets.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterexternalsecrets
      - clusterpushsecrets
      - clustersecretstores
      - externalsecrets
      - pushsecrets
      - secretstores
    - apiGroups:
      - externaldata.gatekeeper.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - providers
    - apiGroups:
      - gateway.envoyproxy.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backends
      - backendtrafficpolicies
      - clienttrafficpolicies
      - envoyextensionpolicies
      - envoypatchpolicies
      - envoyproxies
      - securitypolicies
    - apiGroups:
      - gateway.k8s.aws
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - loadbalancerconfigurations
      - targetgroupconfigurations
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backendtlspolicies
      - gateways
      - grpcroutes
      - httproutes
      - referencegrants
      - tcproutes
      - tlsroutes
      - udproutes
    - apiGroups:
      - gateway.networking.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - xbackendtrafficpolicies
      - xlistenersets
    - apiGroups:
      - generators.external-secrets.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clustergenerators
      - githubaccesstokens
      - vaultdynamicsecrets
    - apiGroups:
      - groupsnapshot.storage.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - volumegroupsnapshotcontents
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
      - imagerepositories
      - imageupdateautomations
    - apiGroups:
      - ipam.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - ipaddressclaims
    - apiGroups:
      - kafka.strimzi.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kafkabridges
      - kafkaconnects
      - kafkamirrormaker2s
      - kafkanodepools
      - kafkas
    - apiGroups:
      - karpenter.k8s.aws
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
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
      - keda.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clustertriggerauthentications
      - scaledjobs
      - scaledobjects
      - triggerauthentications
    - apiGroups:
      - kubevirt.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kubevirts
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
      - clusterpolicies
      - globalcontextentries
      - policies
    - apiGroups:
      - longhorn.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backingimages
      - backupbackingimages
      - backups
    - apiGroups:
      - metallb.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - bgppeers
    - apiGroups:
      - monitoring.coreos.com
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - alertmanagerconfigs
      - alertmanagers
      - podmonitors
      - probes
      - prometheusagents
      - prometheuses
      - scrapeconfigs
      - servicemonitors
      - thanosrulers
    - apiGroups:
      - mutations.gatekeeper.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - assign
      - assignimage
      - assignmetadata
      - modifyset
    - apiGroups:
      - networking.istio.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - destinationrules
      - envoyfilters
      - gateways
      - proxyconfigs
      - serviceentries
      - sidecars
      - virtualservices
      - workloadentries
      - workloadgroups
    - apiGroups:
      - notification.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - alerts
      - receivers
    - apiGroups:
      - opentelemetry.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - instrumentations
      - opentelemetrycollectors
      - targetallocators
    - apiGroups:
      - pkg.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - deploymentruntimeconfigs
      - functions
      - providers
    - apiGroups:
      - policies.kyverno.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - mutatingpolicies
    - apiGroups:
      - postgresql.cnpg.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backups
      - clusterimagecatalogs
      - clusters
      - imagecatalogs
      - poolers
      - scheduledbackups
    - apiGroups:
      - projectcontour.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - contourconfigurations
      - contourdeployments
      - extensionservices
      - httpproxies
    - apiGroups:
      - runtime.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - extensionconfigs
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
      - security.istio.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - authorizationpolicies
      - peerauthentications
      - requestauthentications
    - apiGroups:
      - source.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - gitrepositories
      - helmrepositories
    - apiGroups:
      - telemetry.istio.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - telemetries
    - apiGroups:
      - templates.gatekeeper.sh
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - constrainttemplates
    - apiGroups:
      - traefik.io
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
      - serverstransporttcps
      - traefikservices
    - apiGroups:
      - velero.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - downloadrequests
containersImages:
- image: registry.example/daymark/add-on-schema:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: The add-on's new CRD drops, requires or narrows this field
displayName: 'Daymark: add-on-schema'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={add-on-schema}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/add-on-schema:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-add-on-schema
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
