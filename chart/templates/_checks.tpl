{{/* What a schema cannot say. A policy server does not start with settings that a module refuses. */}}
{{- define "daymark.checkValues" -}}
{{- $_ := required "set registry to where `make push` put the modules, such as ghcr.io/acme/daymark" .Values.registry }}
{{- $_ := required "set to: the Kubernetes version to upgrade to, such as \"1.36.2\"" .Values.to }}
{{- if and (has "bundle" .Values.modules) (gt (len .Values.modules) 1) }}
  {{- fail "modules: the bundle holds every policy, so choose either it or single modules" }}
{{- end }}
{{- range .Values.enable }}
  {{- if has . $.Values.disable }}
    {{- fail (printf "%s is in both enable and disable" .) }}
  {{- end }}
{{- end }}

{{- $to := include "daymark.version" .Values.to | fromJson }}
{{- $from := include "daymark.version" (.Values.from | default .Values.to) | fromJson }}
{{- if or (lt $to.minor $from.minor) (and (eq $to.minor $from.minor) (ge $to.patch 0.0) (lt $to.patch $from.patch)) }}
  {{- fail (printf "to: %s is older than from: %s; Daymark checks upgrades only" .Values.to .Values.from) }}
{{- end }}
{{- $minors := list }}
{{- range .Values.via }}
  {{- $minor := (include "daymark.version" . | fromJson).minor }}
  {{- if not (and (lt $from.minor $minor) (lt $minor $to.minor)) }}
    {{- fail (printf "via: %s is not in a minor between from and to" .) }}
  {{- else if has $minor $minors }}
    {{- fail (printf "via: %s is the second of its minor; choose one" .) }}
  {{- end }}
  {{- $minors = append $minors $minor }}
{{- end }}
{{- end }}

{{/* A patch that is not named is -1. */}}
{{- define "daymark.version" -}}
{{- $parts := append (regexFind "[0-9.]+" . | splitList ".") "-1" }}
{{- dict "minor" (index $parts 1 | atoi) "patch" (index $parts 2 | atoi) | toJson }}
{{- end }}
