//! The distributions, as pictures.

use serde::Serialize;
use tsify::Tsify;

use super::candy::digits;
use crate::candy::count::Puzzle;
use crate::candy::groups::Bin;
use crate::error::Result;

const MOST_BINS: u64 = 48;
/// The winning share is charted from no extras to this many.
const CHARTED_EXTRAS: u64 = 24;

/// Internal to the page: the distributions with `from` to `to` extras in odd bowls.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Group {
    from: u64,
    to: u64,
    /// Shares of all distributions.
    winning: f64,
    losing: f64,
    /// For a single group, its exact size and whether it wins.
    size: Option<String>,
    wins: Option<bool>,
}

/// Internal to the page: what the pictures of all distributions show.
#[derive(Serialize, Tsify)]
pub struct Outcomes {
    groups: Vec<Group>,
    /// The winning share with no extras, with one, and so on.
    shares: Vec<f64>,
    /// The winning share with the puzzle's own extras.
    share: f64,
    /// Whether that is above one half, and log₁₀ of the distance, unless it is exactly half.
    lean: Option<(bool, f64)>,
}

impl Outcomes {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let group = |Bin { from, to, winning, losing }| {
            let is_exact = puzzle.extra() < MOST_BINS || puzzle.bowls().candies().len() == 1;
            let size = is_exact.then(|| digits(&puzzle.group_size(from)));
            let wins = is_exact.then(|| puzzle.wins_with(from.into()));
            Group { from, to, winning, losing, size, wins }
        };
        let share_with = |extra| Ok(Puzzle::new(puzzle.bowls().candies(), extra)?.winning_share());
        Ok(Self {
            groups: puzzle.bins(MOST_BINS).into_iter().map(group).collect(),
            shares: (0..=CHARTED_EXTRAS).map(share_with).collect::<Result<_>>()?,
            share: puzzle.winning_share(),
            lean: puzzle.lean(),
        })
    }
}
