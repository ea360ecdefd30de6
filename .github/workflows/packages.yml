# Builds and tests the packages for Linux, Windows and macOS, and attaches them to the release of a tag.
name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: make test
      - run: make dist-c dist-js dist-python
      - run: make windows
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: |
            build/dist/*.deb
            build/dist/*.tar.gz
            build/dist/*.tgz
            build/dist/*.whl
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: build/windows/sandtable-windows.zip
      # The pages are the same on every system.
      - uses: actions/upload-artifact@v4
        with:
          name: pages
          path: build/web/*.js

  windows:
    needs: linux
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: package-windows
          path: build
      - name: Run the program
        working-directory: build
        run: |
          7z x sandtable-windows.zip
          sandtable/sandtable.exe init defense 'mon île'
          sandtable/sandtable.exe test 'mon île' sandtable/examples/lanes sandtable/examples/cards sandtable/examples/tactics
          sandtable/sandtable.exe playtest 'mon île' --out 'mon île/report'
      - name: Build the library with MSVC
        run: |
          vcpkg install xxhash:x64-windows
          cmake -S . -B build/msvc -DSANDTABLE_PROGRAM=OFF \
            -DSANDTABLE_XXHASH_HEADER="$VCPKG_INSTALLATION_ROOT/installed/x64-windows/include/xxhash.h"
          cmake --build build/msvc --config Release

  macos:
    needs: linux
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: pages
          path: build/web
      - run: brew install cmake ninja pkgconf xxhash libyaml expat zstd libcsv libmicrohttpd cmocka
      - name: Build
        run: |
          cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix);$(brew --prefix expat)"
          cmake --build build --target all tests
      - name: Run the tests that need no Linux
        run: ctest --preset release --parallel 3 --exclude-regex '\.py$'
      - run: cpack --config build/CPackConfig.cmake -B build/dist
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: build/dist/*.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
