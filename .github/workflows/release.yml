# Attaches the built site to a tag's release, for hosting with no Rust.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: scripts/build
      - run: scripts/test site
      - run: zip --quiet --recurse-paths ../number-baseball.zip .
        working-directory: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" number-baseball.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
