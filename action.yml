name: Daymark
description: Finds what a Kubernetes upgrade will break. Charts need helm on PATH, and kustomizations kustomize or kubectl.
branding: {icon: anchor, color: red}

inputs:
  paths:
    description: Files and folders, one on each line
    default: .
  from:
    description: The Kubernetes version that runs today, in quotes
  via:
    description: The patches chosen for the minors in between, one on each line
  to:
    description: The target version, in quotes
  components:
    description: NAME=VERSION for each add-on, one on each line
  fail-on:
    description: The lowest severity that fails the step (breaking, risk, notice or never)
    default: breaking
  strict:
    description: true to fail the step for a gap or an undecided check too
    default: "false"
  exclude:
    description: .gitignore patterns for paths to leave out, one on each line
  fetch:
    description: true to download remote charts, dependencies and bases
    default: "false"
  no-render:
    description: true to start neither helm nor kustomize; charts and kustomizations are then gaps
    default: "false"
  baseline:
    description: A file of known findings, which then do not fail the step
  config:
    description: A settings file other than daymark.yaml
  sarif:
    description: A file to write SARIF to

runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
      env:
        GH_TOKEN: ${{ github.token }}
        RELEASE: ${{ github.action_ref }}
        REPOSITORY: ${{ github.action_repository }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FROM: ${{ inputs.from }}
        INPUT_VIA: ${{ inputs.via }}
        INPUT_TO: ${{ inputs.to }}
        INPUT_COMPONENTS: ${{ inputs.components }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}
        INPUT_FETCH: ${{ inputs.fetch }}
        INPUT_NO_RENDER: ${{ inputs.no-render }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SARIF: ${{ inputs.sarif }}
