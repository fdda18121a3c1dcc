# Written by `make generate`; do not edit.
acraccesstokens.generators.external-secrets.io:
  builtIn: false
  group: generators.external-secrets.io
  ifServed:
  - v1alpha1
  kind: ACRAccessToken
  resource: acraccesstokens
  version: '*'
addresspools.metallb.io:
  builtIn: false
  group: metallb.io
  ifServed:
  - v1beta1
  - v1alpha1
  kind: AddressPool
  resource: addresspools
  version: '*'
adminnetworkpolicies.policy.networking.k8s.io:
  builtIn: false
  group: policy.networking.k8s.io
  ifServed:
  - v1alpha1
  kind: AdminNetworkPolicy
  resource: adminnetworkpolicies
  successor: clusternetworkpolicies
  version: '*'
alertmanagerconfigs.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1beta1
  - v1alpha1
  kind: AlertmanagerConfig
  resource: alertmanagerconfigs
  version: '*'
alertmanagers.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: Alertmanager
  resource: alertmanagers
  version: '*'
alerts.notification.toolkit.fluxcd.io:
  builtIn: false
  group: notification.toolkit.fluxcd.io
  ifServed:
  - v1beta3
  - v1beta2
  - v1beta1
  kind: Alert
  resource: alerts
  version: '*'
apiservers.operator.tigera.io:
  builtIn: false
  group: operator.tigera.io
  ifServed:
  - v1
  kind: APIServer
  resource: apiservers
  version: '*'
apiservices.apiregistration.k8s.io:
  builtIn: true
  group: apiregistration.k8s.io
  ifServed: []
  kind: APIService
  resource: apiservices
  version: v1
applications.argoproj.io:
  builtIn: false
  group: argoproj.io
  ifServed:
  - v1alpha1
  kind: Application
  resource: applications
  version: '*'
applicationsets.argoproj.io:
  builtIn: false
  group: argoproj.io
  ifServed:
  - v1alpha1
  kind: ApplicationSet
  resource: applicationsets
  version: '*'
appprojects.argoproj.io:
  builtIn: false
  group: argoproj.io
  ifServed:
  - v1alpha1
  kind: AppProject
  resource: appprojects
  version: '*'
assign.mutations.gatekeeper.sh:
  builtIn: false
  group: mutations.gatekeeper.sh
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: Assign
  resource: assign
  version: '*'
assignimage.mutations.gatekeeper.sh:
  builtIn: false
  group: mutations.gatekeeper.sh
  ifServed:
  - v1alpha1
  kind: AssignImage
  resource: assignimage
  version: '*'
assignmetadata.mutations.gatekeeper.sh:
  builtIn: false
  group: mutations.gatekeeper.sh
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: AssignMetadata
  resource: assignmetadata
  version: '*'
authenticationfilters.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: AuthenticationFilter
  resource: authenticationfilters
  version: '*'
authorizationpolicies.security.istio.io:
  builtIn: false
  group: security.istio.io
  ifServed:
  - v1
  - v1beta1
  kind: AuthorizationPolicy
  resource: authorizationpolicies
  version: '*'
awsmachinepools.infrastructure.cluster.x-k8s.io:
  builtIn: false
  group: infrastructure.cluster.x-k8s.io
  ifServed:
  - v1beta2
  kind: AWSMachinePool
  resource: awsmachinepools
  version: '*'
awsmanagedmachinepools.infrastructure.cluster.x-k8s.io:
  builtIn: false
  group: infrastructure.cluster.x-k8s.io
  ifServed:
  - v1beta2
  kind: AWSManagedMachinePool
  resource: awsmanagedmachinepools
  version: '*'
awsnodetemplates.karpenter.k8s.aws:
  builtIn: false
  group: karpenter.k8s.aws
  ifServed:
  - v1alpha1
  kind: AWSNodeTemplate
  resource: awsnodetemplates
  version: '*'
backendlbpolicies.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1alpha2
  kind: BackendLBPolicy
  resource: backendlbpolicies
  version: '*'
backends.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: Backend
  resource: backends
  version: '*'
backendtlspolicies.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1alpha3
  - v1alpha2
  kind: BackendTLSPolicy
  resource: backendtlspolicies
  version: '*'
backendtrafficpolicies.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: BackendTrafficPolicy
  resource: backendtrafficpolicies
  version: '*'
backingimages.longhorn.io:
  builtIn: false
  group: longhorn.io
  ifServed:
  - v1beta2
  - v1beta1
  kind: BackingImage
  resource: backingimages
  version: '*'
backupbackingimages.longhorn.io:
  builtIn: false
  group: longhorn.io
  ifServed:
  - v1beta2
  kind: BackupBackingImage
  resource: backupbackingimages
  version: '*'
backups.longhorn.io:
  builtIn: false
  group: longhorn.io
  ifServed:
  - v1beta2
  - v1beta1
  kind: Backup
  resource: backups
  version: '*'
backups.postgresql.cnpg.io:
  builtIn: false
  group: postgresql.cnpg.io
  ifServed:
  - v1
  kind: Backup
  resource: backups
  version: '*'
backupstoragelocations.velero.io:
  builtIn: false
  group: velero.io
  ifServed:
  - v1
  kind: BackupStorageLocation
  resource: backupstoragelocations
  version: '*'
backuptargets.longhorn.io:
  builtIn: false
  group: longhorn.io
  ifServed:
  - v1beta2
  - v1beta1
  kind: BackupTarget
  resource: backuptargets
  version: '*'
baselineadminnetworkpolicies.policy.networking.k8s.io:
  builtIn: false
  group: policy.networking.k8s.io
  ifServed:
  - v1alpha1
  kind: BaselineAdminNetworkPolicy
  resource: baselineadminnetworkpolicies
  successor: clusternetworkpolicies
  version: '*'
bgpconfigurations.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: BGPConfiguration
  resource: bgpconfigurations
  version: '*'
bgpconfigurations.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: BGPConfiguration
  resource: bgpconfigurations
  version: '*'
bgpfilters.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: BGPFilter
  resource: bgpfilters
  version: '*'
bgppeers.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: BGPPeer
  resource: bgppeers
  version: '*'
bgppeers.metallb.io:
  builtIn: false
  group: metallb.io
  ifServed:
  - v1beta2
  - v1beta1
  kind: BGPPeer
  resource: bgppeers
  version: '*'
buckets.source.toolkit.fluxcd.io:
  builtIn: false
  group: source.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: Bucket
  resource: buckets
  version: '*'
caliconodestatuses.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: CalicoNodeStatus
  resource: caliconodestatuses
  version: '*'
cephblockpools.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephBlockPool
  resource: cephblockpools
  version: '*'
cephbuckettopics.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephBucketTopic
  resource: cephbuckettopics
  version: '*'
cephclusters.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephCluster
  resource: cephclusters
  version: '*'
cephcosidrivers.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephCOSIDriver
  resource: cephcosidrivers
  version: '*'
cephfilesystems.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephFilesystem
  resource: cephfilesystems
  version: '*'
