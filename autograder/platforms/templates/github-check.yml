# Written by `prml ci github --student`. It runs the visible examples, and gives no marks.
name: @{job}
on: [push, workflow_dispatch]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: false
      - name: Install the libraries
        run: |
          uv venv --quiet --no-project --python @{python} "$RUNNER_TEMP/venv"
          uv pip install --quiet --python "$RUNNER_TEMP/venv" -r @{folder}/requirements.txt
      - name: Run the examples
        run: |
          # Until the random word comes again, nothing printed is a workflow command.
          resume=$(od -An -N16 -tx8 /dev/urandom | tr -d ' ')
          echo "::stop-commands::$resume"
          trap 'printf "\n::%s::\n" "$resume"' EXIT
          "$RUNNER_TEMP/venv/bin/python" @{folder}/visible_checks.py @{answers} 2>&1
