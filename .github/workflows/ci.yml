name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    env:
      # Ubuntu's own chromium and firefox packages are snaps. The runner comes with these.
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/minesweeper
          key: check-${{ hashFiles('Cargo.lock') }}
      - run: PATH="$HOME/micromamba-bin:$PATH" .ci/run

  binaries:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo install --locked --path . --root package
      - name: Add the licences, the desktop entry and the completions
        run: |
          cp LICENSE-* assets/fonts/OFL.txt assets/minesweeper.desktop package
          cp assets/icons/icon-512.png package/minesweeper.png
          for shell in bash zsh fish powershell; do
            package/bin/minesweeper completions $shell >"package/completions.$shell"
          done
          # An artifact on its own would lose the executable bit.
          tar -czf "minesweeper-$RUNNER_OS.tar.gz" -C package .
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-${{ runner.os }}
          path: minesweeper-*.tar.gz

  site:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
