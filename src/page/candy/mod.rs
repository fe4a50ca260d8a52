//! The Candy bowls tab's numbers.

pub mod answer;
pub mod graph;
pub mod list;
pub mod outcomes;
pub mod overview;
pub mod position;

use num_bigint::BigUint;

/// Writes a number in decimal. A count can have 140,000 digits, which a browser's own `BigInt`
/// writes much faster than this crate can, so the caller chooses how.
pub type Digits = fn(&BigUint) -> String;
