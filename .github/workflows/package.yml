name: Package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: package-${{ github.ref }}
  cancel-in-progress: true

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable needs a glibc at least as new as its builder's. GitHub retires its older
          # Linux runners, so the build runs in a container of Debian 12.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
          cache: pip
      - name: Install the touchscreen and the desktop's tools
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends xserver-xorg-core \
            xserver-xorg-video-dummy xdotool openbox wmctrl desktop-file-utils libglib2.0-bin
      - name: Build
        run: python build_spec/run.py package
      - name: Test the archive
        run: python build_spec/run.py test tests/packaged
      - uses: actions/upload-artifact@v7
        with:
          name: hardscrabble-${{ runner.os }}-${{ runner.arch }}
          path: dist/hardscrabble-*
          compression-level: 0
          if-no-files-found: error
