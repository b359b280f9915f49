# Publishes the course on GitHub Pages. docs/site.md says how to turn it on in a fork.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: python -m pip install .
      - name: Build, with the notebooks in lessons/ if there are any
        run: |
          options=()
          if [ -d lessons ]; then options=(--lessons lessons); fi
          # What the build says of a notebook's cells is shown on the run's own page.
          mushka build "$RUNNER_TEMP/site" "${options[@]}" 2> >(sed 's/^/::warning::/')
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
