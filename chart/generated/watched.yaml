# Written by `make generate`; do not edit.
apiservices.apiregistration.k8s.io:
  group: apiregistration.k8s.io
  ifServed: []
  kind: APIService
  resource: apiservices
  version: v1
certificatesigningrequests.certificates.k8s.io:
  group: certificates.k8s.io
  ifServed: []
  kind: CertificateSigningRequest
  resource: certificatesigningrequests
  version: v1
clustercidrs.networking.k8s.io:
  group: networking.k8s.io
  ifServed: []
  kind: ClusterCIDR
  resource: clustercidrs
  version: '*'
clusterrolebindings.rbac.authorization.k8s.io:
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: ClusterRoleBinding
  resource: clusterrolebindings
  version: v1
clusterroles.rbac.authorization.k8s.io:
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: ClusterRole
  resource: clusterroles
  version: v1
clustertrustbundles.certificates.k8s.io:
  group: certificates.k8s.io
  ifServed:
  - v1
  kind: ClusterTrustBundle
  resource: clustertrustbundles
  version: '*'
compositepodgroups.scheduling.k8s.io:
  group: scheduling.k8s.io
  ifServed: []
  kind: CompositePodGroup
  resource: compositepodgroups
  version: '*'
configmaps:
  group: ''
  ifServed: []
  kind: ConfigMap
  resource: configmaps
  version: v1
controllerrevisions.apps:
  group: apps
  ifServed: []
  kind: ControllerRevision
  resource: controllerrevisions
  version: v1
cronjobs.batch:
  group: batch
  ifServed: []
  kind: CronJob
  resource: cronjobs
  version: v1
csidrivers.storage.k8s.io:
  group: storage.k8s.io
  ifServed: []
  kind: CSIDriver
  resource: csidrivers
  version: v1
csinodes.storage.k8s.io:
  group: storage.k8s.io
  ifServed: []
  kind: CSINode
  resource: csinodes
  version: v1
csistoragecapacities.storage.k8s.io:
  group: storage.k8s.io
  ifServed:
  - v1
  kind: CSIStorageCapacity
  resource: csistoragecapacities
  version: '*'
customresourcedefinitions.apiextensions.k8s.io:
  group: apiextensions.k8s.io
  ifServed: []
  kind: CustomResourceDefinition
  resource: customresourcedefinitions
  version: v1
daemonsets.apps:
  group: apps
  ifServed: []
  kind: DaemonSet
  resource: daemonsets
  version: v1
deployments.apps:
  group: apps
  ifServed: []
  kind: Deployment
  resource: deployments
  version: v1
deviceclasses.resource.k8s.io:
  group: resource.k8s.io
  ifServed:
  - v1
  kind: DeviceClass
  resource: deviceclasses
  version: '*'
devicetaintrules.resource.k8s.io:
  group: resource.k8s.io
  ifServed:
  - v1
  kind: DeviceTaintRule
  resource: devicetaintrules
  version: '*'
endpoints:
  group: ''
  ifServed: []
  kind: Endpoints
  resource: endpoints
  version: v1
endpointslices.discovery.k8s.io:
  group: discovery.k8s.io
  ifServed: []
  kind: EndpointSlice
  resource: endpointslices
  version: v1
evictionrequests.lifecycle.k8s.io:
  group: lifecycle.k8s.io
  ifServed: []
  kind: EvictionRequest
  resource: evictionrequests
  version: '*'
evictions.lifecycle.k8s.io:
  group: lifecycle.k8s.io
  ifServed: []
  kind: Eviction
  resource: evictions
  version: '*'
flowschemas.flowcontrol.apiserver.k8s.io:
  group: flowcontrol.apiserver.k8s.io
  ifServed:
  - v1
  kind: FlowSchema
  resource: flowschemas
  version: '*'
horizontalpodautoscalers.autoscaling:
  group: autoscaling
  ifServed: []
  kind: HorizontalPodAutoscaler
  resource: horizontalpodautoscalers
  version: v1
ingressclasses.networking.k8s.io:
  group: networking.k8s.io
  ifServed: []
  kind: IngressClass
  resource: ingressclasses
  version: v1
