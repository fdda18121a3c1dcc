# Written by `make generate`; do not edit.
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
    - resource.k8s.io/v1
    - resource.k8s.io/v1beta1
    - resource.k8s.io/v1beta2
    group: resource.k8s.io
    kind: DeviceClass
    resource: deviceclasses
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
    - v1
    group: ''
    kind: Secret
    resource: secrets
    verbs:
    - get
  severity: high
  watches:
  - apiservices.apiregistration.k8s.io
  - certificatesigningrequests.certificates.k8s.io
  - clustercidrs.networking.k8s.io
  - clusterrolebindings.rbac.authorization.k8s.io
  - clusterroles.rbac.authorization.k8s.io
  - clustertrustbundles.certificates.k8s.io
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
  - servicecidrs.networking.k8s.io
  - servicemonitors.monitoring.coreos.com
  - services
  - statefulsets.apps
  - storageclasses.storage.k8s.io
  - storageversionmigrations.storagemigration.k8s.io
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
csi-republish:
  category: Upgrade readiness
  description: One failed republish leaves a CSI volume's content stale for good
  reads: []
  severity: medium
  watches:
  - csidrivers.storage.k8s.io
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
service-external-ips:
  category: Upgrade readiness
  description: A Service's externalIPs are deprecated, and kube-proxy will stop routing them
  reads: []
  severity: info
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
