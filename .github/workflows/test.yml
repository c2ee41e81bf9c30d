name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/number-baseball
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - run: sudo apt-get update -qq && sudo apt-get install -qq --yes fonts-noto-cjk fonts-noto-color-emoji
      - run: scripts/test