ingresses.networking.k8s.io:
  group: networking.k8s.io
  ifServed: []
  kind: Ingress
  resource: ingresses
  version: v1
ipaddresses.networking.k8s.io:
  group: networking.k8s.io
  ifServed:
  - v1
  kind: IPAddress
  resource: ipaddresses
  version: '*'
jobs.batch:
  group: batch
  ifServed: []
  kind: Job
  resource: jobs
  version: v1
mutatingadmissionpolicies.admissionregistration.k8s.io:
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: MutatingAdmissionPolicy
  resource: mutatingadmissionpolicies
  version: '*'
mutatingadmissionpolicybindings.admissionregistration.k8s.io:
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: MutatingAdmissionPolicyBinding
  resource: mutatingadmissionpolicybindings
  version: '*'
mutatingwebhookconfigurations.admissionregistration.k8s.io:
  group: admissionregistration.k8s.io
  ifServed: []
  kind: MutatingWebhookConfiguration
  resource: mutatingwebhookconfigurations
  version: v1
networkpolicies.networking.k8s.io:
  group: networking.k8s.io
  ifServed: []
  kind: NetworkPolicy
  resource: networkpolicies
  version: v1
nodes:
  group: ''
  ifServed: []
  kind: Node
  resource: nodes
  version: v1
persistentvolumeclaims:
  group: ''
  ifServed: []
  kind: PersistentVolumeClaim
  resource: persistentvolumeclaims
  version: v1
persistentvolumes:
  group: ''
  ifServed: []
  kind: PersistentVolume
  resource: persistentvolumes
  version: v1
podcertificaterequests.certificates.k8s.io:
  group: certificates.k8s.io
  ifServed:
  - v1
  kind: PodCertificateRequest
  resource: podcertificaterequests
  version: '*'
poddisruptionbudgets.policy:
  group: policy
  ifServed: []
  kind: PodDisruptionBudget
  resource: poddisruptionbudgets
  version: v1
podgroups.scheduling.k8s.io:
  group: scheduling.k8s.io
  ifServed: []
  kind: PodGroup
  resource: podgroups
  version: '*'
podmonitors.monitoring.coreos.com:
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: PodMonitor
  resource: podmonitors
  version: '*'
pods:
  group: ''
  ifServed: []
  kind: Pod
  resource: pods
  version: v1
podschedulingcontexts.resource.k8s.io:
  group: resource.k8s.io
  ifServed: []
  kind: PodSchedulingContext
  resource: podschedulingcontexts
  version: '*'
podschedulings.resource.k8s.io:
  group: resource.k8s.io
  ifServed: []
  kind: PodScheduling
  resource: podschedulings
  version: '*'
podsecuritypolicies.policy:
  group: policy
  ifServed: []
  kind: PodSecurityPolicy
  resource: podsecuritypolicies
  version: '*'
podtemplates:
  group: ''
  ifServed: []
  kind: PodTemplate
  resource: podtemplates
  version: v1
priorityclasses.scheduling.k8s.io:
  group: scheduling.k8s.io
  ifServed: []
  kind: PriorityClass
  resource: priorityclasses
  version: v1
prioritylevelconfigurations.flowcontrol.apiserver.k8s.io:
  group: flowcontrol.apiserver.k8s.io
  ifServed:
  - v1
  kind: PriorityLevelConfiguration
  resource: prioritylevelconfigurations
  version: '*'
prometheusrules.monitoring.coreos.com:
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: PrometheusRule
  resource: prometheusrules
  version: '*'
replicasets.apps:
  group: apps
  ifServed: []
  kind: ReplicaSet
  resource: replicasets
  version: v1
replicationcontrollers:
  group: ''
  ifServed: []
  kind: ReplicationController
  resource: replicationcontrollers
  version: v1
resourceclaimparameters.resource.k8s.io:
  group: resource.k8s.io
  ifServed: []
  kind: ResourceClaimParameters
  resource: resourceclaimparameters
  version: '*'
