# Written by `make generate`; do not edit.
apparmor-annotation:
  category: Upgrade readiness
  description: An AppArmor profile is set only by the deprecated annotation
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
audit-latency:
  category: Upgrade readiness
  description: Audit events of slow requests lack their latency annotations
  reads: []
  severity: medium
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
beta-node-label:
  category: Upgrade readiness
  description: A selector relies on a deprecated beta label of nodes
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - csistoragecapacities.storage.k8s.io
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - runtimeclasses.node.k8s.io
  - statefulsets.apps
  - storageclasses.storage.k8s.io
binary-secret-env:
  category: Upgrade readiness
  description: A container with a binary Secret value in its environment is never created
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Secret
    resource: secrets
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
bundle:
  category: Upgrade readiness
  description: Finds the objects that an upgrade of Kubernetes or its add-ons will break
  reads:
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: CSIDriver
    resource: csidrivers
    verbs:
    - get
  - apiVersions:
    - apiextensions.k8s.io/v1
    group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    resource: customresourcedefinitions
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - apps/v1
    group: apps
    kind: Deployment
    resource: deployments
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
    verbs:
    - get
  - apiVersions:
    - autoscaling/v1
    group: autoscaling
    kind: HorizontalPodAutoscaler
    resource: horizontalpodautoscalers
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Namespace
    resource: namespaces
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolumeClaim
    resource: persistentvolumeclaims
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolume
    resource: persistentvolumes
    verbs:
    - get
  - apiVersions:
    - policy/v1
    group: policy
    kind: PodDisruptionBudget
    resource: poddisruptionbudgets
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceClaim
    resource: resourceclaims
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceSlice
    resource: resourceslices
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - node.k8s.io/v1
    group: node.k8s.io
    kind: RuntimeClass
    resource: runtimeclasses
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: Secret
    resource: secrets
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: ServiceAccount
    resource: serviceaccounts
    verbs:
    - get
  - apiVersions:
    - networking.k8s.io/v1
    - networking.k8s.io/v1beta1
    group: networking.k8s.io
    kind: ServiceCIDR
    resource: servicecidrs
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - v1
    group: ''
    kind: Service
    resource: services
    verbs:
    - get
  - apiVersions:
    - apps/v1
    group: apps
    kind: StatefulSet
    resource: statefulsets
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
  - apiVersions:
    - admissionregistration.k8s.io/v1
    - admissionregistration.k8s.io/v1beta1
    group: admissionregistration.k8s.io
    kind: ValidatingAdmissionPolicy
    resource: validatingadmissionpolicies
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - apiservices.apiregistration.k8s.io
  - certificatesigningrequests.certificates.k8s.io
  - clustercidrs.networking.k8s.io
  - clusterrolebindings.rbac.authorization.k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - clustertrustbundles.certificates.k8s.io
  - compositepodgroups.scheduling.k8s.io
  - configmaps
  - controllerrevisions.apps
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - csinodes.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - endpoints
  - endpointslices.discovery.k8s.io
  - evictionrequests.lifecycle.k8s.io
  - evictions.lifecycle.k8s.io
  - flowschemas.flowcontrol.apiserver.k8s.io
  - horizontalpodautoscalers.autoscaling
  - ingressclasses.networking.k8s.io
  - ingresses.networking.k8s.io
  - ipaddresses.networking.k8s.io
  - jobs.batch
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingadmissionpolicybindings.admissionregistration.k8s.io
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - networkpolicies.networking.k8s.io
  - nodes
  - persistentvolumeclaims
  - persistentvolumes
  - podcertificaterequests.certificates.k8s.io
  - poddisruptionbudgets.policy
  - podgroups.scheduling.k8s.io
  - podmonitors.monitoring.coreos.com
  - pods
  - podschedulingcontexts.resource.k8s.io
  - podschedulings.resource.k8s.io
  - podsecuritypolicies.policy
  - podtemplates
  - priorityclasses.scheduling.k8s.io
  - prioritylevelconfigurations.flowcontrol.apiserver.k8s.io
  - prometheusrules.monitoring.coreos.com
  - replicasets.apps
  - replicationcontrollers
  - resourceclaimparameters.resource.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  - resourceclasses.resource.k8s.io
  - resourceclassparameters.resource.k8s.io
  - resourcepoolstatusrequests.resource.k8s.io
  - resourceslices.resource.k8s.io
  - rolebindings.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  - runtimeclasses.node.k8s.io
  - secrets
  - serviceaccounts
  - servicecidrs.networking.k8s.io
  - servicemonitors.monitoring.coreos.com
  - services
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  - storageversionmigrations.storagemigration.k8s.io
  - storageversions.internal.apiserver.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  - volumeattachments.storage.k8s.io
  - volumeattributesclasses.storage.k8s.io
  - workloads.scheduling.k8s.io
