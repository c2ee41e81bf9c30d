# shellcheck shell=bash
# Sourced by the other scripts: finds each tool, or installs it, or says how to.
# Installed tools come first, then conda-forge where micromamba is at hand, then rustup and cargo.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${BASEBALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/number-baseball}"
WASM=wasm32-unknown-unknown
WASM_BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
export PATH="$TOOLS/rust/bin:$TOOLS/binaryen/bin:$TOOLS/cargo/bin:$PATH:$TOOLS/extras/bin:$TOOLS/bin:/usr/sbin"

has() { command -v "$1" >/dev/null; }
say() { echo "==> $*" >&2; }
give_up() {
  echo "error: $*" >&2
  exit 1
}

# from_conda ENVIRONMENT PACKAGE...
from_conda() {
  local prefix="$TOOLS/$1" verb=create
  shift
  has micromamba || return 1
  [ ! -d "$prefix/conda-meta" ] || verb=install
  say "installing $* from conda-forge"
  micromamba "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 && hash -r
}

from_apt() {
  local as_root=()
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

from_brew() { has brew && brew install --quiet "$@" >&2 && hash -r; }

from_cargo() {
  say "building $1 with cargo, which takes a minute or more, once"
  cargo install --quiet --root "$TOOLS/cargo" "$@" && hash -r
}

rust_from_conda() { from_conda rust rust=1.96.0 "rust-std-$WASM=1.96.0"; }
trunk_from_conda() { from_conda extras trunk=0.21.14; }
binaryen_from_conda() { from_conda binaryen binaryen=121; }
esbuild_from_conda() { from_conda extras esbuild=0.28.0; }

need_rust() {
  has cargo || rust_from_conda || give_up "install Rust 1.95 or later: https://rustup.rs"
}

has_recent_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | awk '{ print $3 + 0 }')" -ge 116 ]; }

# Also sets TRUNK to the command to run.
need_wasm_tools() {
  if [ -n "${BASEBALL_PINNED:-}" ]; then
    rust_from_conda && trunk_from_conda && binaryen_from_conda && esbuild_from_conda || give_up "BASEBALL_PINNED needs micromamba"
    PATH="$TOOLS/extras/bin:$PATH"
  fi
  need_rust
  [ -d "$(rustc --print target-libdir --target "$WASM")" ] || rust_from_conda || rustup target add "$WASM" ||
    give_up "install Rust's $WASM target"
  has trunk || trunk_from_conda || from_cargo trunk --version 0.21.14 --locked ||
    give_up "install Trunk 0.21: https://trunkrs.dev"
  has_recent_wasm_opt || binaryen_from_conda || from_brew binaryen || from_cargo wasm-opt --version 0.116.1 --locked || true
  has_recent_wasm_opt ||
    give_up "put wasm-opt 116 or later first on the PATH, since older ones cannot read Rust's output: https://github.com/WebAssembly/binaryen"
  has esbuild || esbuild_from_conda || from_brew esbuild || from_apt esbuild ||
    give_up "install esbuild: https://esbuild.github.io"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN_VERSION" ] ||
    # Optimising it would take minutes, and save seconds.
    CARGO_PROFILE_DEV_DEBUG=0 from_cargo wasm-bindgen-cli --debug --version "$WASM_BINDGEN_VERSION" --bin wasm-bindgen ||
    give_up "install wasm-bindgen-cli $WASM_BINDGEN_VERSION"
  # Otherwise Trunk would download copies of its own.
  TRUNK=(trunk --offline=true)
  # Panic messages would otherwise carry the builder's own paths into the site.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
  # Trunk reads this as true or false, and stops at the usual 1.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
}

need_node() {
  has npm || from_conda extras nodejs || give_up "install Node.js 20 or later: https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund >&2
}

# Debian's headless shell takes a sixth less time than its whole browser.
need_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome ||
    from_apt chromium-headless-shell fonts-noto-cjk fonts-noto-color-emoji || from_apt chromium fonts-noto-cjk fonts-noto-color-emoji ||
    give_up "install Chromium or Chrome, and put it on the PATH or name it in CHROMIUM"
}

# from_debs PACKAGE FOLDER_OF_ITS_PROGRAM
# Unpacks Debian's package and the libraries that it lacks among the tools: no root, and no service.
from_debs() {
  has apt-get && has dpkg-deb || return 1
  say "unpacking $1 from the system's packages"
  local home="$TOOLS/$1" deb
  local apt=(apt-get -qq -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::Lists=$home/apt/lists" -o "Dir::Cache=$home/apt")
  mkdir -p "$home/apt/lists/partial" "$home/apt/archives/partial" "$TOOLS/bin" &&
    "${apt[@]}" update >&2 &&
    "${apt[@]}" install --yes --reinstall --download-only --no-install-recommends "$1" >&2 || return 1
  for deb in "$home"/apt/archives/*.deb; do dpkg-deb --extract "$deb" "$home" || return 1; done
  rm -rf "$home/apt"
  local libraries=("$home"/lib/*-linux-* "$home"/usr/lib/*-linux-*)
  printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' "$(IFS=:; echo "${libraries[*]}")" "$home/$2/$1" \
    >"$TOOLS/bin/$1" && chmod +x "$TOOLS/bin/$1" && hash -r
}

mosquitto_from_brew() {
  from_brew mosquitto && mkdir -p "$TOOLS/bin" &&
    ln -sf "$(brew --prefix mosquitto)/sbin/mosquitto" "$TOOLS/bin/" && hash -r
}

# conda-forge's Mosquitto has no WebSockets.
find_mosquitto() { has mosquitto || from_debs mosquitto usr/sbin || mosquitto_from_brew; }

NO_MOSQUITTO="neither apt-get nor Homebrew could supply Mosquitto 2 with WebSockets: https://mosquitto.org/download/"
need_mosquitto() { find_mosquitto || give_up "$NO_MOSQUITTO"; }

need_caddy() {
  has caddy || from_conda extras caddy=2.11 || from_debs caddy usr/bin || from_brew caddy ||
    give_up "install Caddy 2.6 or later: https://caddyserver.com/docs/install"
}
