# Runs the quick tests on three systems. docs/running.md says what they leave out.
name: Quick tests

on:
  push:
  pull_request:
  schedule:
    - cron: "17 5 1 * *" # Monthly, because new releases of our dependencies can break a project that stands still.

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-latest
            python: "3.x"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test --quick
      - if: runner.os == 'Linux'
        run: python run.py lint