cgroup-v1:
  category: Upgrade readiness
  description: The kubelet refuses to start on a cgroup v1 host
  reads: []
  severity: medium
  watches:
  - configmaps
  - nodes
component-config-version:
  category: Upgrade readiness
  description: A component no longer reads the version of its configuration file
  reads: []
  severity: high
  watches:
  - configmaps
constrained-impersonation:
  category: Upgrade readiness
  description: A constrained impersonation grant does nothing, or constrains nothing
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
container-runtime-too-old:
  category: Upgrade readiness
  description: The upgraded kubelet cannot use the node's container runtime
  reads: []
  severity: high
  watches:
  - nodes
cronjob-timezone-in-schedule:
  category: Upgrade readiness
  description: A CronJob with TZ in its schedule can no longer be created
  reads: []
  severity: high
  watches:
  - cronjobs.batch
csi-republish:
  category: Upgrade readiness
  description: One failed republish leaves a CSI volume's content stale for good
  reads: []
  severity: medium
  watches:
  - csidrivers.storage.k8s.io
docker-socket-mount:
  category: Upgrade readiness
  description: A Pod mounts Docker's socket or files, and nodes no longer run Docker
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
dra-allocate-all:
  category: Upgrade readiness
  description: The scheduler panics on a claim for all devices of a partitioned pool
  reads:
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceSlice
    resource: resourceslices
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
dra-mixed-claims:
  category: Upgrade readiness
  description: A Pod with a shared claim and a claim of its own stays Pending
  reads:
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceClaim
    resource: resourceclaims
    verbs:
    - get
  - apiVersions:
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: ResourceSlice
    resource: resourceslices
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
dra-shared-counters:
  category: Upgrade readiness
  description: The scheduler hands out device partitions that exclude each other
  reads: []
  severity: high
  watches:
  - resourceslices.resource.k8s.io
dra-status-rbac:
  category: Upgrade readiness
  description: Writing a ResourceClaim's status needs permissions that the role does not grant
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
endpoints-api:
  category: Upgrade readiness
  description: Endpoints are written by hand, through a deprecated API
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Service
    resource: services
    verbs:
    - get
  severity: info
  watches:
  - endpoints
env-dollar-multibyte:
  category: Upgrade readiness
  description: A container with `$` before a non-ASCII character is never created
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
exec-needs-create-verb:
  category: Upgrade readiness
  description: exec, attach and port-forward over WebSocket now need the create verb
  reads: []
  severity: medium
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
field-not-available:
  category: Upgrade readiness
  description: The target drops or refuses a field, or does not serve the API version yet
  reads: []
  severity: medium
  watches:
  - certificatesigningrequests.certificates.k8s.io
  - clustercidrs.networking.k8s.io
  - clustertrustbundles.certificates.k8s.io
  - compositepodgroups.scheduling.k8s.io
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - csinodes.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - daemonsets.apps
  - deployments.apps
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - endpointslices.discovery.k8s.io
  - evictionrequests.lifecycle.k8s.io
  - evictions.lifecycle.k8s.io
  - flowschemas.flowcontrol.apiserver.k8s.io
  - horizontalpodautoscalers.autoscaling
  - ingressclasses.networking.k8s.io
  - ingresses.networking.k8s.io
  - ipaddresses.networking.k8s.io
  - jobs.batch
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingadmissionpolicybindings.admissionregistration.k8s.io
  - networkpolicies.networking.k8s.io
  - persistentvolumeclaims
  - persistentvolumes
  - podcertificaterequests.certificates.k8s.io
  - poddisruptionbudgets.policy
  - podgroups.scheduling.k8s.io
  - pods
  - podschedulingcontexts.resource.k8s.io
  - podschedulings.resource.k8s.io
  - podtemplates
  - prioritylevelconfigurations.flowcontrol.apiserver.k8s.io
  - replicasets.apps
  - replicationcontrollers
  - resourceclaimparameters.resource.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  - resourceclasses.resource.k8s.io
  - resourceclassparameters.resource.k8s.io
  - resourcepoolstatusrequests.resource.k8s.io
  - resourceslices.resource.k8s.io
  - runtimeclasses.node.k8s.io
  - servicecidrs.networking.k8s.io
  - services
  - statefulsets.apps
  - storageversionmigrations.storagemigration.k8s.io
  - storageversions.internal.apiserver.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - volumeattributesclasses.storage.k8s.io
  - workloads.scheduling.k8s.io
