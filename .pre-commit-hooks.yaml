# Objects in one file answer questions about those in another, so a hook scans the paths in its
# `args`, not the files that changed.
- id: daymark
  name: daymark
  description: Finds the manifests that a Kubernetes upgrade will break. Builds itself with cargo on its first run.
  language: script
  entry: scripts/from-source scan
  args: [.]
  files: (?i)\.(ya?ml|json|tf|tofu|toml|tpl|tmpl|gotmpl|j2|env|conf|tgz)$
  pass_filenames: false

- id: daymark-installed
  name: daymark
  description: The same, with the daymark on PATH.
  language: system
  entry: daymark scan
  args: [.]
  files: (?i)\.(ya?ml|json|tf|tofu|toml|tpl|tmpl|gotmpl|j2|env|conf|tgz)$
  pass_filenames: false