cephnfses.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephNFS
  resource: cephnfses
  version: '*'
cephobjectstores.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephObjectStore
  resource: cephobjectstores
  version: '*'
cephobjectstoreusers.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephObjectStoreUser
  resource: cephobjectstoreusers
  version: '*'
cephobjectzones.ceph.rook.io:
  builtIn: false
  group: ceph.rook.io
  ifServed:
  - v1
  kind: CephObjectZone
  resource: cephobjectzones
  version: '*'
certificates.cert-manager.io:
  builtIn: false
  group: cert-manager.io
  ifServed:
  - v1
  kind: Certificate
  resource: certificates
  version: '*'
certificatesigningrequests.certificates.k8s.io:
  builtIn: true
  group: certificates.k8s.io
  ifServed: []
  kind: CertificateSigningRequest
  resource: certificatesigningrequests
  version: v1
challenges.acme.cert-manager.io:
  builtIn: false
  group: acme.cert-manager.io
  ifServed:
  - v1
  kind: Challenge
  resource: challenges
  version: '*'
ciliumbgppeerconfigs.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumBGPPeerConfig
  resource: ciliumbgppeerconfigs
  version: '*'
ciliumbgppeeringpolicies.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2alpha1
  kind: CiliumBGPPeeringPolicy
  resource: ciliumbgppeeringpolicies
  version: '*'
ciliumclusterwidenetworkpolicies.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumClusterwideNetworkPolicy
  resource: ciliumclusterwidenetworkpolicies
  version: '*'
ciliumegressgatewaypolicies.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumEgressGatewayPolicy
  resource: ciliumegressgatewaypolicies
  version: '*'
ciliumloadbalancerippools.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumLoadBalancerIPPool
  resource: ciliumloadbalancerippools
  version: '*'
ciliumlocalredirectpolicies.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumLocalRedirectPolicy
  resource: ciliumlocalredirectpolicies
  version: '*'
ciliumnetworkpolicies.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumNetworkPolicy
  resource: ciliumnetworkpolicies
  version: '*'
ciliumnodeconfigs.cilium.io:
  builtIn: false
  group: cilium.io
  ifServed:
  - v2
  kind: CiliumNodeConfig
  resource: ciliumnodeconfigs
  version: '*'
cleanuppolicies.kyverno.io:
  builtIn: false
  group: kyverno.io
  ifServed:
  - v2
  kind: CleanupPolicy
  resource: cleanuppolicies
  version: '*'
clienttrafficpolicies.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: ClientTrafficPolicy
  resource: clienttrafficpolicies
  version: '*'
cloudeventsources.eventing.keda.sh:
  builtIn: false
  group: eventing.keda.sh
  ifServed:
  - v1alpha1
  kind: CloudEventSource
  resource: cloudeventsources
  version: '*'
clustercidrs.networking.k8s.io:
  builtIn: true
  group: networking.k8s.io
  ifServed: []
  kind: ClusterCIDR
  resource: clustercidrs
  version: '*'
clusterclasses.cluster.x-k8s.io:
  builtIn: false
  group: cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: ClusterClass
  resource: clusterclasses
  version: '*'
clustercleanuppolicies.kyverno.io:
  builtIn: false
  group: kyverno.io
  ifServed:
  - v2
  kind: ClusterCleanupPolicy
  resource: clustercleanuppolicies
  version: '*'
clustercloudeventsources.eventing.keda.sh:
  builtIn: false
  group: eventing.keda.sh
  ifServed:
  - v1alpha1
  kind: ClusterCloudEventSource
  resource: clustercloudeventsources
  version: '*'
clusterexternalsecrets.external-secrets.io:
  builtIn: false
  group: external-secrets.io
  ifServed:
  - v1
  - v1beta1
  kind: ClusterExternalSecret
  resource: clusterexternalsecrets
  version: '*'
clustergenerators.generators.external-secrets.io:
  builtIn: false
  group: generators.external-secrets.io
  ifServed:
  - v1alpha1
  kind: ClusterGenerator
  resource: clustergenerators
  version: '*'
clusterimagecatalogs.postgresql.cnpg.io:
  builtIn: false
  group: postgresql.cnpg.io
  ifServed:
  - v1
  kind: ClusterImageCatalog
  resource: clusterimagecatalogs
  version: '*'
clusterissuers.cert-manager.io:
  builtIn: false
  group: cert-manager.io
  ifServed:
  - v1
  kind: ClusterIssuer
  resource: clusterissuers
  version: '*'
clusterpolicies.kyverno.io:
  builtIn: false
  group: kyverno.io
  ifServed:
  - v1
  - v2beta1
  kind: ClusterPolicy
  resource: clusterpolicies
  version: '*'
clusterpushsecrets.external-secrets.io:
  builtIn: false
  group: external-secrets.io
  ifServed:
  - v1alpha1
  kind: ClusterPushSecret
  resource: clusterpushsecrets
  version: '*'
clusterresourcesets.addons.cluster.x-k8s.io:
  builtIn: false
  group: addons.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: ClusterResourceSet
  resource: clusterresourcesets
  version: '*'
clusterrolebindings.rbac.authorization.k8s.io:
  builtIn: true
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: ClusterRoleBinding
  resource: clusterrolebindings
  version: v1
clusterroles.rbac.authorization.k8s.io:
  builtIn: true
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: ClusterRole
  resource: clusterroles
  version: v1
clusters.cluster.x-k8s.io:
  builtIn: false
  group: cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: Cluster
  resource: clusters
  version: '*'
clusters.kops.k8s.io:
  builtIn: false
  group: kops.k8s.io
  ifServed:
  - v1alpha2
  kind: Cluster
  resource: clusters
  version: '*'
clusters.postgresql.cnpg.io:
  builtIn: false
  group: postgresql.cnpg.io
  ifServed:
  - v1
  kind: Cluster
  resource: clusters
  version: '*'
clustersecretstores.external-secrets.io:
  builtIn: false
  group: external-secrets.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: ClusterSecretStore
  resource: clustersecretstores
  version: '*'
clustertriggerauthentications.keda.sh:
  builtIn: false
  group: keda.sh
  ifServed:
  - v1alpha1
  kind: ClusterTriggerAuthentication
  resource: clustertriggerauthentications
  version: '*'
clustertrustbundles.certificates.k8s.io:
  builtIn: true
  group: certificates.k8s.io
  ifServed:
  - v1
  kind: ClusterTrustBundle
  resource: clustertrustbundles
  version: '*'
compositepodgroups.scheduling.k8s.io:
  builtIn: true
  group: scheduling.k8s.io
  ifServed: []
  kind: CompositePodGroup
  resource: compositepodgroups
  version: '*'
compositions.apiextensions.crossplane.io:
  builtIn: false
  group: apiextensions.crossplane.io
  ifServed:
  - v1
  kind: Composition
  resource: compositions
  version: '*'
configmaps:
  builtIn: true
  group: ''
  ifServed: []
  kind: ConfigMap
  resource: configmaps
  version: v1
