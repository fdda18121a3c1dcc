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
      label: cluster-aws
      required: false
      type: string
      variable: components.cluster-aws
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
  kubewarden/resources: AWSMachinePool, AWSManagedMachinePool, CronJob, DaemonSet, Deployment, Job, Pod, PodTemplate, ReplicaSet, ReplicationController, StatefulSet
  kubewarden/rules: |
    - apiGroups:
      - ''
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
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
containersImages:
- image: registry.example/daymark/asg-heartbeat:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: An Auto Scaling group ends an instance before its drain is done
displayName: 'Daymark: asg-heartbeat'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={asg-heartbeat}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/asg-heartbeat:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
- cluster-aws
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-asg-heartbeat
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