git-repo-volume:
  category: Upgrade readiness
  description: A gitRepo volume no longer mounts, so the Pod never starts
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
image-volume:
  category: Upgrade readiness
  description: The node's container runtime cannot mount an image volume
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
in-tree-cloud-provider:
  category: Upgrade readiness
  description: A component exits when told to use a built-in cloud provider
  reads: []
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
in-tree-volume-needs-csi:
  category: Upgrade readiness
  description: A built-in cloud volume now needs a CSI driver, and hangs without it
  reads:
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: CSIDriver
    resource: csidrivers
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  - storageclasses.storage.k8s.io
in-tree-volume-removed:
  category: Upgrade readiness
  description: A volume uses a plugin that Kubernetes no longer has, so it never mounts
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
  - storageclasses.storage.k8s.io
ingress-class-annotation:
  category: Upgrade readiness
  description: An Ingress names its class by the deprecated annotation
  reads: []
  severity: info
  watches:
  - ingresses.networking.k8s.io
ipv6-64-service-cidr:
  category: Upgrade readiness
  description: Half of the ClusterIPs from an IPv6 /64 lie outside it
  reads:
  - apiVersions:
    - networking.k8s.io/v1
    - networking.k8s.io/v1beta1
    group: networking.k8s.io
    kind: ServiceCIDR
    resource: servicecidrs
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - servicecidrs.networking.k8s.io
  - services
  - statefulsets.apps
kube-dns-retired:
  category: Upgrade readiness
  description: The cluster's DNS is kube-dns, which upstream has retired
  reads: []
  severity: info
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
kube-proxy-mode:
  category: Upgrade readiness
  description: kube-proxy's mode is removed, deprecated, or left to a default that will change
  reads: []
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
kubeadm-etcd-learner:
  category: Upgrade readiness
  description: Joining a control-plane node fails when kubeadm talks to the etcd learner
  reads: []
  severity: medium
  watches:
  - configmaps
kubeadm-flex-volume:
  category: Upgrade readiness
  description: kubeadm no longer gives the controller manager its FlexVolume drivers
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: ConfigMap
    resource: configmaps
    verbs:
    - get
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
kubeadm-init-load-balancer:
  category: Upgrade readiness
  description: kubeadm init times out behind a load balancer that comes up late
  reads: []
  severity: medium
  watches:
  - configmaps
kubeadm-kubelet-client-rbac:
  category: Upgrade readiness
  description: kubectl logs and exec are forbidden once kubeadm renews a certificate
  reads:
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRoleBinding
    resource: clusterrolebindings
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - rbac.authorization.k8s.io/v1
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    resource: clusterroles
    verbs:
    - get
  severity: medium
  watches:
  - configmaps
kubelet-config-setting:
  category: Upgrade readiness
  description: A kubelet setting is refused, or changes its meaning
  reads: []
  severity: high
  watches:
  - configmaps
kubelet-version-skew:
  category: Upgrade readiness
  description: A kubelet or kube-proxy is outside the versions that the control plane supports
  reads: []
  severity: medium
  watches:
  - daemonsets.apps
  - nodes
  - pods
legacy-annotation-or-field:
  category: Upgrade readiness
  description: An old annotation or field is ignored or deprecated
  reads: []
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - persistentvolumeclaims
  - persistentvolumes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - serviceaccounts
  - services
  - statefulsets.apps
legacy-image-registry:
  category: Upgrade readiness
  description: An image comes from k8s.gcr.io, which is frozen and redirected
  reads: []
  severity: info
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
legacy-service-account-token:
  category: Upgrade readiness
  description: Generated ServiceAccount token Secrets are no longer made, and unused ones expire
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: ServiceAccount
    resource: serviceaccounts
    verbs:
    - get
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - secrets
  - statefulsets.apps
master-node-role:
  category: Upgrade readiness
  description: Control-plane nodes no longer have the master label and taint
  reads: []
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
nft-1-1-3:
  category: Upgrade readiness
  description: kube-proxy in nftables mode stops syncing beside nft 1.1.3 or newer
  reads: []
  severity: medium
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
nodes-proxy:
  category: Upgrade readiness
  description: '`nodes/proxy` grants far more than reading from the kubelet'
  reads: []
  severity: info
  watches:
  - clusterroles.rbac.authorization.k8s.io