configs.config.gatekeeper.sh:
  builtIn: false
  group: config.gatekeeper.sh
  ifServed:
  - v1alpha1
  kind: Config
  resource: configs
  version: '*'
configurations.pkg.crossplane.io:
  builtIn: false
  group: pkg.crossplane.io
  ifServed:
  - v1
  kind: Configuration
  resource: configurations
  version: '*'
constrainttemplates.templates.gatekeeper.sh:
  builtIn: false
  group: templates.gatekeeper.sh
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: ConstraintTemplate
  resource: constrainttemplates
  version: '*'
contourconfigurations.projectcontour.io:
  builtIn: false
  group: projectcontour.io
  ifServed:
  - v1alpha1
  kind: ContourConfiguration
  resource: contourconfigurations
  version: '*'
contourdeployments.projectcontour.io:
  builtIn: false
  group: projectcontour.io
  ifServed:
  - v1alpha1
  kind: ContourDeployment
  resource: contourdeployments
  version: '*'
controllerconfigs.pkg.crossplane.io:
  builtIn: false
  group: pkg.crossplane.io
  ifServed:
  - v1alpha1
  kind: ControllerConfig
  resource: controllerconfigs
  version: '*'
controllerrevisions.apps:
  builtIn: true
  group: apps
  ifServed: []
  kind: ControllerRevision
  resource: controllerrevisions
  version: v1
cronjobs.batch:
  builtIn: true
  group: batch
  ifServed: []
  kind: CronJob
  resource: cronjobs
  version: v1
csidrivers.storage.k8s.io:
  builtIn: true
  group: storage.k8s.io
  ifServed: []
  kind: CSIDriver
  resource: csidrivers
  version: v1
csinodes.storage.k8s.io:
  builtIn: true
  group: storage.k8s.io
  ifServed: []
  kind: CSINode
  resource: csinodes
  version: v1
csistoragecapacities.storage.k8s.io:
  builtIn: true
  group: storage.k8s.io
  ifServed:
  - v1
  kind: CSIStorageCapacity
  resource: csistoragecapacities
  version: '*'
customresourcedefinitions.apiextensions.k8s.io:
  builtIn: true
  group: apiextensions.k8s.io
  ifServed: []
  kind: CustomResourceDefinition
  resource: customresourcedefinitions
  version: v1
daemonsets.apps:
  builtIn: true
  group: apps
  ifServed: []
  kind: DaemonSet
  resource: daemonsets
  version: v1
deletingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  kind: DeletingPolicy
  resource: deletingpolicies
  version: '*'
deploymentruntimeconfigs.pkg.crossplane.io:
  builtIn: false
  group: pkg.crossplane.io
  ifServed:
  - v1beta1
  kind: DeploymentRuntimeConfig
  resource: deploymentruntimeconfigs
  version: '*'
deployments.apps:
  builtIn: true
  group: apps
  ifServed: []
  kind: Deployment
  resource: deployments
  version: v1
destinationrules.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: DestinationRule
  resource: destinationrules
  version: '*'
deviceclasses.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed:
  - v1
  kind: DeviceClass
  resource: deviceclasses
  version: '*'
devicetaintrules.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed:
  - v1
  kind: DeviceTaintRule
  resource: devicetaintrules
  version: '*'
dnsendpoints.externaldns.k8s.io:
  builtIn: false
  group: externaldns.k8s.io
  ifServed:
  - v1alpha1
  kind: DNSEndpoint
  resource: dnsendpoints
  version: '*'
domainmappings.serving.knative.dev:
  builtIn: false
  group: serving.knative.dev
  ifServed:
  - v1beta1
  - v1alpha1
  kind: DomainMapping
  resource: domainmappings
  version: '*'
downloadrequests.velero.io:
  builtIn: false
  group: velero.io
  ifServed:
  - v1
  kind: DownloadRequest
  resource: downloadrequests
  version: '*'
ec2nodeclasses.karpenter.k8s.aws:
  builtIn: false
  group: karpenter.k8s.aws
  ifServed:
  - v1
  - v1beta1
  kind: EC2NodeClass
  resource: ec2nodeclasses
  version: '*'
ecrauthorizationtokens.generators.external-secrets.io:
  builtIn: false
  group: generators.external-secrets.io
  ifServed:
  - v1alpha1
  kind: ECRAuthorizationToken
  resource: ecrauthorizationtokens
  version: '*'
endpoints:
  builtIn: true
  group: ''
  ifServed: []
  kind: Endpoints
  resource: endpoints
  version: v1
endpointslices.discovery.k8s.io:
  builtIn: true
  group: discovery.k8s.io
  ifServed: []
  kind: EndpointSlice
  resource: endpointslices
  version: v1
environmentconfigs.apiextensions.crossplane.io:
  builtIn: false
  group: apiextensions.crossplane.io
  ifServed:
  - v1beta1
  - v1alpha1
  kind: EnvironmentConfig
  resource: environmentconfigs
  version: '*'
envoyextensionpolicies.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: EnvoyExtensionPolicy
  resource: envoyextensionpolicies
  version: '*'
envoyfilters.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1alpha3
  kind: EnvoyFilter
  resource: envoyfilters
  version: '*'
envoypatchpolicies.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: EnvoyPatchPolicy
  resource: envoypatchpolicies
  version: '*'
envoyproxies.config.gateway.envoyproxy.io:
  builtIn: false
  group: config.gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: EnvoyProxy
  resource: envoyproxies
  version: '*'
envoyproxies.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: EnvoyProxy
  resource: envoyproxies
  version: '*'
evictionrequests.lifecycle.k8s.io:
  builtIn: true
  group: lifecycle.k8s.io
  ifServed: []
  kind: EvictionRequest
  resource: evictionrequests
  version: '*'
evictions.lifecycle.k8s.io:
  builtIn: true
  group: lifecycle.k8s.io
  ifServed: []
  kind: Eviction
  resource: evictions
  version: '*'
extensionconfigs.runtime.cluster.x-k8s.io:
  builtIn: false
  group: runtime.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1alpha1
  kind: ExtensionConfig
  resource: extensionconfigs
  version: '*'
extensionservices.projectcontour.io:
  builtIn: false
  group: projectcontour.io
  ifServed:
  - v1alpha1
  kind: ExtensionService
  resource: extensionservices
  version: '*'
externalsecrets.external-secrets.io:
  builtIn: false
  group: external-secrets.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: ExternalSecret
  resource: externalsecrets
  version: '*'
felixconfigurations.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: FelixConfiguration
  resource: felixconfigurations
  version: '*'
felixconfigurations.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: FelixConfiguration
  resource: felixconfigurations
  version: '*'
flowschemas.flowcontrol.apiserver.k8s.io:
  builtIn: true
  group: flowcontrol.apiserver.k8s.io
  ifServed:
  - v1
  kind: FlowSchema
  resource: flowschemas
  version: '*'
functions.pkg.crossplane.io:
  builtIn: false
  group: pkg.crossplane.io
  ifServed:
  - v1
  - v1beta1
  kind: Function
  resource: functions
  version: '*'
