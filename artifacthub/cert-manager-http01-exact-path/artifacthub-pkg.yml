# Written by `make generate`; do not edit.
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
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
      label: cert-manager
      required: false
      type: string
      variable: components.cert-manager
    - description: Its release after the upgrade, or both as 1.0.6..1.13.0, or any, or none.
      group: Add-ons
      label: ingress-nginx
      required: false
      type: string
      variable: components.ingress-nginx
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
  kubewarden/resources: ClusterIssuer, Issuer
  kubewarden/rules: |
    - apiGroups:
      - cert-manager.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterissuers
      - issuers
containersImages:
- image: registry.example/daymark/cert-manager-http01-exact-path:v0.1.0
  name: policy
createdAt: 2027-01-02T00:00:00Z
description: ingress-nginx refuses the Ingress that cert-manager makes for an HTTP-01 challenge
displayName: 'Daymark: cert-manager-http01-exact-path'
homeURL: https://daymark.example
install: |
  From a clone of Daymark, with the Kubernetes version that you are going to:

  ```console
  helm install daymark ./chart --set registry=registry.example/daymark --set to=VERSION --set 'modules={cert-manager-http01-exact-path}'
  ```

  The chart starts in monitor mode and fails open. To fetch only the module:

  ```console
  kwctl pull registry://registry.example/daymark/cert-manager-http01-exact-path:v0.1.0
  ```
keywords:
- daymark
- upgrade
- deprecation
- cert-manager
- ingress-nginx
license: Apache-2.0
links:
- name: source
  url: https://daymark.example
name: daymark-cert-manager-http01-exact-path
provider:
  name: Daymark
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/admission-controller
version: 0.1.0
