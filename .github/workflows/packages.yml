name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl libc6-dev
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba }
      - run: packaging/install_toolchain /opt/toolchain && echo /opt/toolchain/bin >>"$GITHUB_PATH"
      - run: packaging/bootstrap test
      - run: packaging/bootstrap package
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: build/packages }

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2022, triplet: x64-windows-static }
          - { os: macos-15, triplet: arm64-osx }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 360
    defaults:
      run: { shell: bash }
    env:
      VCPKG_ROOT: ${{ github.workspace }}/../vcpkg
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build-cache,readwrite
      MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: build-cache
          key: ${{ matrix.triplet }}-${{ github.run_id }}
          restore-keys: ${{ matrix.triplet }}-
      - run: git clone https://github.com/microsoft/vcpkg "$VCPKG_ROOT"
      - uses: lukka/get-cmake@latest
        with: { cmakeVersion: "~4.4.0" }

      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Prepare Windows
        if: runner.os == 'Windows'
        run: |
          choco install --no-progress nsis
          # The compiler's set-up names its own copy of vcpkg, and Git's link.exe would hide its linker.
          echo "VCPKG_ROOT=$GITHUB_WORKSPACE/../vcpkg" >>"$GITHUB_ENV"
          rm /usr/bin/link.exe
      - name: Prepare macOS
        if: runner.os == 'macOS'
        run: |
          brew install autoconf autoconf-archive automake isa-l libtool ninja
          # vcpkg has no ISA-L for macOS.
          mkdir .deps
          cp "$(brew --prefix isa-l)/LICENSE" .deps/isa-l
          echo "OPTIONS=-Disal_LIBRARY=$(brew --prefix isa-l)/lib/libisal.a -DCATSCOPE_LICENCES=$PWD/.deps" >>"$GITHUB_ENV"
      - name: Load the signing keys
        if: runner.os == 'macOS' && env.MACOS_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: |
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" signing
          security set-keychain-settings signing
          security default-keychain -s signing
          security list-keychains -d user -s signing
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" signing
          if [[ -n $APPLE_ID ]]; then
              xcrun notarytool store-credentials notary --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
              echo MACOS_NOTARY_PROFILE=notary >>"$GITHUB_ENV"
          fi

      - name: Build
        run: |
          read -ra options <<<"${OPTIONS:-}"
          cmake --preset vcpkg -DVCPKG_{HOST,TARGET}_TRIPLET=${{ matrix.triplet }} "${options[@]}"
          cmake --build build
      - run: ctest --preset default
      - run: cmake --build build --target packages
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.os }}", path: build/packages }