gatewayapis.operator.tigera.io:
  builtIn: false
  group: operator.tigera.io
  ifServed:
  - v1
  kind: GatewayAPI
  resource: gatewayapis
  version: '*'
gatewayclasses.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha2
  kind: GatewayClass
  resource: gatewayclasses
  version: '*'
gateways.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha2
  kind: Gateway
  resource: gateways
  version: '*'
gateways.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: Gateway
  resource: gateways
  version: '*'
generatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  kind: GeneratingPolicy
  resource: generatingpolicies
  version: '*'
githubaccesstokens.generators.external-secrets.io:
  builtIn: false
  group: generators.external-secrets.io
  ifServed:
  - v1alpha1
  kind: GithubAccessToken
  resource: githubaccesstokens
  version: '*'
gitrepositories.source.toolkit.fluxcd.io:
  builtIn: false
  group: source.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: GitRepository
  resource: gitrepositories
  version: '*'
globalcontextentries.kyverno.io:
  builtIn: false
  group: kyverno.io
  ifServed:
  - v2
  kind: GlobalContextEntry
  resource: globalcontextentries
  version: '*'
globalnetworkpolicies.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: GlobalNetworkPolicy
  resource: globalnetworkpolicies
  version: '*'
globalnetworkpolicies.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: GlobalNetworkPolicy
  resource: globalnetworkpolicies
  version: '*'
grpcroutes.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1alpha2
  kind: GRPCRoute
  resource: grpcroutes
  version: '*'
helmchartconfigs.helm.cattle.io:
  builtIn: false
  group: helm.cattle.io
  ifServed:
  - v1
  kind: HelmChartConfig
  resource: helmchartconfigs
  version: '*'
helmcharts.helm.cattle.io:
  builtIn: false
  group: helm.cattle.io
  ifServed:
  - v1
  kind: HelmChart
  resource: helmcharts
  version: '*'
helmcharts.source.toolkit.fluxcd.io:
  builtIn: false
  group: source.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: HelmChart
  resource: helmcharts
  version: '*'
helmreleases.helm.toolkit.fluxcd.io:
  builtIn: false
  group: helm.toolkit.fluxcd.io
  ifServed:
  - v2
  kind: HelmRelease
  resource: helmreleases
  version: '*'
helmrepositories.source.toolkit.fluxcd.io:
  builtIn: false
  group: source.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: HelmRepository
  resource: helmrepositories
  version: '*'
horizontalpodautoscalers.autoscaling:
  builtIn: true
  group: autoscaling
  ifServed: []
  kind: HorizontalPodAutoscaler
  resource: horizontalpodautoscalers
  version: v1
hostendpoints.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: HostEndpoint
  resource: hostendpoints
  version: '*'
httpproxies.projectcontour.io:
  builtIn: false
  group: projectcontour.io
  ifServed:
  - v1
  kind: HTTPProxy
  resource: httpproxies
  version: '*'
httproutefilters.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: HTTPRouteFilter
  resource: httproutefilters
  version: '*'
httproutes.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha2
  kind: HTTPRoute
  resource: httproutes
  version: '*'
imagecatalogs.postgresql.cnpg.io:
  builtIn: false
  group: postgresql.cnpg.io
  ifServed:
  - v1
  kind: ImageCatalog
  resource: imagecatalogs
  version: '*'
imageconfigs.pkg.crossplane.io:
  builtIn: false
  group: pkg.crossplane.io
  ifServed:
  - v1beta1
  kind: ImageConfig
  resource: imageconfigs
  version: '*'
imagepolicies.image.toolkit.fluxcd.io:
  builtIn: false
  group: image.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: ImagePolicy
  resource: imagepolicies
  version: '*'
imagerepositories.image.toolkit.fluxcd.io:
  builtIn: false
  group: image.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: ImageRepository
  resource: imagerepositories
  version: '*'
imageupdateautomations.image.toolkit.fluxcd.io:
  builtIn: false
  group: image.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: ImageUpdateAutomation
  resource: imageupdateautomations
  version: '*'
imagevalidatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  kind: ImageValidatingPolicy
  resource: imagevalidatingpolicies
  version: '*'
inferencepools.inference.networking.k8s.io:
  builtIn: false
  group: inference.networking.k8s.io
  ifServed:
  - v1
  kind: InferencePool
  resource: inferencepools
  version: '*'
inferencepools.inference.networking.x-k8s.io:
  builtIn: false
  group: inference.networking.x-k8s.io
  ifServed:
  - v1alpha2
  kind: InferencePool
  resource: inferencepools
  version: '*'
ingressclasses.networking.k8s.io:
  builtIn: true
  group: networking.k8s.io
  ifServed: []
  kind: IngressClass
  resource: ingressclasses
  version: v1
ingresses.networking.k8s.io:
  builtIn: true
  group: networking.k8s.io
  ifServed: []
  kind: Ingress
  resource: ingresses
  version: v1
ingressroutes.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: IngressRoute
  resource: ingressroutes
  version: '*'
ingressroutes.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: IngressRoute
  resource: ingressroutes
  version: '*'
ingressroutetcps.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: IngressRouteTCP
  resource: ingressroutetcps
  version: '*'
ingressroutetcps.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: IngressRouteTCP
  resource: ingressroutetcps
  version: '*'
ingressrouteudps.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: IngressRouteUDP
  resource: ingressrouteudps
  version: '*'
ingressrouteudps.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: IngressRouteUDP
  resource: ingressrouteudps
  version: '*'
installations.operator.tigera.io:
  builtIn: false
  group: operator.tigera.io
  ifServed:
  - v1
  kind: Installation
  resource: installations
  version: '*'
instancegroups.kops.k8s.io:
  builtIn: false
  group: kops.k8s.io
  ifServed:
  - v1alpha2
  kind: InstanceGroup
  resource: instancegroups
  version: '*'
instrumentations.opentelemetry.io:
  builtIn: false
  group: opentelemetry.io
  ifServed:
  - v1alpha1
  kind: Instrumentation
  resource: instrumentations
  version: '*'
ipaddressclaims.ipam.cluster.x-k8s.io:
  builtIn: false
  group: ipam.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha1
  kind: IPAddressClaim
  resource: ipaddressclaims
  version: '*'
ipaddresses.networking.k8s.io:
  builtIn: true
  group: networking.k8s.io
  ifServed:
  - v1
  kind: IPAddress
  resource: ipaddresses
  version: '*'
ipaddresspools.metallb.io:
  builtIn: false
  group: metallb.io
  ifServed:
  - v1beta1
  kind: IPAddressPool
  resource: ipaddresspools
  version: '*'
ippools.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: IPPool
  resource: ippools
  version: '*'
ippools.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: IPPool
  resource: ippools
  version: '*'
issuers.cert-manager.io:
  builtIn: false
  group: cert-manager.io
  ifServed:
  - v1
  kind: Issuer
  resource: issuers
  version: '*'
istiooperators.install.istio.io:
  builtIn: false
  group: install.istio.io
  ifServed:
  - v1alpha1
  kind: IstioOperator
  resource: istiooperators
  version: '*'