resourceclaims.resource.k8s.io:
  group: resource.k8s.io
  ifServed:
  - v1
  kind: ResourceClaim
  resource: resourceclaims
  version: '*'
resourceclaimtemplates.resource.k8s.io:
  group: resource.k8s.io
  ifServed:
  - v1
  kind: ResourceClaimTemplate
  resource: resourceclaimtemplates
  version: '*'
resourceclasses.resource.k8s.io:
  group: resource.k8s.io
  ifServed: []
  kind: ResourceClass
  resource: resourceclasses
  version: '*'
resourceclassparameters.resource.k8s.io:
  group: resource.k8s.io
  ifServed: []
  kind: ResourceClassParameters
  resource: resourceclassparameters
  version: '*'
resourcepoolstatusrequests.resource.k8s.io:
  group: resource.k8s.io
  ifServed: []
  kind: ResourcePoolStatusRequest
  resource: resourcepoolstatusrequests
  version: '*'
resourceslices.resource.k8s.io:
  group: resource.k8s.io
  ifServed:
  - v1
  kind: ResourceSlice
  resource: resourceslices
  version: '*'
rolebindings.rbac.authorization.k8s.io:
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: RoleBinding
  resource: rolebindings
  version: v1
roles.rbac.authorization.k8s.io:
  group: rbac.authorization.k8s.io
  ifServed: []
  kind: Role
  resource: roles
  version: v1
runtimeclasses.node.k8s.io:
  group: node.k8s.io
  ifServed: []
  kind: RuntimeClass
  resource: runtimeclasses
  version: v1
secrets:
  group: ''
  ifServed: []
  kind: Secret
  resource: secrets
  version: v1
serviceaccounts:
  group: ''
  ifServed: []
  kind: ServiceAccount
  resource: serviceaccounts
  version: v1
servicecidrs.networking.k8s.io:
  group: networking.k8s.io
  ifServed:
  - v1
  kind: ServiceCIDR
  resource: servicecidrs
  version: '*'
servicemonitors.monitoring.coreos.com:
  group: monitoring.coreos.com
  ifServed:
  - v1
  kind: ServiceMonitor
  resource: servicemonitors
  version: '*'
services:
  group: ''
  ifServed: []
  kind: Service
  resource: services
  version: v1
statefulsets.apps:
  group: apps
  ifServed: []
  kind: StatefulSet
  resource: statefulsets
  version: v1
storageclasses.storage.k8s.io:
  group: storage.k8s.io
  ifServed: []
  kind: StorageClass
  resource: storageclasses
  version: v1
storageversionmigrations.storagemigration.k8s.io:
  group: storagemigration.k8s.io
  ifServed:
  - v1
  kind: StorageVersionMigration
  resource: storageversionmigrations
  version: '*'
storageversions.internal.apiserver.k8s.io:
  group: internal.apiserver.k8s.io
  ifServed: []
  kind: StorageVersion
  resource: storageversions
  version: '*'
validatingadmissionpolicies.admissionregistration.k8s.io:
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: ValidatingAdmissionPolicy
  resource: validatingadmissionpolicies
  version: '*'
validatingadmissionpolicybindings.admissionregistration.k8s.io:
  group: admissionregistration.k8s.io
  ifServed:
  - v1
  kind: ValidatingAdmissionPolicyBinding
  resource: validatingadmissionpolicybindings
  version: '*'
validatingwebhookconfigurations.admissionregistration.k8s.io:
  group: admissionregistration.k8s.io
  ifServed: []
  kind: ValidatingWebhookConfiguration
  resource: validatingwebhookconfigurations
  version: v1
volumeattachments.storage.k8s.io:
  group: storage.k8s.io
  ifServed: []
  kind: VolumeAttachment
  resource: volumeattachments
  version: v1
volumeattributesclasses.storage.k8s.io:
  group: storage.k8s.io
  ifServed:
  - v1
  kind: VolumeAttributesClass
  resource: volumeattributesclasses
  version: '*'
workloads.scheduling.k8s.io:
  group: scheduling.k8s.io
  ifServed: []
  kind: Workload
  resource: workloads
  version: '*'
