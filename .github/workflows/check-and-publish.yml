# Runs every check, and from the main branch publishes the portable studio to GitHub Pages.
name: Check and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    # Debian has Chromium and Firefox as plain packages, which .ci/run installs.
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 45
    steps:
      - name: Install Python and Git
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git python3 python3-venv
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install micromamba, with which .ci/run gets geckodriver
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
      - name: Lay out the site
        run: |
          mkdir site
          cp output/sc-print.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
