# shellcheck shell=bash
# The two steps of a release, for `build` and `test`. Source `tools.sh` first.

TARGET="${CARGO_TARGET_DIR:-target}"

compile_site() { BASEBALL_SPLIT=1 "${TRUNK[@]}" build --release --dist dist; }

# finish_site PROFILE_FOLDER, in which `baseball-site` has been built
finish_site() {
  say "cutting the app into parts, drawing the first screens, and listing the files for offline play"
  "$TARGET/$1/baseball-site" dist "$TARGET/$WASM/release/number-baseball.wasm"
}
