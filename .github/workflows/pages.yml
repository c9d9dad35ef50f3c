name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium only as a snap.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Chromium
        run: |
          apt-get update
          apt-get install -y --no-install-recommends chromium
      - name: Build
        run: python build_spec/run.py web
      - name: Test the site
        run: python build_spec/run.py test tests/browser -n0
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  publish:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
