{{- include "daymark.checkValues" . }}
{{- $mode := include "daymark.mode" . }}
{{- $settings := dict }}
{{- range list "from" "via" "to" "components" "denyOn" "enable" "disable" "exemptNamespaces" "exemptUsers" "lookups" "options" }}
  {{- if get $.Values . }}
    {{- $_ := set $settings . (get $.Values .) }}
  {{- end }}
{{- end }}

{{- range $name, $module := include "daymark.modules" . | fromYaml }}
{{- if not $module.watches }}
  {{- fail (printf "modules: %s checks only files, which no cluster stores; use `daymark scan`" $name) }}
{{- end }}
{{- $version := printf ":%s" ($.Values.tag | default (printf "v%s" $.Chart.AppVersion)) }}
{{- with get ($.Values.digests | default dict) $name }}
  {{- $version = printf "@%s" . }}
{{- end }}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  {{- /* Kubewarden refuses to turn protect back into monitor, so each mode is a resource of its own. */}}
  name: {{ $.Release.Name }}-{{ $name }}-{{ $mode }}
  labels: {{- include "daymark.labels" $ | nindent 4 }}
  annotations:
    io.kubewarden.policy.category: {{ $module.category | quote }}
    io.kubewarden.policy.description: {{ $module.description | quote }}
    io.kubewarden.policy.severity: {{ $module.severity }}
spec:
  module: {{ printf "registry://%s/%s%s" (trimSuffix "/" $.Values.registry) $name $version | quote }}
  policyServer: {{ $.Values.policyServer.name | quote }}
  mode: {{ $mode }}
  mutating: false
  backgroundAudit: {{ $.Values.audit.enabled }}
  failurePolicy: {{ $.Values.failurePolicy | default "Ignore" }}
  timeoutSeconds: {{ $.Values.timeoutSeconds | default 3 }}
  {{- /* Kubewarden rejects what it interrupts, so it gets as long as it may have. */}}
  timeoutEvalSeconds: {{ $.Values.timeoutSeconds | default 3 }}
  settings: {{- toYaml $settings | nindent 4 }}
  {{- with $module.reads }}
  contextAwareResources:
    {{- range $read := . }}
    {{- range .apiVersions }}
    - {apiVersion: {{ quote . }}, kind: {{ quote $read.kind }}}
    {{- end }}
    {{- end }}
  {{- end }}
  {{- if or $.Values.skipRoutineTraffic $.Values.matchConditions }}
  matchConditions:
    {{- if $.Values.skipRoutineTraffic }}
    {{- include "daymark.routineTraffic" $ | nindent 4 }}
    {{- end }}
    {{- with $.Values.matchConditions }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  {{- end }}
  rules: {{- include "daymark.rules" (dict "root" $ "module" $module) | trim | nindent 4 }}
{{- end }}
