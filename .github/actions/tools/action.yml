name: Tools
description: Lets the scripts install the versions of Rust, Trunk, wasm-opt and esbuild that scripts/tools.sh names.

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-version: 2.9.0-0
        init-shell: none
    - uses: actions/cache@v5
      with:
        path: ~/.cache/number-baseball
        key: tools-${{ hashFiles('Cargo.toml', 'scripts/tools.sh') }}
    # Otherwise the scripts would build with whatever the runner has.
    - run: echo BASEBALL_PINNED=1 >>"$GITHUB_ENV"
      shell: bash
    - run: sudo apt-get update -qq && sudo apt-get install -qq --yes fonts-noto-cjk fonts-noto-color-emoji
      shell: bash
