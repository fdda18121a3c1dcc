# Adds Helm releases and checks that need a Secret. Its holder can read every Secret.
# Written by `daymark cluster-role --secrets`; do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: daymark-scan-secrets
rules:
  - apiGroups: [""]
    verbs: [list]
    resources:
      - secrets
