//! Native tests of the core. The folders mirror `src/`; `oracle` holds the naive methods.
#![cfg(not(target_arch = "wasm32"))]

mod atlas;
mod candy;
mod input;
mod limits;
mod oracle;
mod printed;
mod solitaire;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(45), failure_persistence: None, ..Config::default() }
}