jobs.batch:
  builtIn: true
  group: batch
  ifServed: []
  kind: Job
  resource: jobs
  version: v1
kafkabridges.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: KafkaBridge
  resource: kafkabridges
  version: '*'
kafkaconnectors.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: KafkaConnector
  resource: kafkaconnectors
  version: '*'
kafkaconnects.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: KafkaConnect
  resource: kafkaconnects
  version: '*'
kafkamirrormaker2s.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: KafkaMirrorMaker2
  resource: kafkamirrormaker2s
  version: '*'
kafkamirrormakers.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1beta2
  kind: KafkaMirrorMaker
  resource: kafkamirrormakers
  version: '*'
kafkanodepools.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: KafkaNodePool
  resource: kafkanodepools
  version: '*'
kafkarebalances.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: KafkaRebalance
  resource: kafkarebalances
  version: '*'
kafkas.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  kind: Kafka
  resource: kafkas
  version: '*'
kafkatopics.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  - v1alpha1
  kind: KafkaTopic
  resource: kafkatopics
  version: '*'
kafkausers.kafka.strimzi.io:
  builtIn: false
  group: kafka.strimzi.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  - v1alpha1
  kind: KafkaUser
  resource: kafkausers
  version: '*'
karpentermachinepools.infrastructure.cluster.x-k8s.io:
  builtIn: false
  group: infrastructure.cluster.x-k8s.io
  ifServed:
  - v1alpha1
  kind: KarpenterMachinePool
  resource: karpentermachinepools
  version: '*'
knativeservings.operator.knative.dev:
  builtIn: false
  group: operator.knative.dev
  ifServed:
  - v1beta1
  kind: KnativeServing
  resource: knativeservings
  version: '*'
kubeadmconfigs.bootstrap.cluster.x-k8s.io:
  builtIn: false
  group: bootstrap.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: KubeadmConfig
  resource: kubeadmconfigs
  version: '*'
kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io:
  builtIn: false
  group: bootstrap.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: KubeadmConfigTemplate
  resource: kubeadmconfigtemplates
  version: '*'
kubeadmcontrolplanes.controlplane.cluster.x-k8s.io:
  builtIn: false
  group: controlplane.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: KubeadmControlPlane
  resource: kubeadmcontrolplanes
  version: '*'
kubeadmcontrolplanetemplates.controlplane.cluster.x-k8s.io:
  builtIn: false
  group: controlplane.cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: KubeadmControlPlaneTemplate
  resource: kubeadmcontrolplanetemplates
  version: '*'
kubecontrollersconfigurations.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: KubeControllersConfiguration
  resource: kubecontrollersconfigurations
  version: '*'
kubevirts.kubevirt.io:
  builtIn: false
  group: kubevirt.io
  ifServed:
  - v1
  - v1alpha3
  kind: KubeVirt
  resource: kubevirts
  version: '*'
kustomizations.kustomize.toolkit.fluxcd.io:
  builtIn: false
  group: kustomize.toolkit.fluxcd.io
  ifServed:
  - v1
  kind: Kustomization
  resource: kustomizations
  version: '*'
loadbalancerconfigurations.gateway.k8s.aws:
  builtIn: false
  group: gateway.k8s.aws
  ifServed:
  - v1
  - v1beta1
  kind: LoadBalancerConfiguration
  resource: loadbalancerconfigurations
  version: '*'
machinedeployments.cluster.x-k8s.io:
  builtIn: false
  group: cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: MachineDeployment
  resource: machinedeployments
  version: '*'
machinehealthchecks.cluster.x-k8s.io:
  builtIn: false
  group: cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: MachineHealthCheck
  resource: machinehealthchecks
  version: '*'
machinepools.cluster.x-k8s.io:
  builtIn: false
  group: cluster.x-k8s.io
  ifServed:
  - v1beta2
  - v1beta1
  - v1alpha4
  - v1alpha3
  kind: MachinePool
  resource: machinepools
  version: '*'
middlewares.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: Middleware
  resource: middlewares
  version: '*'
middlewares.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: Middleware
  resource: middlewares
  version: '*'
middlewaretcps.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: MiddlewareTCP
  resource: middlewaretcps
  version: '*'
middlewaretcps.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: MiddlewareTCP
  resource: middlewaretcps
  version: '*'
modifyset.mutations.gatekeeper.sh:
  builtIn: false
  group: mutations.gatekeeper.sh
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: ModifySet
  resource: modifyset
  version: '*'
mutatingadmissionpolicies.admissionregistration.k8s.io:
  builtIn: true
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: MutatingAdmissionPolicy
  resource: mutatingadmissionpolicies
  version: '*'
mutatingadmissionpolicybindings.admissionregistration.k8s.io:
  builtIn: true
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: MutatingAdmissionPolicyBinding
  resource: mutatingadmissionpolicybindings
  version: '*'
mutatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  kind: MutatingPolicy
  resource: mutatingpolicies
  version: '*'
mutatingwebhookconfigurations.admissionregistration.k8s.io:
  builtIn: true
  group: admissionregistration.k8s.io
  ifServed: []
  kind: MutatingWebhookConfiguration
  resource: mutatingwebhookconfigurations
  version: v1
namespaceddeletingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  - v1beta1
  kind: NamespacedDeletingPolicy
  resource: namespaceddeletingpolicies
  version: '*'
namespacedgeneratingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  - v1beta1
  kind: NamespacedGeneratingPolicy
  resource: namespacedgeneratingpolicies
  version: '*'
namespacedimagevalidatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  - v1beta1
  kind: NamespacedImageValidatingPolicy
  resource: namespacedimagevalidatingpolicies
  version: '*'
namespacedmutatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  - v1beta1
  kind: NamespacedMutatingPolicy
  resource: namespacedmutatingpolicies
  version: '*'
namespacedvalidatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  - v1beta1
  kind: NamespacedValidatingPolicy
  resource: namespacedvalidatingpolicies
  version: '*'
namespaces:
  builtIn: true
  group: ''
  ifServed: []
  kind: Namespace
  resource: namespaces
  version: v1
networkattachmentdefinitions.k8s.cni.cncf.io:
  builtIn: false
  group: k8s.cni.cncf.io
  ifServed:
  - v1
  kind: NetworkAttachmentDefinition
  resource: networkattachmentdefinitions
  version: '*'
networkpolicies.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: NetworkPolicy
  resource: networkpolicies
  version: '*'
networkpolicies.networking.k8s.io:
  builtIn: true
  group: networking.k8s.io
  ifServed: []
  kind: NetworkPolicy
  resource: networkpolicies
  version: v1
networkpolicies.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: NetworkPolicy
  resource: networkpolicies
  version: '*'
nodepools.karpenter.sh:
  builtIn: false
  group: karpenter.sh
  ifServed:
  - v1
  kind: NodePool
  resource: nodepools
  version: '*'
nodes:
  builtIn: true
  group: ''
  ifServed: []
  kind: Node
  resource: nodes
  version: v1
