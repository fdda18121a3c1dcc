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
      kind: Deployment
    - apiVersion: apps/v1
      kind: StatefulSet
    - apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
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
    - description: 'The kinds that it may read from the cluster: CSIDriver, ClusterRole, ClusterRoleBinding, ConfigMap, CustomResourceDefinition, Deployment, DeviceClass, HorizontalPodAutoscaler, Namespace, Node, PersistentVolume, PersistentVolumeClaim, PodDisruptionBudget, ResourceClaim, ResourceSlice, RuntimeClass, Secret, Service, ServiceAccount, ServiceCIDR, StatefulSet, StorageClass or ValidatingAdmissionPolicy.'
      group: Policies
      label: Lookups
      required: false
      type: array[
      variable: lookups
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: alloy
      required: false
      type: string
      variable: components.alloy
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: aws-ebs-csi-driver
      required: false
      type: string
      variable: components.aws-ebs-csi-driver
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: calico
      required: false
      type: string
      variable: components.calico
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: cert-manager
      required: false
      type: string
      variable: components.cert-manager
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: cinder-csi
      required: false
      type: string
      variable: components.cinder-csi
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: cluster-api
      required: false
      type: string
      variable: components.cluster-api
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: cluster-aws
      required: false
      type: string
      variable: components.cluster-aws
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: coredns
      required: false
      type: string
      variable: components.coredns
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: ingress-nginx
      required: false
      type: string
      variable: components.ingress-nginx
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: karpenter
      required: false
      type: string
      variable: components.karpenter
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: kyverno
      required: false
      type: string
      variable: components.kyverno
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: openstack-ccm
      required: false
      type: string
      variable: components.openstack-ccm
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: prometheus
      required: false
      type: string
      variable: components.prometheus
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: selinux
      required: false
      type: string
      variable: components.selinux
    - description: Its version after the upgrade, or any, or none.
      group: Add-ons
      label: vpa
      required: false
      type: string
      variable: components.vpa
    - default: []
      description: Feature gates that you have switched on.
      group: Options
      label: 'field-not-available: gates'
      required: false
      type: array[
      variable: options.field-not-available.gates
    - default: false
      description: The distribution still sets the old label, so only tolerations are checked.
      group: Options
      label: 'master-node-role: labelKept'
      required: false
      type: boolean
      variable: options.master-node-role.labelKept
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
  kubewarden/resources: APIService, CSIDriver, CSINode, CSIStorageCapacity, CertificateSigningRequest, ClusterCIDR, ClusterRole, ClusterRoleBinding, ClusterTrustBundle, CompositePodGroup, ConfigMap, ControllerRevision, CronJob, CustomResourceDefinition, DaemonSet, Deployment, DeviceClass, DeviceTaintRule, EndpointSlice, Endpoints, Eviction, EvictionRequest, FlowSchema, HorizontalPodAutoscaler, IPAddress, Ingress, IngressClass, Job, MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding, MutatingWebhookConfiguration, NetworkPolicy, Node, PersistentVolume, PersistentVolumeClaim, Pod, PodCertificateRequest, PodDisruptionBudget, PodGroup, PodMonitor, PodScheduling, PodSchedulingContext, PodSecurityPolicy, PodTemplate, PriorityClass, PriorityLevelConfiguration, PrometheusRule, ReplicaSet, ReplicationController, ResourceClaim, ResourceClaimParameters, ResourceClaimTemplate, ResourceClass, ResourceClassParameters, ResourcePoolStatusRequest, ResourceSlice, Role, RoleBinding, RuntimeClass, Secret, Service, ServiceAccount, ServiceCIDR, ServiceMonitor, StatefulSet, StorageClass, StorageVersion, StorageVersionMigration, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration, VolumeAttachment, VolumeAttributesClass, Workload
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
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - podtemplates
      - replicationcontrollers
      - secrets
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
      - autoscaling
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - horizontalpodautoscalers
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
      - discovery.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - endpointslices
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
      - internal.apiserver.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - storageversions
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
      - monitoring.coreos.com
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - podmonitors
      - prometheusrules
      - servicemonitors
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
- selinux
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-bundle
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/kubewarden-controller
version: 0.1.0
