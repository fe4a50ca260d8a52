//! The distributions, as pictures and as pages of a list.

use num_bigint::BigUint;
use num_traits::{CheckedSub, Zero};
use serde::Serialize;
use tsify::Tsify;

use super::candy::digits;
use crate::candy::count::Puzzle;
use crate::candy::groups::Bin;
use crate::candy::ranking::Filter;
use crate::error::{Code, Error, Result};
use crate::input::print_list;
use crate::words::{grouped, shortened};

const MOST_BINS: u64 = 48;
/// The winning share is charted from no extras to this many.
const CHARTED_EXTRAS: u64 = 24;
const PAGE: usize = 36;
/// Longer rows of bowls are listed as text, not drawn.
const MOST_DRAWN_BOWLS: usize = 8;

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

/// Internal to the page: one way to add the extras.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Distribution {
    /// Its place in the list, from 1.
    place: String,
    written: String,
    /// The extras in each bowl, if the bowls are few enough to draw.
    extras: Option<Vec<u64>>,
    wins: bool,
}

/// Internal to the page: a page of distributions.
#[derive(Serialize, Tsify)]
pub struct Listing {
    items: Vec<Distribution>,
    length: String,
    /// Where the neighbouring pages start.
    previous: Option<String>,
    next: Option<String>,
}

impl Listing {
    pub fn new(puzzle: &Puzzle, filter: Filter, length: &BigUint, from: &BigUint) -> Result<Self> {
        let one = BigUint::from(1_u8);
        let Some(rank) = from.checked_sub(&one).filter(|rank| rank < length || rank.is_zero())
        else {
            let last = shortened(&grouped(digits(length)));
            let message = format!("The places in this list run from 1 to {last}.");
            return Err(Error::new(Code::OverLimit, message));
        };
        let item = |(offset, extras): (usize, Vec<u64>)| Distribution {
            place: digits(&(from + offset)),
            written: print_list(&extras),
            wins: puzzle.wins_after(&extras),
            extras: (extras.len() <= MOST_DRAWN_BOWLS).then_some(extras),
        };
        let previous = rank.checked_sub(&PAGE.into()).unwrap_or_default() + one;
        Ok(Self {
            items: puzzle.distributions(filter, &rank)?.take(PAGE).enumerate().map(item).collect(),
            length: digits(length),
            previous: (!rank.is_zero()).then(|| digits(&previous)),
            next: Some(from + PAGE).filter(|next| next <= length).as_ref().map(digits),
        })
    }
}
