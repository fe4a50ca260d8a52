//! Checks other people's programs: the cases to run them on, and the games that they print.
//!
//! Nothing here starts a process. The command does that, in `src/cli/check/`.

mod candy;
mod case;
mod claim;
mod lists;
mod shrink;
mod slip;
mod solitaire;
mod suite;
mod trace;

pub use case::Case;
pub use claim::Comparison;
pub use shrink::shrink;
pub use slip::Row;
pub use suite::{DEFAULT_SEED, Suite, Test};
pub use trace::{Trace, WrongTurn};
