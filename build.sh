#!/usr/bin/env bash
# Builds, serves, tests, packages and measures Piles & Bowls, after getting any tool that is
# missing.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/tools.sh
source scripts/browsers.sh
source scripts/wasm.sh
source scripts/suites.sh

usage() {
  echo "usage: ./build.sh [serve [PORT] | test [full | rest | SUITE [ARGUMENT...]] | dist | bench]" >&2
  echo "suites: lint rust unit wasm packaging e2e" >&2
  exit 2
}

build() {
  need_build_tools
  build_core
  node scripts/page.js
}

build_dist() {
  need_build_tools
  build_core
  node scripts/dist.js
}

case "${1:-build}" in
  build)
    build
    ;;
  serve)
    build
    exec node scripts/serve.js "${2:-8080}"
    ;;
  test)
    tests=test_${2:-quick}
    declare -F "$tests" >/dev/null || usage
    need_build_tools
    "$tests" "${@:3}"
    ;;
  dist)
    build_dist
    ;;
  bench)
    build_dist
    need_chromium
    node tests/bench/main.js
    ;;
  *)
    usage
    ;;
esac
