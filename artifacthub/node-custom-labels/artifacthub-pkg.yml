# Written by `make generate`; do not edit.
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: k8s.elx.cloud/v1alpha2
      kind: NodeGroup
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
      label: cluster-api
      required: false
      type: string
      variable: components.cluster-api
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
    - default: []
      description: More keys of labels and taints that a new node gets by itself; `*` stands for any text
      group: Options
      label: 'node-custom-labels: allow'
      required: false
      type: array[
      variable: options.node-custom-labels.allow
  kubewarden/resources: CronJob, DaemonSet, Deployment, Job, Node, Pod, PodTemplate, ReplicaSet, ReplicationController, StatefulSet
  kubewarden/rules: |
    - apiGroups:
      - ''
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - nodes
      - pods
      - podtemplates
      - replicationcontrollers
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
      - batch
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - cronjobs
      - jobs
containersImages:
- image: registry.example/daymark/node-custom-labels:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: Labels and taints that were set by hand are lost when Cluster API replaces the node
displayName: 'Daymark: node-custom-labels'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={node-custom-labels}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/node-custom-labels:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
- cluster-api
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-node-custom-labels
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
