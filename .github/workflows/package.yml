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
        # An executable needs a glibc at least as new as its builder's, so Linux is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install the touchscreen and the desktop's tools
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xserver-xorg-core \
            xserver-xorg-video-dummy xdotool openbox wmctrl desktop-file-utils libglib2.0-bin
      - name: Build
        run: python build_spec/run.py package
      - name: Test the archive
        run: python build_spec/run.py test tests/packaged
      - uses: actions/upload-artifact@v4
        with:
          name: hardscrabble-${{ runner.os }}-${{ runner.arch }}
          path: dist/hardscrabble-*
          compression-level: 0
          if-no-files-found: error
