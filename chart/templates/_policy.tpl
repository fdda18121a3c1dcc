{{/*
What a module's guard and its audit policies have in common: a ClusterAdmissionPolicy up to the fields that say
which requests reach it. Takes `root`, the module's `name`, the `module`, its `component` and a name `suffix`.
*/}}
{{- define "daymark.policy" -}}
{{- $root := .root }}
{{- $mode := include "daymark.mode" $root }}
{{- $version := printf ":%s" ($root.Values.tag | default (printf "v%s" $root.Chart.AppVersion)) }}
{{- with get ($root.Values.digests | default dict) .name }}
  {{- $version = printf "@%s" . }}
{{- end -}}
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  {{- /* Kubewarden refuses to turn protect back into monitor, so each mode is a resource of its own. */}}
  name: {{ $root.Release.Name }}-{{ .name }}-{{ $mode }}{{ .suffix }}
  labels: {{- include "daymark.labels" $root | nindent 4 }}
    app.kubernetes.io/component: {{ .component }}
  annotations:
    io.kubewarden.policy.category: {{ .module.category | quote }}
    io.kubewarden.policy.description: {{ .module.description | quote }}
    io.kubewarden.policy.severity: {{ .module.severity }}
spec:
  module: {{ printf "registry://%s/%s%s" (trimSuffix "/" $root.Values.registry) .name $version | quote }}
  policyServer: {{ $root.Values.policyServer.name | quote }}
  mode: {{ $mode }}
  mutating: false
  backgroundAudit: {{ $root.Values.audit.enabled }}
  timeoutSeconds: {{ $root.Values.timeoutSeconds | default 3 }}
  {{- /* Kubewarden rejects what it interrupts, so it gets as long as it may have. */}}
  timeoutEvalSeconds: {{ $root.Values.timeoutSeconds | default 3 }}
  settings: {{- include "daymark.settings" $root | nindent 4 }}
  {{- with .module.reads }}
  contextAwareResources:
    {{- range $read := . }}
    {{- range .apiVersions }}
    - {apiVersion: {{ quote . }}, kind: {{ quote $read.kind }}}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The modules' settings, without those that are empty. */}}
{{- define "daymark.settings" -}}
{{- $upgrade := include "daymark.upgrade" . | fromJson }}
{{- $settings := dict }}
{{- range $key := (.Files.Get "generated/settings.yaml" | fromYaml).keys }}
  {{- $value := get (ternary $upgrade $.Values (hasKey $upgrade $key)) $key }}
  {{- if $value }}
    {{- $_ := set $settings $key $value }}
  {{- end }}
{{- end }}
{{- toYaml $settings }}
{{- end }}

{{/*
One webhook rule for each API group and version among `kinds`, with these `operations`. A kind's successor is named
too, as one of Daymark's own checks asks of every webhook. It gets *, so the audit scanner does not look for it.
*/}}
{{- define "daymark.rules" -}}
{{- $resources := dict }}
{{- range .kinds }}
  {{- $key := printf "%s/%s" .group .version }}
  {{- $_ := set $resources $key (append (get $resources $key | default list) .resource) }}
  {{- if .successor }}
    {{- $key = printf "%s/*" .group }}
    {{- $_ := set $resources $key (append (get $resources $key | default list) .successor | uniq) }}
  {{- end }}
{{- end }}
{{- range $key, $names := $resources }}
- apiGroups: [{{ splitList "/" $key | first | quote }}]
  apiVersions: [{{ splitList "/" $key | last | quote }}]
  resources: {{ toJson $names }}
  operations: {{ toJson $.operations }}
{{- end }}
{{- end }}

{{/* The version through which a `kind` is audited in this cluster, or nothing if it is not audited. */}}
{{- define "daymark.auditedVersion" -}}
{{- $kind := .kind }}
{{- $versions := without (list $kind.version) "*" }}
{{- if .root.Values.audit.discoverKinds }}
  {{- range $kind.ifServed }}
    {{- if $.root.Capabilities.APIVersions.Has (printf "%s/%s/%s" $kind.group . $kind.kind | trimPrefix "/") }}
      {{- $versions = append $versions . }}
    {{- end }}
  {{- end }}
{{- end }}
{{- first $versions | default "" }}
{{- end }}
