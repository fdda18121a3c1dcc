# Written by `make generate`; do not edit.
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: apps/v1
      kind: DaemonSet
    - apiVersion: storage.k8s.io/v1
      kind: StorageClass
    - apiVersion: v1
      kind: Node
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
      label: aws-ebs-csi-driver
      required: false
      type: string
      variable: components.aws-ebs-csi-driver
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
  kubewarden/resources: Deployment, PersistentVolume, StorageClass
  kubewarden/rules: |
    - apiGroups:
      - ''
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - persistentvolumes
    - apiGroups:
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - deployments
    - apiGroups:
      - storage.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - storageclasses
containersImages:
- image: registry.example/daymark/ebs-xfs-old-kernel:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: A new XFS volume of the EBS driver does not mount on a kernel before 5.19
displayName: 'Daymark: ebs-xfs-old-kernel'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={ebs-xfs-old-kernel}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/ebs-xfs-old-kernel:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
- aws-ebs-csi-driver
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-ebs-xfs-old-kernel
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
