name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # uv's own Pythons come without the licences of the libraries that are compiled into them.
  UV_PYTHON_PREFERENCE: only-system

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      UV_PYTHON: ${{ matrix.python }}
    steps:
      - name: Keep the files' own line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          # .ci/check-package installs from the checkout's git URL, which needs all of it.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv

      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Run the tests that need no X11
        if: runner.os != 'Linux'
        run: uv run --locked pytest --ignore tests/desktop

  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built on. Debian 12's is newer than this one.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: windows-2025
            program: Solitaire/solitaire-console.exe
          - os: macos-15
            program: Solitaire.app/Contents/MacOS/solitaire
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      UV_PYTHON: "3.12"
    steps: &build
      - name: Equip the container
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            ca-certificates git gcc libc6-dev binutils xz-utils libsqlite3-0 libffi8 libssl3 \
            xvfb xdotool openbox libxext6 x11-xkb-utils
          # The runner's own store has Pythons that were built for its newer glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >>"$GITHUB_ENV"
      - name: Keep the files' own line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv

      - name: Build the download, with the search compiled
        run: uv run --locked --group download python tools/make_download.py --compile --glibc 2.35

      - name: Play the download
        if: runner.os == 'Linux'
        run: uv run python tools/check_download.py

      - name: Run a command in the download
        if: matrix.program
        env:
          PROGRAM: ${{ matrix.program }}
        run: '"build/download/out/$PROGRAM" solve 1 | grep ^winnable'

      - name: See that the tag is the version
        if: github.ref_type == 'tag'
        run: ls "dist/solitaire-${GITHUB_REF_NAME#v}-"*

      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.os }}
          path: dist/solitaire-*
          if-no-files-found: error

  # GitHub retires its Intel Macs in August 2027, so no release waits for this one.
  intel-mac-download:
    strategy:
      matrix:
        include:
          - os: macos-15-intel
            container: ""
            program: Solitaire.app/Contents/MacOS/solitaire
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    timeout-minutes: 30
    env:
      UV_PYTHON: "3.12"
    steps: *build

  release:
    if: github.ref_type == 'tag'
    needs: [test, download]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env: &release-token
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps: &attach
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Solitaire ${GITHUB_REF_NAME#v}" \
              --notes "The downloads are unsigned. docs/platforms.md says how to open them."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

  intel-mac-release:
    if: github.ref_type == 'tag'
    needs: [release, intel-mac-download]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env: *release-token
    steps: *attach
