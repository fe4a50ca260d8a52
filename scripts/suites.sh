# shellcheck shell=bash
# The test suites. `./build.sh test NAME` runs test_NAME, which hands any arguments to its runner.

# shellcheck disable=SC2034 # build.sh reads it.
SUITES=(lint rust unit wasm packaging e2e)

test_lint() {
  build
  need_linters
  cargo fmt --check
  cargo clippy --locked --all-targets --features js -- -D warnings
  cargo clippy --locked --lib --test wasm --target "$WASM_TARGET" "${WASM_FEATURES[@]}" -- -D warnings
  shellcheck --external-sources build.sh scripts/*.sh tests/packaging/*.sh .ci/run
  npx eslint .
  npx prettier --check .
  npx tsc --project www/js
  npx tsc --project scripts
}

test_rust() {
  cargo test --locked --features js "$@"
}

test_unit() {
  build
  (($# > 0)) || set -- tests/unit/*.test.js
  node --test "$@"
}

test_wasm() {
  need_browsers
  need_tool wasm-pack
  WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/tests/support/webdriver.json wasm-pack test \
    --mode no-install --headless --chrome --firefox "${WASM_FEATURES[@]}" --profile dev --test wasm -- "$@"
}

test_packaging() {
  build_dist
  node --test tests/packaging/*.test.js
  tests/packaging/dependent.sh
  tests/packaging/install.sh
}

test_e2e() {
  build_dist
  need_browsers
  npx playwright test --config tests/e2e "$@"
}