objectbucketclaims.objectbucket.io:
  builtIn: false
  group: objectbucket.io
  ifServed:
  - v1alpha1
  kind: ObjectBucketClaim
  resource: objectbucketclaims
  version: '*'
ocirepositories.source.toolkit.fluxcd.io:
  builtIn: false
  group: source.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  kind: OCIRepository
  resource: ocirepositories
  version: '*'
opampbridges.opentelemetry.io:
  builtIn: false
  group: opentelemetry.io
  ifServed:
  - v1alpha1
  kind: OpAMPBridge
  resource: opampbridges
  version: '*'
opentelemetrycollectors.opentelemetry.io:
  builtIn: false
  group: opentelemetry.io
  ifServed:
  - v1beta1
  - v1alpha1
  kind: OpenTelemetryCollector
  resource: opentelemetrycollectors
  version: '*'
orders.acme.cert-manager.io:
  builtIn: false
  group: acme.cert-manager.io
  ifServed:
  - v1
  kind: Order
  resource: orders
  version: '*'
peerauthentications.security.istio.io:
  builtIn: false
  group: security.istio.io
  ifServed:
  - v1
  - v1beta1
  kind: PeerAuthentication
  resource: peerauthentications
  version: '*'
persistentvolumeclaims:
  builtIn: true
  group: ''
  ifServed: []
  kind: PersistentVolumeClaim
  resource: persistentvolumeclaims
  version: v1
persistentvolumes:
  builtIn: true
  group: ''
  ifServed: []
  kind: PersistentVolume
  resource: persistentvolumes
  version: v1
podcertificaterequests.certificates.k8s.io:
  builtIn: true
  group: certificates.k8s.io
  ifServed:
  - v1
  kind: PodCertificateRequest
  resource: podcertificaterequests
  version: '*'
poddisruptionbudgets.policy:
  builtIn: true
  group: policy
  ifServed: []
  kind: PodDisruptionBudget
  resource: poddisruptionbudgets
  version: v1
podgroups.scheduling.k8s.io:
  builtIn: true
  group: scheduling.k8s.io
  ifServed: []
  kind: PodGroup
  resource: podgroups
  version: '*'
podmonitors.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: PodMonitor
  resource: podmonitors
  version: '*'
pods:
  builtIn: true
  group: ''
  ifServed: []
  kind: Pod
  resource: pods
  version: v1
podschedulingcontexts.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed: []
  kind: PodSchedulingContext
  resource: podschedulingcontexts
  version: '*'
podschedulings.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed: []
  kind: PodScheduling
  resource: podschedulings
  version: '*'
podsecuritypolicies.policy:
  builtIn: true
  group: policy
  ifServed: []
  kind: PodSecurityPolicy
  resource: podsecuritypolicies
  version: '*'
podtemplates:
  builtIn: true
  group: ''
  ifServed: []
  kind: PodTemplate
  resource: podtemplates
  version: v1
policies.kyverno.io:
  builtIn: false
  group: kyverno.io
  ifServed:
  - v1
  - v2beta1
  kind: Policy
  resource: policies
  version: '*'
policyexceptions.kyverno.io:
  builtIn: false
  group: kyverno.io
  ifServed:
  - v2
  kind: PolicyException
  resource: policyexceptions
  version: '*'
policyexceptions.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  kind: PolicyException
  resource: policyexceptions
  version: '*'
poolers.postgresql.cnpg.io:
  builtIn: false
  group: postgresql.cnpg.io
  ifServed:
  - v1
  kind: Pooler
  resource: poolers
  version: '*'
priorityclasses.scheduling.k8s.io:
  builtIn: true
  group: scheduling.k8s.io
  ifServed: []
  kind: PriorityClass
  resource: priorityclasses
  version: v1
prioritylevelconfigurations.flowcontrol.apiserver.k8s.io:
  builtIn: true
  group: flowcontrol.apiserver.k8s.io
  ifServed:
  - v1
  kind: PriorityLevelConfiguration
  resource: prioritylevelconfigurations
  version: '*'
probes.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: Probe
  resource: probes
  version: '*'
prometheusagents.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1alpha1
  kind: PrometheusAgent
  resource: prometheusagents
  version: '*'
prometheuses.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: Prometheus
  resource: prometheuses
  version: '*'
prometheusrules.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: PrometheusRule
  resource: prometheusrules
  version: '*'
providers.externaldata.gatekeeper.sh:
  builtIn: false
  group: externaldata.gatekeeper.sh
  ifServed:
  - v1beta1
  - v1alpha1
  kind: Provider
  resource: providers
  version: '*'
providers.notification.toolkit.fluxcd.io:
  builtIn: false
  group: notification.toolkit.fluxcd.io
  ifServed:
  - v1beta3
  - v1beta2
  - v1beta1
  kind: Provider
  resource: providers
  version: '*'
providers.pkg.crossplane.io:
  builtIn: false
  group: pkg.crossplane.io
  ifServed:
  - v1
  kind: Provider
  resource: providers
  version: '*'
provisioners.karpenter.sh:
  builtIn: false
  group: karpenter.sh
  ifServed:
  - v1alpha5
  kind: Provisioner
  resource: provisioners
  version: '*'
provisioningrequests.autoscaling.x-k8s.io:
  builtIn: false
  group: autoscaling.x-k8s.io
  ifServed:
  - v1
  - v1beta1
  kind: ProvisioningRequest
  resource: provisioningrequests
  version: '*'
proxyconfigs.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1beta1
  kind: ProxyConfig
  resource: proxyconfigs
  version: '*'
pushsecrets.external-secrets.io:
  builtIn: false
  group: external-secrets.io
  ifServed:
  - v1alpha1
  kind: PushSecret
  resource: pushsecrets
  version: '*'
ratelimitfilters.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: RateLimitFilter
  resource: ratelimitfilters
  version: '*'
receivers.notification.toolkit.fluxcd.io:
  builtIn: false
  group: notification.toolkit.fluxcd.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  kind: Receiver
  resource: receivers
  version: '*'
recurringjobs.longhorn.io:
  builtIn: false
  group: longhorn.io
  ifServed:
  - v1beta2
  - v1beta1
  kind: RecurringJob
  resource: recurringjobs
  version: '*'
referencegrants.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha2
  kind: ReferenceGrant
  resource: referencegrants
  version: '*'
referencepolicies.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1alpha2
  kind: ReferencePolicy
  resource: referencepolicies
  version: '*'
replicasets.apps:
  builtIn: true
  group: apps
  ifServed: []
  kind: ReplicaSet
  resource: replicasets
  version: v1
replicationcontrollers:
  builtIn: true
  group: ''
  ifServed: []
  kind: ReplicationController
  resource: replicationcontrollers
  version: v1
requestauthentications.security.istio.io:
  builtIn: false
  group: security.istio.io
  ifServed:
  - v1
  - v1beta1
  kind: RequestAuthentication
  resource: requestauthentications
  version: '*'
resourceclaimparameters.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed: []
  kind: ResourceClaimParameters
  resource: resourceclaimparameters
  version: '*'
