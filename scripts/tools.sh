# shellcheck shell=bash
# Finds or installs the build tools. What is on PATH comes first. The rest goes into a cache
# outside the checkout, so that another clone does not fetch it again.

TOOLS=${PILES_AND_BOWLS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/piles-and-bowls}
CONDA_RUST=1.96
OLDEST_RUST=88     # 1.88, as in Cargo.toml
OLDEST_NODE=20
OLDEST_BINARYEN=116 # older ones pass the build and corrupt the wasm
WASM_TARGET=wasm32-unknown-unknown

say() { echo "build.sh: $*" >&2; }
fail() {
  say "$@"
  exit 1
}
has() { command -v "$1" >/dev/null; }

# Puts a cached tool's folder first on PATH, if it is there.
use_cached() {
  if [[ -d $TOOLS/$1/bin ]]; then
    PATH=$TOOLS/$1/bin:$PATH
  fi
}

# at_least WANTED PATTERN COMMAND: whether the number that PATTERN captures in COMMAND's --version
# is WANTED or more.
at_least() {
  has "$3" && [[ $("$3" --version 2>/dev/null) =~ $2 ]] && ((BASH_REMATCH[1] >= $1))
}

# from_conda NAME PACKAGE...: installs packages from conda-forge, if there is a client to do it.
from_conda() {
  local name=$1 client
  shift
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "installing $* from conda-forge into $TOOLS/$name"
    rm -rf "${TOOLS:?}/$name"
    "$client" create --quiet --yes --prefix "$TOOLS/$name" --override-channels \
      --channel conda-forge "$@" >&2 && use_cached "$name" && return
  done
  return 1
}

# from_cargo NAME CRATE [OPTION...]: compiles a tool, unoptimised as that takes a third of the time.
from_cargo() {
  local name=$1
  shift
  say "compiling $1 into $TOOLS/$name, which takes a few minutes once"
  # A crate's own lock file can name versions that a registry mirror does not have yet.
  if ! cargo install --quiet --debug --root "$TOOLS/$name" --locked "$@"; then
    say "trying again without the crate's lock file"
    cargo install --quiet --debug --root "$TOOLS/$name" "$@" || return
  fi
  use_cached "$name"
}

# need_tool NAME: a tool with the same name as a command, a conda-forge package and a crate.
need_tool() {
  use_cached "$1"
  has "$1" || from_conda "$1" "$1" || from_cargo "$1" "$1" || fail "install $1 and put it on PATH"
}

has_wasm_rust() {
  at_least "$OLDEST_RUST" 'rustc 1\.([0-9]+)' rustc &&
    [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]
}

need_rust() {
  use_cached rust
  has_wasm_rust && return
  if has rustup; then
    say "adding the $WASM_TARGET target with rustup"
    RUSTUP_MAX_RETRIES=0 rustup target add "$WASM_TARGET" && has_wasm_rust && return
  fi
  from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    fail "install Rust 1.$OLDEST_RUST or later (https://rustup.rs), then: rustup target add $WASM_TARGET"
}

# The command must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  use_cached "wasm-bindgen-$version"
  has wasm-bindgen && [[ $(wasm-bindgen --version) == "wasm-bindgen $version" ]] && return
  from_cargo "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" ||
    fail "install it yourself: cargo install wasm-bindgen-cli --version $version"
}

# wasm-pack runs any wasm-opt on PATH, and downloads its own only if there is none.
need_wasm_opt() {
  use_cached binaryen
  at_least "$OLDEST_BINARYEN" 'version ([0-9]+)' wasm-opt ||
    from_conda binaryen "binaryen>=$OLDEST_BINARYEN" ||
    ! has wasm-opt ||
    fail "$(command -v wasm-opt) is too old: install binaryen $OLDEST_BINARYEN or later, or remove it"
}

wasm_pack_mode() {
  if has wasm-opt; then echo no-install; else echo normal; fi
}

need_node() {
  use_cached node
  at_least "$OLDEST_NODE" 'v([0-9]+)' node || from_conda node "nodejs>=$OLDEST_NODE" ||
    fail "install Node.js $OLDEST_NODE or later (https://nodejs.org)"
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "installing the npm packages into node_modules"
    npm ci
  fi
}

need_build_tools() {
  need_rust
  need_tool wasm-pack
  need_wasm_bindgen
  need_wasm_opt
  need_node
}

need_linters() {
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt || fail "install clippy and rustfmt for your Rust"
  fi
  use_cached shellcheck
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck
}

# from_apt PACKAGE...: installs Debian packages if this user may. It never raises privileges.
from_apt() {
  has apt-get || fail "install these with your package manager: $*"
  ((EUID == 0)) || fail "install these and try again: sudo apt-get install $*"
  say "installing $* with apt-get"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}
