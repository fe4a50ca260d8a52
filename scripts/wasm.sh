# shellcheck shell=bash
# Builds www/pkg/.

WASM_FEATURES=(--no-default-features --features js)

# Prints rustc's flags as CARGO_ENCODED_RUSTFLAGS takes them: the user's, then those that keep
# this machine's folders out of the wasm's panic messages. The last prefix that matches is used.
remapping_flags() {
  local flags registry
  read -ra flags <<<"${RUSTFLAGS:-}"
  flags+=("--remap-path-prefix=$HOME=/home" "--remap-path-prefix=$PWD=.")
  flags+=("--remap-path-prefix=$(rustc --print sysroot)=/rust")
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=/crates")
  done
  local IFS=$'\x1f'
  echo "${CARGO_ENCODED_RUSTFLAGS:+$CARGO_ENCODED_RUSTFLAGS$IFS}${flags[*]}"
}

build_core() {
  local compiled=${CARGO_TARGET_DIR:-target}/$WASM_TARGET/release/piles_and_bowls.wasm
  local finished=www/pkg/piles_and_bowls_bg.wasm
  # The registry's folder has to exist before it can be named in a flag.
  cargo fetch --quiet --target "$WASM_TARGET"
  # Cargo optimises across crates only if it builds the cdylib alone, which `wasm-pack build` cannot
  # ask for. The wasm is compiled for size, because everyone downloads it.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=s CARGO_ENCODED_RUSTFLAGS=$(remapping_flags) \
    cargo rustc --locked --lib --release --crate-type cdylib --target "$WASM_TARGET" \
    "${WASM_FEATURES[@]}"
  [[ $compiled -nt $finished || scripts/wasm.sh -nt $finished ]] || return 0

  # The folder is put in place whole, so that an interrupted build is never taken for a finished one.
  local draft=${compiled%.wasm}-pkg
  rm -rf "$draft"
  wasm-bindgen --target web --remove-name-section --out-dir "$draft" "$compiled"
  if has wasm-opt; then
    wasm-opt -O3 "$draft/piles_and_bowls_bg.wasm" -o "$draft/piles_and_bowls_bg.wasm"
  else
    say "wasm-opt was not found, so the wasm is larger than it need be: install binaryen to shrink it"
  fi
  rm -rf www/pkg
  mv "$draft" www/pkg
}