resourceclaims.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed:
  - v1
  kind: ResourceClaim
  resource: resourceclaims
  version: '*'
resourceclaimtemplates.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed:
  - v1
  kind: ResourceClaimTemplate
  resource: resourceclaimtemplates
  version: '*'
resourceclasses.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed: []
  kind: ResourceClass
  resource: resourceclasses
  version: '*'
resourceclassparameters.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed: []
  kind: ResourceClassParameters
  resource: resourceclassparameters
  version: '*'
resourcepoolstatusrequests.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed: []
  kind: ResourcePoolStatusRequest
  resource: resourcepoolstatusrequests
  version: '*'
resourceslices.resource.k8s.io:
  builtIn: true
  group: resource.k8s.io
  ifServed:
  - v1
  kind: ResourceSlice
  resource: resourceslices
  version: '*'
rolebindings.rbac.authorization.k8s.io:
  builtIn: true
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: RoleBinding
  resource: rolebindings
  version: v1
roles.rbac.authorization.k8s.io:
  builtIn: true
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: Role
  resource: roles
  version: v1
runtimeclasses.node.k8s.io:
  builtIn: true
  group: node.k8s.io
  ifServed: []
  kind: RuntimeClass
  resource: runtimeclasses
  version: v1
scaledjobs.keda.sh:
  builtIn: false
  group: keda.sh
  ifServed:
  - v1alpha1
  kind: ScaledJob
  resource: scaledjobs
  version: '*'
scaledobjects.keda.sh:
  builtIn: false
  group: keda.sh
  ifServed:
  - v1alpha1
  kind: ScaledObject
  resource: scaledobjects
  version: '*'
scheduledbackups.postgresql.cnpg.io:
  builtIn: false
  group: postgresql.cnpg.io
  ifServed:
  - v1
  kind: ScheduledBackup
  resource: scheduledbackups
  version: '*'
schedules.velero.io:
  builtIn: false
  group: velero.io
  ifServed:
  - v1
  kind: Schedule
  resource: schedules
  version: '*'
scrapeconfigs.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1alpha1
  kind: ScrapeConfig
  resource: scrapeconfigs
  version: '*'
secrets:
  builtIn: true
  group: ''
  ifServed: []
  kind: Secret
  resource: secrets
  version: v1
secretstores.external-secrets.io:
  builtIn: false
  group: external-secrets.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha1
  kind: SecretStore
  resource: secretstores
  version: '*'
securitypolicies.gateway.envoyproxy.io:
  builtIn: false
  group: gateway.envoyproxy.io
  ifServed:
  - v1alpha1
  kind: SecurityPolicy
  resource: securitypolicies
  version: '*'
serverstransports.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: ServersTransport
  resource: serverstransports
  version: '*'
serverstransports.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: ServersTransport
  resource: serverstransports
  version: '*'
serverstransporttcps.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: ServersTransportTCP
  resource: serverstransporttcps
  version: '*'
serviceaccounts:
  builtIn: true
  group: ''
  ifServed: []
  kind: ServiceAccount
  resource: serviceaccounts
  version: v1
servicecidrs.networking.k8s.io:
  builtIn: true
  group: networking.k8s.io
  ifServed:
  - v1
  kind: ServiceCIDR
  resource: servicecidrs
  version: '*'
serviceentries.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: ServiceEntry
  resource: serviceentries
  version: '*'
servicemonitors.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: ServiceMonitor
  resource: servicemonitors
  version: '*'
services:
  builtIn: true
  group: ''
  ifServed: []
  kind: Service
  resource: services
  version: v1
settings.longhorn.io:
  builtIn: false
  group: longhorn.io
  ifServed:
  - v1beta2
  - v1beta1
  kind: Setting
  resource: settings
  version: '*'
sidecars.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: Sidecar
  resource: sidecars
  version: '*'
stagedglobalnetworkpolicies.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: StagedGlobalNetworkPolicy
  resource: stagedglobalnetworkpolicies
  version: '*'
stagedglobalnetworkpolicies.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: StagedGlobalNetworkPolicy
  resource: stagedglobalnetworkpolicies
  version: '*'
stagedkubernetesnetworkpolicies.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: StagedKubernetesNetworkPolicy
  resource: stagedkubernetesnetworkpolicies
  version: '*'
stagednetworkpolicies.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: StagedNetworkPolicy
  resource: stagednetworkpolicies
  version: '*'
stagednetworkpolicies.projectcalico.org:
  builtIn: false
  group: projectcalico.org
  ifServed:
  - v3
  kind: StagedNetworkPolicy
  resource: stagednetworkpolicies
  version: '*'
statefulsets.apps:
  builtIn: true
  group: apps
  ifServed: []
  kind: StatefulSet
  resource: statefulsets
  version: v1
storageclasses.storage.k8s.io:
  builtIn: true
  group: storage.k8s.io
  ifServed: []
  kind: StorageClass
  resource: storageclasses
  version: v1
storageversionmigrations.storagemigration.k8s.io:
  builtIn: true
  group: storagemigration.k8s.io
  ifServed:
  - v1
  kind: StorageVersionMigration
  resource: storageversionmigrations
  version: '*'
storageversions.internal.apiserver.k8s.io:
  builtIn: true
  group: internal.apiserver.k8s.io
  ifServed: []
  kind: StorageVersion
  resource: storageversions
  version: '*'
storeconfigs.secrets.crossplane.io:
  builtIn: false
  group: secrets.crossplane.io
  ifServed:
  - v1alpha1
  kind: StoreConfig
  resource: storeconfigs
  version: '*'
stssessiontokens.generators.external-secrets.io:
  builtIn: false
  group: generators.external-secrets.io
  ifServed:
  - v1alpha1
  kind: STSSessionToken
  resource: stssessiontokens
  version: '*'
targetallocators.opentelemetry.io:
  builtIn: false
  group: opentelemetry.io
  ifServed:
  - v1alpha1
  kind: TargetAllocator
  resource: targetallocators
  version: '*'
targetgroupconfigurations.gateway.k8s.aws:
  builtIn: false
  group: gateway.k8s.aws
  ifServed:
  - v1
  - v1beta1
  kind: TargetGroupConfiguration
  resource: targetgroupconfigurations
  version: '*'
tcproutes.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1alpha2
  kind: TCPRoute
  resource: tcproutes
  version: '*'
telemetries.telemetry.istio.io:
  builtIn: false
  group: telemetry.istio.io
  ifServed:
  - v1
  - v1alpha1
  kind: Telemetry
  resource: telemetries
  version: '*'
thanosrulers.monitoring.coreos.com:
  builtIn: false
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: ThanosRuler
  resource: thanosrulers
  version: '*'
tiers.crd.projectcalico.org:
  builtIn: false
  group: crd.projectcalico.org
  ifServed:
  - v1
  kind: Tier
  resource: tiers
  version: '*'
tlsoptions.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: TLSOption
  resource: tlsoptions
  version: '*'
tlsoptions.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: TLSOption
  resource: tlsoptions
  version: '*'
