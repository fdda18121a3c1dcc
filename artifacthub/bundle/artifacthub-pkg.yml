# Written by `make generate`; do not edit.
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
    - apiVersion: admissionregistration.k8s.io/v1beta1
      kind: ValidatingAdmissionPolicy
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
    - apiVersion: apps/v1
      kind: DaemonSet
    - apiVersion: apps/v1
      kind: Deployment
    - apiVersion: apps/v1
      kind: StatefulSet
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
    - apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
    - apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
    - apiVersion: k8s.elx.cloud/v1alpha2
      kind: NodeGroup
    - apiVersion: kops.k8s.io/v1alpha2
      kind: Cluster
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
    - apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
    - apiVersion: networking.k8s.io/v1
      kind: ServiceCIDR
    - apiVersion: networking.k8s.io/v1beta1
      kind: ServiceCIDR
    - apiVersion: node.k8s.io/v1
      kind: RuntimeClass
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
    - apiVersion: resource.k8s.io/v1
      kind: DeviceClass
    - apiVersion: resource.k8s.io/v1
      kind: ResourceClaim
    - apiVersion: resource.k8s.io/v1
      kind: ResourceSlice
    - apiVersion: resource.k8s.io/v1beta1
      kind: DeviceClass
    - apiVersion: resource.k8s.io/v1beta1
      kind: ResourceClaim
    - apiVersion: resource.k8s.io/v1beta1
      kind: ResourceSlice
    - apiVersion: resource.k8s.io/v1beta2
      kind: DeviceClass
    - apiVersion: resource.k8s.io/v1beta2
      kind: ResourceClaim
    - apiVersion: resource.k8s.io/v1beta2
      kind: ResourceSlice
    - apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshot
    - apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshotClass
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: OCIRepository
    - apiVersion: source.toolkit.fluxcd.io/v1beta2
      kind: OCIRepository
    - apiVersion: storage.k8s.io/v1
      kind: CSIDriver
    - apiVersion: storage.k8s.io/v1
      kind: StorageClass
    - apiVersion: v1
      kind: ConfigMap
    - apiVersion: v1
      kind: Namespace
    - apiVersion: v1
      kind: Node
    - apiVersion: v1
      kind: PersistentVolume
    - apiVersion: v1
      kind: PersistentVolumeClaim
    - apiVersion: v1
      kind: Secret
    - apiVersion: v1
      kind: Service
    - apiVersion: v1
      kind: ServiceAccount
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
    - description: Opt-in policies, by id.
      group: Policies
      label: Enable
      required: false
      type: array[
      variable: enable
    - description: Policies to switch off, by id.
      group: Policies
      label: Disable
      required: false
      type: array[
      variable: disable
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
    - description: The kinds that it may read from the cluster. It can use Application, CSIDriver, Cluster, ClusterRole, ClusterRoleBinding, ConfigMap, CustomResourceDefinition, DaemonSet, Deployment, DeviceClass, HelmRelease, HorizontalPodAutoscaler, IngressClass, Namespace, NetworkPolicy, Node, NodeGroup, OCIRepository, PersistentVolume, PersistentVolumeClaim, PodDisruptionBudget, ResourceClaim, ResourceSlice, Role, RoleBinding, RuntimeClass, Secret, Service, ServiceAccount, ServiceCIDR, StatefulSet, StorageClass, ValidatingAdmissionPolicy, VolumeSnapshot or VolumeSnapshotClass.
      group: Policies
      label: Lookups
      required: false
      type: array[
      variable: lookups
    - default: 0
      description: The termination handler's `HEARTBEAT_INTERVAL` in seconds; outside 30 to 3600 it sends none
      group: Options
      label: 'asg-heartbeat: heartbeatInterval'
      required: false
      type: int
      variable: options.asg-heartbeat.heartbeatInterval
    - default: 3600
      description: Its `HEARTBEAT_UNTIL` in seconds
      group: Options
      label: 'asg-heartbeat: heartbeatUntil'
      required: false
      type: int
      variable: options.asg-heartbeat.heartbeatUntil
    - default: 180
      description: 'For workloads: the hook''s timeout in seconds'
      group: Options
      label: 'asg-heartbeat: heartbeatTimeout'
      required: false
      type: int
      variable: options.asg-heartbeat.heartbeatTimeout
    - default: 0
      description: 'For workloads: the seconds that a drain may take; 0 to work it out from the other options'
      group: Options
      label: 'asg-heartbeat: drainWindow'
      required: false
      type: int
      variable: options.asg-heartbeat.drainWindow
    - default: cert-manager
      description: The controller's ServiceAccount
      group: Options
      label: 'cert-manager-acme-rbac: serviceAccount'
      required: false
      type: string
      variable: options.cert-manager-acme-rbac.serviceAccount
    - default: cert-manager
      description: The controller's namespace
      group: Options
      label: 'cert-manager-acme-rbac: namespace'
      required: false
      type: string
      variable: options.cert-manager-acme-rbac.namespace
    - default: default
      description: 'ingress-nginx''s `strict-validate-path-type`: `enabled`, `disabled`, or its version''s `default`'
      group: Options
      label: 'cert-manager-http01-exact-path: strictValidatePathType'
      required: false
      type: string
      variable: options.cert-manager-http01-exact-path.strictValidatePathType
    - default: true
      description: cert-manager's feature gate `ACMEHTTP01IngressPathTypeExact`
      group: Options
      label: 'cert-manager-http01-exact-path: pathTypeExact'
      required: false
      type: boolean
      variable: options.cert-manager-http01-exact-path.pathTypeExact
    - default:
      - k8s.io/ingress-nginx
      description: The `--controller-class` of each ingress-nginx; one that contains `ingress-nginx` always counts
      group: Options
      label: 'cert-manager-http01-exact-path: controllerClasses'
      required: false
      type: array[
      variable: options.cert-manager-http01-exact-path.controllerClasses
    - default:
      - nginx
      description: The `--ingress-class` of each ingress-nginx
      group: Options
      label: 'cert-manager-http01-exact-path: ingressClasses'
      required: false
      type: array[
      variable: options.cert-manager-http01-exact-path.ingressClasses
    - default: false
      description: ingress-nginx runs with `--watch-ingress-without-class`
      group: Options
      label: 'cert-manager-http01-exact-path: watchWithoutClass'
      required: false
      type: boolean
      variable: options.cert-manager-http01-exact-path.watchWithoutClass
    - default: false
      description: Also give a notice for Certificates that are no CA
      group: Options
      label: 'cert-manager-key-rotation: allCertificates'
      required: false
      type: boolean
      variable: options.cert-manager-key-rotation.allCertificates
    - default: cert-manager
      description: The controller's ServiceAccount
      group: Options
      label: 'cert-manager-tokenrequest: serviceAccount'
      required: false
      type: string
      variable: options.cert-manager-tokenrequest.serviceAccount
    - default: cert-manager
      description: The controller's namespace
      group: Options
      label: 'cert-manager-tokenrequest: namespace'
      required: false
      type: string
      variable: options.cert-manager-tokenrequest.namespace
    - description: The controller's `--cluster-resource-namespace`; empty for its own namespace, as in the chart
      group: Options
      label: 'cert-manager-tokenrequest: clusterResourceNamespace'
      required: false
      type: string
      variable: options.cert-manager-tokenrequest.clusterResourceNamespace
    - default:
      - coredns
      - coredns-custom
      - rke2-coredns-rke2-coredns
      description: The ConfigMaps of the CoreDNS whose version is stated
      group: Options
      label: 'coredns-corefile: configMaps'
      required: false
      type: array[
      variable: options.coredns-corefile.configMaps
    - default: kube-system
      description: Their namespace
      group: Options
      label: 'coredns-corefile: namespace'
      required: false
      type: string
      variable: options.coredns-corefile.namespace
    - default: '5.19'
      description: The oldest kernel that mounts XFS with `nrext64`; lower it if yours has a backport
      group: Options
      label: 'ebs-xfs-old-kernel: minimumKernel'
      required: false
      type: string
      variable: options.ebs-xfs-old-kernel.minimumKernel
    - default: kube-system
      description: The namespace of the DaemonSet `ebs-csi-node`
      group: Options
      label: 'ebs-xfs-old-kernel: namespace'
      required: false
      type: string
      variable: options.ebs-xfs-old-kernel.namespace
    - default: []
      description: Feature gates that you have switched on.
      group: Options
      label: 'field-not-available: gates'
      required: false
      type: array[
      variable: options.field-not-available.gates
    - default:
      - k8s.io/ingress-nginx
      description: The `--controller-class` of each ingress-nginx; one that contains `ingress-nginx` always counts
      group: Options
      label: 'ingress-nginx-retired: controllerClasses'
      required: false
      type: array[
      variable: options.ingress-nginx-retired.controllerClasses
    - default:
      - nginx
      description: The `--ingress-class` of each ingress-nginx
      group: Options
      label: 'ingress-nginx-retired: ingressClasses'
      required: false
      type: array[
      variable: options.ingress-nginx-retired.ingressClasses
    - default: false
      description: ingress-nginx runs with `--watch-ingress-without-class`
      group: Options
      label: 'ingress-nginx-retired: watchWithoutClass'
      required: false
      type: boolean
      variable: options.ingress-nginx-retired.watchWithoutClass
    - default: []
      description: The taints that new nodes start with, as `key:Effect`; if empty, those seen on the pool's Nodes
      group: Options
      label: 'karpenter-startup-taints: startupTaints'
      required: false
      type: array[
      variable: options.karpenter-startup-taints.startupTaints
    - default: false
      description: The distribution still sets the old label, so only tolerations are checked.
      group: Options
      label: 'master-node-role: labelKept'
      required: false
      type: boolean
      variable: options.master-node-role.labelKept
    - default: []
      description: More keys of labels and taints that a new node gets by itself; `*` stands for any text
      group: Options
      label: 'node-custom-labels: allow'
      required: false
      type: array[
      variable: options.node-custom-labels.allow
    - default:
      - 169.254.25.10
      - 169.254.20.10
      description: Where the cache listens
      group: Options
      label: 'nodelocaldns-removed: addresses'
      required: false
      type: array[
      variable: options.nodelocaldns-removed.addresses
    - default: []
      description: Kinds whose operators move their Pods during a drain. The budgets that they own are skipped.
      group: Options
      label: 'pdb-blocks-drain: owners'
      required: false
      type: array[
      variable: options.pdb-blocks-drain.owners
    - default: false
      description: Also report the in-tree cloud providers' metrics, which an external cloud controller may still expose
      group: Options
      label: 'removed-metric: cloudProviderMetrics'
      required: false
      type: boolean
      variable: options.removed-metric.cloudProviderMetrics
    - default: []
      description: The names of further Pods whose manifests are static.
      group: Options
      label: 'static-pod-api-reference: pods'
      required: false
      type: array[
      variable: options.static-pod-api-reference.pods
    - default: false
      description: The Windows nodes use an overlay network.
      group: Options
      label: 'windows-l2bridge: overlay'
      required: false
      type: boolean
      variable: options.windows-l2bridge.overlay
    - default: []
      description: Labels, as `key` or `key=value`, of the Nodes with the kubelet on ZFS. They replace the hints.
      group: Options
      label: 'zfs-kubelet: labels'
      required: false
      type: array[
      variable: options.zfs-kubelet.labels
  kubewarden/resources: ACRAccessToken, APIServer, APIService, AWSMachinePool, AWSManagedMachinePool, AWSNodeTemplate, AddressPool, AdminNetworkPolicy, Alert, Alertmanager, AlertmanagerConfig, AppProject, Application, ApplicationSet, Assign, AssignImage, AssignMetadata, AuthenticationFilter, AuthorizationPolicy, BGPConfiguration, BGPFilter, BGPPeer, Backend, BackendLBPolicy, BackendTLSPolicy, BackendTrafficPolicy, BackingImage, Backup, BackupBackingImage, BackupStorageLocation, BackupTarget, BaselineAdminNetworkPolicy, Bucket, CSIDriver, CSINode, CSIStorageCapacity, CalicoNodeStatus, CephBlockPool, CephBucketTopic, CephCOSIDriver, CephCluster, CephFilesystem, CephNFS, CephObjectStore, CephObjectStoreUser, CephObjectZone, Certificate, CertificateSigningRequest, Challenge, CiliumBGPPeerConfig, CiliumBGPPeeringPolicy, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumLoadBalancerIPPool, CiliumLocalRedirectPolicy, CiliumNetworkPolicy, CiliumNodeConfig, CleanupPolicy, ClientTrafficPolicy, CloudEventSource, Cluster, ClusterCIDR, ClusterClass, ClusterCleanupPolicy, ClusterCloudEventSource, ClusterExternalSecret, ClusterGenerator, ClusterImageCatalog, ClusterIssuer, ClusterPolicy, ClusterPushSecret, ClusterResourceSet, ClusterRole, ClusterRoleBinding, ClusterSecretStore, ClusterTriggerAuthentication, ClusterTrustBundle, CompositePodGroup, Composition, Config, ConfigMap, Configuration, ConstraintTemplate, ContourConfiguration, ContourDeployment, ControllerConfig, ControllerRevision, CronJob, CustomResourceDefinition, DNSEndpoint, DaemonSet, DeletingPolicy, Deployment, DeploymentRuntimeConfig, DestinationRule, DeviceClass, DeviceTaintRule, DomainMapping, DownloadRequest, EC2NodeClass, ECRAuthorizationToken, EndpointSlice, Endpoints, EnvironmentConfig, EnvoyExtensionPolicy, EnvoyFilter, EnvoyPatchPolicy, EnvoyProxy, Eviction, EvictionRequest, ExtensionConfig, ExtensionService, ExternalSecret, FelixConfiguration, FlowSchema, Function, GRPCRoute, Gateway, GatewayAPI, GatewayClass, GeneratingPolicy, GitRepository, GithubAccessToken, GlobalContextEntry, GlobalNetworkPolicy, HTTPProxy, HTTPRoute, HTTPRouteFilter, HelmChart, HelmChartConfig, HelmRelease, HelmRepository, HorizontalPodAutoscaler, HostEndpoint, IPAddress, IPAddressClaim, IPAddressPool, IPPool, ImageCatalog, ImageConfig, ImagePolicy, ImageRepository, ImageUpdateAutomation, ImageValidatingPolicy, InferencePool, Ingress, IngressClass, IngressRoute, IngressRouteTCP, IngressRouteUDP, Installation, InstanceGroup, Instrumentation, Issuer, IstioOperator, Job, Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser, KarpenterMachinePool, KnativeServing, KubeControllersConfiguration, KubeVirt, KubeadmConfig, KubeadmConfigTemplate, KubeadmControlPlane, KubeadmControlPlaneTemplate, Kustomization, LoadBalancerConfiguration, MachineDeployment, MachineHealthCheck, MachinePool, Middleware, MiddlewareTCP, ModifySet, MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding, MutatingPolicy, MutatingWebhookConfiguration, Namespace, NamespacedDeletingPolicy, NamespacedGeneratingPolicy, NamespacedImageValidatingPolicy, NamespacedMutatingPolicy, NamespacedValidatingPolicy, NetworkAttachmentDefinition, NetworkPolicy, Node, NodePool, OCIRepository, ObjectBucketClaim, OpAMPBridge, OpenTelemetryCollector, Order, PeerAuthentication, PersistentVolume, PersistentVolumeClaim, Pod, PodCertificateRequest, PodDisruptionBudget, PodGroup, PodMonitor, PodScheduling, PodSchedulingContext, PodSecurityPolicy, PodTemplate, Policy, PolicyException, Pooler, PriorityClass, PriorityLevelConfiguration, Probe, Prometheus, PrometheusAgent, PrometheusRule, Provider, Provisioner, ProvisioningRequest, ProxyConfig, PushSecret, RateLimitFilter, Receiver, RecurringJob, ReferenceGrant, ReferencePolicy, ReplicaSet, ReplicationController, RequestAuthentication, ResourceClaim, ResourceClaimParameters, ResourceClaimTemplate, ResourceClass, ResourceClassParameters, ResourcePoolStatusRequest, ResourceSlice, Role, RoleBinding, RuntimeClass, STSSessionToken, ScaledJob, ScaledObject, Schedule, ScheduledBackup, ScrapeConfig, SecretStore, SecurityPolicy, ServersTransport, ServersTransportTCP, Service, ServiceAccount, ServiceCIDR, ServiceEntry, ServiceMonitor, Setting, Sidecar, StagedGlobalNetworkPolicy, StagedKubernetesNetworkPolicy, StagedNetworkPolicy, StatefulSet, StorageClass, StorageVersion, StorageVersionMigration, StoreConfig, TCPRoute, TLSOption, TLSRoute, TLSStore, TargetAllocator, TargetGroupConfiguration, Telemetry, ThanosRuler, Tier, TraefikService, TriggerAuthentication, UDPRoute, VMScrapeConfig, VMServiceScrape, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingPolicy, ValidatingWebhookConfiguration, VaultDynamicSecret, VerticalPodAutoscaler, VirtualMachine, VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineExport, VirtualMachineInstancetype, VirtualMachinePreference, VirtualService, VolumeAttachment, VolumeAttributesClass, VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent, VolumeSnapshotClass, WasmPlugin, Workload, WorkloadEntry, WorkloadGroup, XBackendTrafficPolicy, XListenerSet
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
      - endpoints
      - namespaces
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - podtemplates
      - replicationcontrollers
      - serviceaccounts
      - services
    - apiGroups:
      - acme.cert-manager.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - challenges
      - orders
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
      - admissionregistration.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - mutatingadmissionpolicies
      - mutatingadmissionpolicybindings
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
    - apiGroups:
      - admissionregistration.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - mutatingwebhookconfigurations
      - validatingwebhookconfigurations
    - apiGroups:
      - apiextensions.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - compositions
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
      - apiregistration.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - apiservices
    - apiGroups:
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - controllerrevisions
      - daemonsets
      - deployments
      - replicasets
      - statefulsets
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
      - appprojects
    - apiGroups:
      - autoscaling
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - horizontalpodautoscalers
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
      - batch
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - cronjobs
      - jobs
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
      - cephcosidrivers
      - cephfilesystems
      - cephnfses
      - cephobjectstores
      - cephobjectstoreusers
      - cephobjectzones
    - apiGroups:
      - cert-manager.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - certificates
      - clusterissuers
      - issuers
    - apiGroups:
      - certificates.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clustertrustbundles
      - podcertificaterequests
    - apiGroups:
      - certificates.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - certificatesigningrequests
    - apiGroups:
      - cilium.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - ciliumbgppeerconfigs
      - ciliumbgppeeringpolicies
      - ciliumclusterwidenetworkpolicies
      - ciliumegressgatewaypolicies
      - ciliumloadbalancerippools
      - ciliumlocalredirectpolicies
      - ciliumnetworkpolicies
      - ciliumnodeconfigs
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
      - discovery.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - endpointslices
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
      - export.kubevirt.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - virtualmachineexports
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
      - externaldns.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - dnsendpoints
    - apiGroups:
      - flowcontrol.apiserver.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - flowschemas
      - prioritylevelconfigurations
    - apiGroups:
      - gateway.envoyproxy.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - authenticationfilters
      - backends
      - backendtrafficpolicies
      - clienttrafficpolicies
      - envoyextensionpolicies
      - envoypatchpolicies
      - envoyproxies
      - httproutefilters
      - ratelimitfilters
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
      - backendlbpolicies
      - backendtlspolicies
      - gatewayclasses
      - gateways
      - grpcroutes
      - httproutes
      - referencegrants
      - referencepolicies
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
      - acraccesstokens
      - clustergenerators
      - ecrauthorizationtokens
      - githubaccesstokens
      - stssessiontokens
      - vaultdynamicsecrets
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
      - inference.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - inferencepools
    - apiGroups:
      - inference.networking.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - inferencepools
    - apiGroups:
      - infrastructure.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - awsmachinepools
      - awsmanagedmachinepools
      - karpentermachinepools
    - apiGroups:
      - install.istio.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - istiooperators
    - apiGroups:
      - instancetype.kubevirt.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - virtualmachineclusterinstancetypes
      - virtualmachineclusterpreferences
      - virtualmachineinstancetypes
      - virtualmachinepreferences
    - apiGroups:
      - internal.apiserver.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - storageversions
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
      - k8s.cni.cncf.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - networkattachmentdefinitions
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
      - kops.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusters
      - instancegroups
    - apiGroups:
      - kubevirt.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - kubevirts
      - virtualmachines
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
      - policyexceptions
    - apiGroups:
      - lifecycle.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - evictionrequests
      - evictions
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
      - bgppeers
      - ipaddresspools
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
      - prometheusrules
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
      - networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clustercidrs
      - ipaddresses
      - servicecidrs
    - apiGroups:
      - networking.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - ingressclasses
      - ingresses
      - networkpolicies
    - apiGroups:
      - node.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - runtimeclasses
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
      - objectbucket.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - objectbucketclaims
    - apiGroups:
      - opentelemetry.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - instrumentations
      - opampbridges
      - opentelemetrycollectors
      - targetallocators
    - apiGroups:
      - operator.knative.dev
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - knativeservings
    - apiGroups:
      - operator.tigera.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - apiservers
      - gatewayapis
      - installations
    - apiGroups:
      - operator.victoriametrics.com
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - vmscrapeconfigs
      - vmservicescrapes
    - apiGroups:
      - pkg.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - configurations
      - controllerconfigs
      - deploymentruntimeconfigs
      - functions
      - imageconfigs
      - providers
    - apiGroups:
      - policies.kyverno.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - deletingpolicies
      - generatingpolicies
      - imagevalidatingpolicies
      - mutatingpolicies
      - namespaceddeletingpolicies
      - namespacedgeneratingpolicies
      - namespacedimagevalidatingpolicies
      - namespacedmutatingpolicies
      - namespacedvalidatingpolicies
      - policyexceptions
      - validatingpolicies
    - apiGroups:
      - policy
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - podsecuritypolicies
    - apiGroups:
      - policy
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - poddisruptionbudgets
    - apiGroups:
      - policy.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - adminnetworkpolicies
      - baselineadminnetworkpolicies
      - clusternetworkpolicies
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
      - projectcalico.org
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - bgpconfigurations
      - felixconfigurations
      - globalnetworkpolicies
      - ippools
      - networkpolicies
      - stagedglobalnetworkpolicies
      - stagednetworkpolicies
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
      - rbac.authorization.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterrolebindings
      - clusterroles
      - rolebindings
      - roles
    - apiGroups:
      - resource.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - deviceclasses
      - devicetaintrules
      - podschedulingcontexts
      - podschedulings
      - resourceclaimparameters
      - resourceclaims
      - resourceclaimtemplates
      - resourceclasses
      - resourceclassparameters
      - resourcepoolstatusrequests
      - resourceslices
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
      - scheduling.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - compositepodgroups
      - podgroups
      - workloads
    - apiGroups:
      - scheduling.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - priorityclasses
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
      - serving.knative.dev
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - domainmappings
    - apiGroups:
      - snapshot.storage.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - volumesnapshotclasses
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
      - storage.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - csistoragecapacities
      - volumeattributesclasses
    - apiGroups:
      - storage.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - csidrivers
      - csinodes
      - storageclasses
      - volumeattachments
    - apiGroups:
      - storagemigration.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - storageversionmigrations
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
      - tlsoptions
      - traefikservices
    - apiGroups:
      - velero.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backupstoragelocations
      - downloadrequests
      - schedules
containersImages:
- image: registry.example/daymark/bundle:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: Finds the objects that an upgrade of Kubernetes or its add-ons will break
displayName: 'Daymark: bundle'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={bundle}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/bundle:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
- alloy
- aws-ebs-csi-driver
- calico
- cert-manager
- cinder-csi
- cluster-api
- cluster-aws
- containerd
- coredns
- ingress-nginx
- karpenter
- kyverno
- openstack-ccm
- prometheus
- selinux
- vpa
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-bundle
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
