name: changelint
description: Say what will happen when a configuration change is deployed, at the line to edit.

inputs:
  args:
    description: More arguments for `changelint check`, such as paths, split at white space.
    default: ""
  base:
    description: The old side. The default follows the event.
    default: ""
  fail-on:
    description: The least severity that fails the job, `error` or `warning`.
    default: error
  sarif-file:
    description: Where to write a SARIF report as well.
    default: ""
  plugins:
    description: Python packages with packs or platforms, as pip requirements, one to a line.
    default: ""
  working-directory:
    description: The folder to check.
    default: .

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    # From the action's own checkout, so the ref in `uses` is the version that runs.
    - name: Install changelint
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PLUGINS: ${{ inputs.plugins }}
      run: |
        "$PYTHON" -m venv changelint
        printf '%s\n' "$PLUGINS" > changelint/plugins.txt
        changelint/bin/pip install --quiet "$GITHUB_ACTION_PATH" --requirement changelint/plugins.txt
    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGS: ${{ inputs.args }}
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
          git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" \
            '+refs/heads/*:refs/remotes/origin/*' ||
            echo "::warning::Cannot fetch the history. Check out with fetch-depth: 0."
        fi
        set -o noglob
        changelint="$RUNNER_TEMP/changelint/bin/changelint"
        "$changelint" packs fetch --trust-base ${BASE:+--base "$BASE"}
        # shellcheck disable=SC2086
        "$changelint" check --changed --trust-base ${BASE:+--base "$BASE"} --fail-on "$FAIL_ON" \
          --format github --format "markdown=$GITHUB_STEP_SUMMARY" \
          ${SARIF_FILE:+--format "sarif=$SARIF_FILE"} $ARGS