tlsroutes.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1alpha3
  - v1alpha2
  kind: TLSRoute
  resource: tlsroutes
  version: '*'
tlsstores.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: TLSStore
  resource: tlsstores
  version: '*'
traefikservices.traefik.containo.us:
  builtIn: false
  group: traefik.containo.us
  ifServed:
  - v1alpha1
  kind: TraefikService
  resource: traefikservices
  version: '*'
traefikservices.traefik.io:
  builtIn: false
  group: traefik.io
  ifServed:
  - v1alpha1
  kind: TraefikService
  resource: traefikservices
  version: '*'
triggerauthentications.keda.sh:
  builtIn: false
  group: keda.sh
  ifServed:
  - v1alpha1
  kind: TriggerAuthentication
  resource: triggerauthentications
  version: '*'
udproutes.gateway.networking.k8s.io:
  builtIn: false
  group: gateway.networking.k8s.io
  ifServed:
  - v1
  - v1alpha2
  kind: UDPRoute
  resource: udproutes
  version: '*'
validatingadmissionpolicies.admissionregistration.k8s.io:
  builtIn: true
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: ValidatingAdmissionPolicy
  resource: validatingadmissionpolicies
  version: '*'
validatingadmissionpolicybindings.admissionregistration.k8s.io:
  builtIn: true
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: ValidatingAdmissionPolicyBinding
  resource: validatingadmissionpolicybindings
  version: '*'
validatingpolicies.policies.kyverno.io:
  builtIn: false
  group: policies.kyverno.io
  ifServed:
  - v1
  kind: ValidatingPolicy
  resource: validatingpolicies
  version: '*'
validatingwebhookconfigurations.admissionregistration.k8s.io:
  builtIn: true
  group: admissionregistration.k8s.io
  ifServed: []
  kind: ValidatingWebhookConfiguration
  resource: validatingwebhookconfigurations
  version: v1
vaultdynamicsecrets.generators.external-secrets.io:
  builtIn: false
  group: generators.external-secrets.io
  ifServed:
  - v1alpha1
  kind: VaultDynamicSecret
  resource: vaultdynamicsecrets
  version: '*'
verticalpodautoscalers.autoscaling.k8s.io:
  builtIn: false
  group: autoscaling.k8s.io
  ifServed:
  - v1
  kind: VerticalPodAutoscaler
  resource: verticalpodautoscalers
  version: '*'
virtualmachineclusterinstancetypes.instancetype.kubevirt.io:
  builtIn: false
  group: instancetype.kubevirt.io
  ifServed:
  - v1beta1
  kind: VirtualMachineClusterInstancetype
  resource: virtualmachineclusterinstancetypes
  version: '*'
virtualmachineclusterpreferences.instancetype.kubevirt.io:
  builtIn: false
  group: instancetype.kubevirt.io
  ifServed:
  - v1beta1
  kind: VirtualMachineClusterPreference
  resource: virtualmachineclusterpreferences
  version: '*'
virtualmachineexports.export.kubevirt.io:
  builtIn: false
  group: export.kubevirt.io
  ifServed:
  - v1beta1
  kind: VirtualMachineExport
  resource: virtualmachineexports
  version: '*'
virtualmachineinstancetypes.instancetype.kubevirt.io:
  builtIn: false
  group: instancetype.kubevirt.io
  ifServed:
  - v1beta1
  kind: VirtualMachineInstancetype
  resource: virtualmachineinstancetypes
  version: '*'
virtualmachinepreferences.instancetype.kubevirt.io:
  builtIn: false
  group: instancetype.kubevirt.io
  ifServed:
  - v1beta1
  kind: VirtualMachinePreference
  resource: virtualmachinepreferences
  version: '*'
virtualmachines.kubevirt.io:
  builtIn: false
  group: kubevirt.io
  ifServed:
  - v1
  kind: VirtualMachine
  resource: virtualmachines
  version: '*'
virtualservices.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: VirtualService
  resource: virtualservices
  version: '*'
vmscrapeconfigs.operator.victoriametrics.com:
  builtIn: false
  group: operator.victoriametrics.com
  ifServed:
  - v1beta1
  kind: VMScrapeConfig
  resource: vmscrapeconfigs
  version: '*'
vmservicescrapes.operator.victoriametrics.com:
  builtIn: false
  group: operator.victoriametrics.com
  ifServed:
  - v1beta1
  kind: VMServiceScrape
  resource: vmservicescrapes
  version: '*'
volumeattachments.storage.k8s.io:
  builtIn: true
  group: storage.k8s.io
  ifServed: []
  kind: VolumeAttachment
  resource: volumeattachments
  version: v1
volumeattributesclasses.storage.k8s.io:
  builtIn: true
  group: storage.k8s.io
  ifServed:
  - v1
  kind: VolumeAttributesClass
  resource: volumeattributesclasses
  version: '*'
volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io:
  builtIn: false
  group: groupsnapshot.storage.k8s.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  - v1alpha1
  kind: VolumeGroupSnapshotClass
  resource: volumegroupsnapshotclasses
  version: '*'
volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io:
  builtIn: false
  group: groupsnapshot.storage.k8s.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  - v1alpha1
  kind: VolumeGroupSnapshotContent
  resource: volumegroupsnapshotcontents
  version: '*'
volumegroupsnapshots.groupsnapshot.storage.k8s.io:
  builtIn: false
  group: groupsnapshot.storage.k8s.io
  ifServed:
  - v1
  - v1beta2
  - v1beta1
  - v1alpha1
  kind: VolumeGroupSnapshot
  resource: volumegroupsnapshots
  version: '*'
volumesnapshotclasses.snapshot.storage.k8s.io:
  builtIn: false
  group: snapshot.storage.k8s.io
  ifServed:
  - v1
  kind: VolumeSnapshotClass
  resource: volumesnapshotclasses
  version: '*'
wasmplugins.extensions.istio.io:
  builtIn: false
  group: extensions.istio.io
  ifServed:
  - v1alpha1
  kind: WasmPlugin
  resource: wasmplugins
  version: '*'
workloadentries.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: WorkloadEntry
  resource: workloadentries
  version: '*'
workloadgroups.networking.istio.io:
  builtIn: false
  group: networking.istio.io
  ifServed:
  - v1
  - v1beta1
  - v1alpha3
  kind: WorkloadGroup
  resource: workloadgroups
  version: '*'
workloads.scheduling.k8s.io:
  builtIn: true
  group: scheduling.k8s.io
  ifServed: []
  kind: Workload
  resource: workloads
  version: '*'
xbackendtrafficpolicies.gateway.networking.x-k8s.io:
  builtIn: false
  group: gateway.networking.x-k8s.io
  ifServed:
  - v1alpha1
  kind: XBackendTrafficPolicy
  resource: xbackendtrafficpolicies
  version: '*'
xlistenersets.gateway.networking.x-k8s.io:
  builtIn: false
  group: gateway.networking.x-k8s.io
  ifServed:
  - v1alpha1
  kind: XListenerSet
  resource: xlistenersets
  version: '*'
