name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # Pinned here and not by a toolchain file, so that anyone's newer Rust can build the game.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    runs-on: ubuntu-24.04
    env:
      # Ubuntu's own chromium and firefox packages are snaps. The runner comes with these.
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --component clippy,rustfmt
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        with:
          path: ~/.cache/minesweeper
          key: check-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', '.ci/run') }}
      - run: PATH="$HOME/micromamba-bin:$PATH" .ci/run

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was linked with or a newer one, and Debian 12's is older
          # than the runner's.
          - os: ubuntu-24.04
            container: rust:1.95.0-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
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
      - uses: actions/upload-artifact@v7
        with:
          name: minesweeper-${{ runner.os }}
          path: minesweeper-*.tar.gz

  # This fails until Pages is switched on: in the repository's Settings, under Pages, set Source to
  # "GitHub Actions".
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
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
