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
  echo "usage: ./build.sh [serve [PORT] | test [SUITE [ARGUMENT...]] | dist | bench]" >&2
  echo "suites: ${SUITES[*]}" >&2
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
    [[ $# == 1 ]] || declare -F "test_$2" >/dev/null || usage
    need_build_tools
    if (($# > 1)); then
      "test_$2" "${@:3}"
    else
      for suite in "${SUITES[@]}"; do "test_$suite"; done
    fi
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
