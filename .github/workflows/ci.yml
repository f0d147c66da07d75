name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, app: /opt/Lariat/lariat }
          - { os: windows-2025, app: dist/win-unpacked/Lariat.exe }
          - { os: macos-15, app: dist/mac-arm64/Lariat.app/Contents/MacOS/Lariat }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm

      - name: Install system packages, and let Chromium's sandbox run from a checkout
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb xauth strace
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm test
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'

      - name: Install from npm, and from the Debian package
        if: runner.os == 'Linux'
        run: |
          npm run test:install
          sudo apt-get install -y ./dist/*.deb

      - name: Run the workflow on the packaged app
        run: node scripts/run.js test e2e workflow offline fixture
        env:
          LARIAT_APP: ${{ matrix.app }}

      - uses: actions/upload-artifact@v4
        with:
          name: lariat-${{ runner.os }}
          path: dist/lariat-*
          if-no-files-found: error