pdb-blocks-drain:
  category: Upgrade readiness
  description: A disruption budget refuses every eviction, so a node drain never ends
  reads:
  - apiVersions:
    - apps/v1
    group: apps
    kind: Deployment
    resource: deployments
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - autoscaling/v1
    group: autoscaling
    kind: HorizontalPodAutoscaler
    resource: horizontalpodautoscalers
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - policy/v1
    group: policy
    kind: PodDisruptionBudget
    resource: poddisruptionbudgets
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - apps/v1
    group: apps
    kind: StatefulSet
    resource: statefulsets
    verbs:
    - get
    - list
    - watch
  severity: medium
  watches:
  - poddisruptionbudgets.policy
pod-security-policy-leftovers:
  category: Upgrade readiness
  description: An API server flag or an RBAC rule still names PodSecurityPolicy
  reads: []
  severity: high
  watches:
  - clusterroles.rbac.authorization.k8s.io
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - roles.rbac.authorization.k8s.io
  - statefulsets.apps
probe-host-field:
  category: Upgrade readiness
  description: Pod Security refuses a Pod whose probe or hook names a host
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Namespace
    resource: namespaces
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
removed-api-version:
  category: Upgrade readiness
  description: The API server no longer serves the object's apiVersion
  reads: []
  severity: high
  watches:
  - apiservices.apiregistration.k8s.io
  - certificatesigningrequests.certificates.k8s.io
  - clustercidrs.networking.k8s.io
  - clusterrolebindings.rbac.authorization.k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - clustertrustbundles.certificates.k8s.io
  - controllerrevisions.apps
  - cronjobs.batch
  - csidrivers.storage.k8s.io
  - csinodes.storage.k8s.io
  - csistoragecapacities.storage.k8s.io
  - customresourcedefinitions.apiextensions.k8s.io
  - daemonsets.apps
  - deployments.apps
  - deviceclasses.resource.k8s.io
  - devicetaintrules.resource.k8s.io
  - endpointslices.discovery.k8s.io
  - evictionrequests.lifecycle.k8s.io
  - evictions.lifecycle.k8s.io
  - flowschemas.flowcontrol.apiserver.k8s.io
  - horizontalpodautoscalers.autoscaling
  - ingressclasses.networking.k8s.io
  - ingresses.networking.k8s.io
  - ipaddresses.networking.k8s.io
  - mutatingadmissionpolicies.admissionregistration.k8s.io
  - mutatingadmissionpolicybindings.admissionregistration.k8s.io
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - networkpolicies.networking.k8s.io
  - podcertificaterequests.certificates.k8s.io
  - poddisruptionbudgets.policy
  - podgroups.scheduling.k8s.io
  - podschedulingcontexts.resource.k8s.io
  - podschedulings.resource.k8s.io
  - podsecuritypolicies.policy
  - priorityclasses.scheduling.k8s.io
  - prioritylevelconfigurations.flowcontrol.apiserver.k8s.io
  - replicasets.apps
  - resourceclaimparameters.resource.k8s.io
  - resourceclaims.resource.k8s.io
  - resourceclaimtemplates.resource.k8s.io
  - resourceclasses.resource.k8s.io
  - resourceclassparameters.resource.k8s.io
  - resourcepoolstatusrequests.resource.k8s.io
  - resourceslices.resource.k8s.io
  - rolebindings.rbac.authorization.k8s.io
  - roles.rbac.authorization.k8s.io
  - runtimeclasses.node.k8s.io
  - servicecidrs.networking.k8s.io
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  - storageversionmigrations.storagemigration.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  - volumeattachments.storage.k8s.io
  - volumeattributesclasses.storage.k8s.io
  - workloads.scheduling.k8s.io
removed-component-flag:
  category: Upgrade readiness
  description: A component exits on a flag that it no longer has
  reads: []
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
removed-feature-gate:
  category: Upgrade readiness
  description: A component exits on a feature gate that is removed, or locked to another value
  reads: []
  severity: high
  watches:
  - configmaps
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
removed-metric:
  category: Upgrade readiness
  description: An alert or dashboard queries a metric that Kubernetes no longer exposes
  reads: []
  severity: high
  watches:
  - configmaps
  - podmonitors.monitoring.coreos.com
  - prometheusrules.monitoring.coreos.com
  - servicemonitors.monitoring.coreos.com
