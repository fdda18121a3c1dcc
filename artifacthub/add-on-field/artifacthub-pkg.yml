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
  kubewarden/resources: ACRAccessToken, APIServer, AddressPool, Alertmanager, AlertmanagerConfig, AppProject, Application, ApplicationSet, AuthorizationPolicy, BGPConfiguration, BGPPeer, Backend, BackendLBPolicy, BackendTLSPolicy, BackendTrafficPolicy, BackingImage, BackupStorageLocation, BackupTarget, Bucket, CephBucketTopic, CephCOSIDriver, CephCluster, CephFilesystem, CephObjectStore, CephObjectStoreUser, Certificate, CiliumBGPPeerConfig, CiliumBGPPeeringPolicy, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumLoadBalancerIPPool, CiliumLocalRedirectPolicy, CiliumNetworkPolicy, CiliumNodeConfig, ClientTrafficPolicy, Cluster, ClusterExternalSecret, ClusterGenerator, ClusterIssuer, ClusterPolicy, ClusterRole, ClusterRoleBinding, ClusterSecretStore, ClusterTriggerAuthentication, Composition, ConfigMap, Configuration, ConstraintTemplate, ContourConfiguration, ContourDeployment, ControllerConfig, CronJob, CustomResourceDefinition, DNSEndpoint, DaemonSet, Deployment, DestinationRule, EC2NodeClass, ECRAuthorizationToken, EndpointSlice, Endpoints, EnvoyExtensionPolicy, EnvoyFilter, EnvoyPatchPolicy, EnvoyProxy, ExtensionConfig, ExternalSecret, FelixConfiguration, Function, GRPCRoute, Gateway, GatewayAPI, GatewayClass, GitRepository, GithubAccessToken, GlobalNetworkPolicy, HTTPProxy, HTTPRoute, HTTPRouteFilter, HelmChart, HelmRelease, HelmRepository, IPAddressPool, IPPool, ImageConfig, ImageRepository, ImageUpdateAutomation, InferencePool, Ingress, IngressRoute, IngressRouteTCP, IngressRouteUDP, Installation, Instrumentation, Issuer, IstioOperator, Job, Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaNodePool, KafkaUser, KnativeServing, KubeVirt, KubeadmConfig, KubeadmConfigTemplate, KubeadmControlPlane, KubeadmControlPlaneTemplate, Kustomization, Middleware, MiddlewareTCP, MutatingPolicy, MutatingWebhookConfiguration, Namespace, NamespacedDeletingPolicy, NamespacedGeneratingPolicy, NamespacedImageValidatingPolicy, NamespacedMutatingPolicy, NamespacedValidatingPolicy, NetworkAttachmentDefinition, NetworkPolicy, Node, NodePool, OCIRepository, ObjectBucketClaim, OpAMPBridge, OpenTelemetryCollector, PersistentVolume, PersistentVolumeClaim, Pod, PodDisruptionBudget, PodMonitor, Policy, PolicyException, Pooler, PriorityClass, Probe, Prometheus, PrometheusAgent, PrometheusRule, Provider, PushSecret, Receiver, RecurringJob, ReferencePolicy, ReplicaSet, RequestAuthentication, Role, STSSessionToken, ScaledJob, ScaledObject, Schedule, ScrapeConfig, SecretStore, SecurityPolicy, ServersTransport, ServersTransportTCP, Service, ServiceAccount, ServiceEntry, ServiceMonitor, Setting, StagedGlobalNetworkPolicy, StagedNetworkPolicy, StatefulSet, StorageClass, StoreConfig, TCPRoute, TLSOption, TLSRoute, TLSStore, Telemetry, ThanosRuler, TraefikService, TriggerAuthentication, UDPRoute, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration, VerticalPodAutoscaler, VirtualMachine, VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineExport, VirtualMachineInstancetype, VirtualMachinePreference, VirtualService, VolumeSnapshotClass, WasmPlugin, XListenerSet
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
      - serviceaccounts
      - services
    - apiGroups:
      - admissionregistration.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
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
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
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
      - autoscaling.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - verticalpodautoscalers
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
      - cephbuckettopics
      - cephclusters
      - cephcosidrivers
      - cephfilesystems
      - cephobjectstores
      - cephobjectstoreusers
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
      - clusters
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
      - felixconfigurations
      - globalnetworkpolicies
      - ippools
      - networkpolicies
      - stagedglobalnetworkpolicies
      - stagednetworkpolicies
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
      - httproutefilters
      - securitypolicies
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
      - kafkas
      - kafkausers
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
      - clusterpolicies
      - policies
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
      - networking.istio.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - destinationrules
      - envoyfilters
      - serviceentries
      - virtualservices
    - apiGroups:
      - networking.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - ingresses
      - networkpolicies
    - apiGroups:
      - notification.toolkit.fluxcd.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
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
      - pkg.crossplane.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - configurations
      - controllerconfigs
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
      - mutatingpolicies
      - namespaceddeletingpolicies
      - namespacedgeneratingpolicies
      - namespacedimagevalidatingpolicies
      - namespacedmutatingpolicies
      - namespacedvalidatingpolicies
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
      - postgresql.cnpg.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusters
      - poolers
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
      - roles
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
      - requestauthentications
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
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - storageclasses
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
    - apiGroups:
      - velero.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - backupstoragelocations
      - schedules
containersImages:
- image: registry.example/daymark/add-on-field:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: The add-on's new release ignores this field, annotation or label, or changes its meaning
displayName: 'Daymark: add-on-field'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={add-on-field}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/add-on-field:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-add-on-field
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
