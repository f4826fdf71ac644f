# Builds the command and the Python wheel, with the page inside, for each system. A tag such as v1.2.3
# makes a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04 }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm }
          - { name: macos-aarch64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: cubewright-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup update stable --no-self-update && rustup default stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # With zig, the command and the wheel run with Linux C libraries as old as those of 2014.
      - name: Build the command for Linux
        if: runner.os == 'Linux'
        run: |
          pip install cargo-zigbuild
          target=$(uname -m)-unknown-linux-gnu
          cargo zigbuild --locked --release -p cubewright-cli --target "$target.2.17"
          install -D "target/$target/release/cubewright" installed/bin/cubewright
      - name: Build the command
        if: runner.os != 'Linux'
        run: cargo install --locked --path crates/cubewright-cli --root installed
      - name: Check that it solves, and has its page
        run: |
          test "$(installed/bin/cubewright solve "R U")" = "U' R'"
          installed/bin/cubewright web --no-open &
          curl --fail --silent --retry 10 --retry-connrefused --output page.html http://127.0.0.1:4326/
          kill $!
      - name: Pack
        run: |
          mkdir "$NAME" packed
          cp -R installed/bin/* README.md LICENSE-* docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - name: Build the wheel, and test it
        run: |
          pip install -r crates/cubewright-py/requirements.txt "maturin[zig]"
          if [ "$RUNNER_OS" = Linux ]; then set -- --zig --compatibility manylinux2014; fi
          maturin build --release --out packed "$@"
          pip install packed/*.whl
          pytest crates/cubewright-py/tests/test_cubes.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: packed

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum cubewright-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes cubewright-* SHA256SUMS
