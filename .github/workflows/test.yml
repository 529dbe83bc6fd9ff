name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      # The tests install these only as root, which the runner's user is not.
      - name: Install the tools of the real-window tests
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            xvfb x11-utils x11-xkb-utils openbox xdotool wmctrl weston \
            libsdl2-dev pkg-config g++ make python3

      - name: Test, with no test skipped
        if: runner.os == 'Linux'
        run: npm test
        env:
          NODE_SDL_FROM_SOURCE: 1

      # A skip fails when CI is set. The real-window tests need Linux, so elsewhere it is unset and the skips are listed.
      - name: Test, without what needs Linux
        if: runner.os != 'Linux'
        run: |
          unset CI
          npm test
