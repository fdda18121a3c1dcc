{{- define "daymark.labels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/version: {{ .Chart.AppVersion | replace "+" "_" | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "daymark.mode" -}}
{{ ternary "protect" "monitor" (.Values.enforce | default false) }}
{{- end }}

{{/*
The chosen modules by name, each with only the reads that `lookups` allows, and the rest as `denied`. A module watches
the kinds of an add-on's tables only if `components` names that add-on.
*/}}
{{- define "daymark.modules" -}}
{{- $chosen := dict }}
{{- $all := .Files.Get "generated/modules.yaml" | fromYaml }}
{{- range $name := .Values.modules }}
  {{- $module := get $all $name }}
  {{- range $addOn, $releases := $.Values.components }}
    {{- if not (has (toString $releases) (list "none" "any")) }}
      {{- $more := get $module.watchesWithAddOn $addOn | default list }}
      {{- $_ := set $module "watches" (concat $module.watches $more | uniq) }}
    {{- end }}
  {{- end }}
  {{- $allowed := list }}
  {{- $denied := list }}
  {{- range $module.reads }}
    {{- if has .kind $.Values.lookups }}
      {{- $allowed = append $allowed . }}
    {{- else }}
      {{- $denied = append $denied .kind }}
    {{- end }}
  {{- end }}
  {{- $_ := set $module "reads" $allowed }}
  {{- $_ := set $module "denied" (uniq $denied) }}
  {{- $_ := set $chosen $name $module }}
{{- end }}
{{- toYaml $chosen }}
{{- end }}

{{/* kube-controller-manager writes as itself, or with --use-service-account-credentials as these accounts. */}}
{{- define "daymark.controllers" -}}
{{- $users := list "system:kube-controller-manager" }}
{{- range . }}
  {{- $users = append $users (printf "system:serviceaccount:kube-system:%s-controller" .) }}
{{- end }}
{{- toJson $users }}
{{- end }}

{{- define "daymark.routineTraffic" -}}
- name: not-a-pod-of-a-built-in-controller
  expression: >-
    !(request.resource.group == "" && request.resource.resource == "pods" &&
    request.userInfo.username in {{ include "daymark.controllers" (list "daemon-set" "job" "replicaset" "replication" "statefulset") }})
- name: not-endpoints-of-a-built-in-controller
  expression: >-
    !(request.resource.group in ["", "discovery.k8s.io"] && request.resource.resource in ["endpoints", "endpointslices"] &&
    (request.userInfo.username == "system:apiserver" ||
    request.userInfo.username in {{ include "daymark.controllers" (list "endpoint" "endpointslice" "endpointslicemirroring") }}))
- name: not-a-lease-or-an-event
  expression: >-
    !(request.resource.group in ["", "events.k8s.io", "coordination.k8s.io"] && request.resource.resource in ["events", "leases"])
{{- end }}

{{/* A ClusterRole with `rules`, bound to one of Kubewarden's service accounts. */}}
{{- define "daymark.grant" -}}
{{- $name := printf "%s-%s" .root.Release.Name .purpose }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels: {{- include "daymark.labels" .root | nindent 4 }}
  {{- /* The role reads AdminNetworkPolicies to report them, and has no use for the kind that replaces them. */}}
  {{- if contains "adminnetworkpolicies" (toJson .rules) }}
  annotations:
    daymark/ignore: calico-anp-references
  {{- end }}
rules: {{- toYaml .rules | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels: {{- include "daymark.labels" .root | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $name }}
subjects:
  - kind: ServiceAccount
    name: {{ .account | quote }}
    namespace: {{ .root.Values.kubewardenNamespace | quote }}
{{- end }}
