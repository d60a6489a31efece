name: test

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  WORKSHOP_CACHE: ${{ github.workspace }}/.model_cache
  PYTHONUTF8: "1"

jobs:
  # The models are fetched and converted once, and the same files serve every system.
  models:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    outputs:
      key: ${{ steps.key.outputs.key }}
    steps:
      - uses: actions/checkout@v7
      - id: key
        run: echo "key=models-$HASH" >> "$GITHUB_OUTPUT"
        env:
          HASH: ${{ hashFiles('workshop/models/files.py', 'workshop/models/convert.py', 'workshop/models/*.jinja') }}
      - id: cache
        uses: actions/cache@v5
        with:
          path: .model_cache/models
          key: ${{ steps.key.outputs.key }}
          enableCrossOsArchive: true
          lookup-only: true
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: steps.cache.outputs.cache-hit != 'true'
        run: python run.py doctor --download-only

  pinned:
    if: github.event_name != 'schedule'
    needs: models
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, python: "3.11", command: .ci/run}
          - {os: ubuntu-latest, python: "3.13", command: .ci/run}
          - {os: macos-latest, python: "3.12", command: python run.py test}
          - {os: windows-latest, python: "3.12", command: python run.py test}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/cache/restore@v5
        with:
          path: .model_cache/models
          key: ${{ needs.models.outputs.key }}
          enableCrossOsArchive: true
      - name: Let Chromium start its sandbox, which Ubuntu otherwise forbids
        if: runner.os == 'Linux'
        run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - run: ${{ matrix.command }}

  # Once a week, the same tests on the newest release of every package, to hear of rot before a class does.
  newest:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    needs: models
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/cache/restore@v5
        with:
          path: .model_cache/models
          key: ${{ needs.models.outputs.key }}
          enableCrossOsArchive: true
      - name: Let Chromium start its sandbox, which Ubuntu otherwise forbids
        if: runner.os == 'Linux'
        run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - run: pip install uv && .ci/pin --upgrade --extra gemini --extra litellm && git diff requirements.txt
      - run: .ci/run