seccomp-annotation:
  category: Upgrade readiness
  description: A seccomp annotation is ignored, so the profile is silently not applied
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
selinux-mount:
  category: Upgrade readiness
  description: Pods with different SELinux labels can no longer share a volume
  reads:
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: CSIDriver
    resource: csidrivers
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolumeClaim
    resource: persistentvolumeclaims
    verbs:
    - get
  - apiVersions:
    - v1
    group: ''
    kind: PersistentVolume
    resource: persistentvolumes
    verbs:
    - get
  - apiVersions:
    - storage.k8s.io/v1
    group: storage.k8s.io
    kind: StorageClass
    resource: storageclasses
    verbs:
    - get
  severity: medium
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
service-external-ips:
  category: Upgrade readiness
  description: A Service's externalIPs are deprecated, and kube-proxy will stop routing them
  reads: []
  severity: info
  watches:
  - services
service-name-digit:
  category: Upgrade readiness
  description: A Service whose name begins with a digit cannot be created before 1.36
  reads: []
  severity: high
  watches:
  - ingresses.networking.k8s.io
  - services
service-topology-routing:
  category: Upgrade readiness
  description: A Service asks for nearby endpoints in a removed or deprecated way
  reads: []
  severity: medium
  watches:
  - services
sidecar-startup-probe:
  category: Upgrade readiness
  description: Crashed containers are never restarted after a kubelet restart
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
static-pod-api-reference:
  category: Upgrade readiness
  description: The kubelet refuses a static Pod that refers to API objects
  reads: []
  severity: high
  watches:
  - pods
strict-ip-cidr:
  category: Upgrade readiness
  description: The API server refuses IP addresses and CIDRs that can be read in two ways
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - endpoints
  - endpointslices.discovery.k8s.io
  - ingresses.networking.k8s.io
  - jobs.batch
  - networkpolicies.networking.k8s.io
  - nodes
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - services
  - statefulsets.apps
sts-max-unavailable:
  category: Upgrade readiness
  description: A StatefulSet's maxUnavailable is ignored, so its Pods roll one at a time
  reads: []
  severity: medium
  watches:
  - statefulsets.apps
sts-parallel-stuck:
  category: Upgrade readiness
  description: A corrected template never replaces the crash-looping Pods of a Parallel StatefulSet
  reads: []
  severity: medium
  watches:
  - statefulsets.apps
suspended-job-directives:
  category: Upgrade readiness
  description: A new suspended Job cannot be told where to run
  reads: []
  severity: medium
  watches:
  - jobs.batch
user-namespaces:
  category: Upgrade readiness
  description: 'A Pod with `hostUsers: false` is refused, or cannot start on its node'
  reads:
  - apiVersions:
    - v1
    group: ''
    kind: Node
    resource: nodes
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - node.k8s.io/v1
    group: node.k8s.io
    kind: RuntimeClass
    resource: runtimeclasses
    verbs:
    - get
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
vap-open-schema:
  category: Upgrade readiness
  description: A ValidatingAdmissionPolicy on an open schema crashes the controller manager
  reads:
  - apiVersions:
    - apiextensions.k8s.io/v1
    group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    resource: customresourcedefinitions
    verbs:
    - get
    - list
    - watch
  - apiVersions:
    - admissionregistration.k8s.io/v1
    - admissionregistration.k8s.io/v1beta1
    group: admissionregistration.k8s.io
    kind: ValidatingAdmissionPolicy
    resource: validatingadmissionpolicies
    verbs:
    - get
    - list
    - watch
  severity: high
  watches:
  - customresourcedefinitions.apiextensions.k8s.io
  - validatingadmissionpolicies.admissionregistration.k8s.io
webhook-on-review-resource:
  category: Upgrade readiness
  description: Admission webhooks are no longer called for token and access reviews
  reads: []
  severity: high
  watches:
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
windows-l2bridge:
  category: Upgrade readiness
  description: Windows nodes send traffic to the old node of a reused Pod IP
  reads: []
  severity: medium
  watches:
  - nodes
workload-ref:
  category: Upgrade readiness
  description: A Pod's workloadRef is gone, so its gang is scheduled one Pod at a time
  reads: []
  severity: high
  watches:
  - cronjobs.batch
  - daemonsets.apps
  - deployments.apps
  - jobs.batch
  - pods
  - podtemplates
  - replicasets.apps
  - replicationcontrollers
  - statefulsets.apps
zfs-kubelet:
  category: Upgrade readiness
  description: The kubelet does not start if its root directory is on ZFS
  reads: []
  severity: medium
  watches:
  - nodes
