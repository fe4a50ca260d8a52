//! The list of distributions, a page or a file at a time.

use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};
use serde::Serialize;
use tsify::Tsify;

use super::candy::digits;
use crate::candy::count::Puzzle;
use crate::candy::ranking::Filter;
use crate::error::{Code, Error, Result};
use crate::input::print_list;
use crate::words::{grouped, shortened};

const PAGE: usize = 36;
/// Longer rows of bowls are listed as text, not drawn.
const MOST_DRAWN_BOWLS: usize = 8;
/// A file holds about this many numbers at most.
const FILE_CELLS: usize = 1_000_000;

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

/// Internal to the page: part of the list as CSV rows, or else the largest part that would fit.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Excerpt {
    Rows { rows: String },
    TooLong { fits: [String; 2] },
}

pub struct List<'a> {
    pub puzzle: &'a Puzzle,
    pub filter: Filter,
    pub length: BigUint,
}

impl List<'_> {
    pub fn page(&self, from: &BigUint) -> Result<Listing> {
        let item = |(place, extras): (String, Vec<u64>)| Distribution {
            place,
            written: print_list(&extras),
            wins: self.puzzle.wins_after(&extras),
            extras: (extras.len() <= MOST_DRAWN_BOWLS).then_some(extras),
        };
        let rank = self.rank(from)?;
        let previous = rank.checked_sub(&PAGE.into()).unwrap_or_default() + 1_u8;
        Ok(Listing {
            items: self.numbered(&rank)?.take(PAGE).map(item).collect(),
            length: digits(&self.length),
            previous: (!rank.is_zero()).then(|| digits(&previous)),
            next: Some(from + PAGE).filter(|next| *next <= self.length).as_ref().map(digits),
        })
    }

    pub fn excerpt(&self, from: &BigUint, to: &BigUint) -> Result<Excerpt> {
        let first = self.rank(from)?;
        let Some(more) = self.rank(to)?.checked_sub(&first) else {
            return Err(Error::new(Code::Malformed, "The last place comes before the first."));
        };
        let most = FILE_CELLS / (self.puzzle.bowls().candies().len() + 10);
        let Some(more) = more.to_usize().filter(|&more| more < most) else {
            return Ok(Excerpt::TooLong { fits: [digits(from), digits(&(first + most))] });
        };
        let row = |(place, extras): (String, Vec<u64>)| {
            let winner = if self.puzzle.wins_after(&extras) { "first" } else { "second" };
            let cells: Vec<String> = extras.iter().map(u64::to_string).collect();
            [place, cells.join(","), winner.to_owned()].join(",") + "\r\n"
        };
        Ok(Excerpt::Rows { rows: self.numbered(&first)?.take(more + 1).map(row).collect() })
    }

    /// The distributions from `rank` on, each with its place.
    fn numbered(&self, rank: &BigUint) -> Result<impl Iterator<Item = (String, Vec<u64>)>> {
        let places = (1_u32..).map(move |offset| digits(&(rank + offset)));
        Ok(places.zip(self.puzzle.distributions(self.filter, rank)?))
    }

    /// Counts from 0 what the user counts from 1. An empty list still has its first page.
    fn rank(&self, place: &BigUint) -> Result<BigUint> {
        let rank =
            place.checked_sub(&1_u8.into()).filter(|rank| *rank < self.length || rank.is_zero());
        rank.ok_or_else(|| {
            let last = shortened(&grouped(digits(&self.length)));
            Error::new(Code::OverLimit, format!("The places in this list run from 1 to {last}."))
        })
    }
}
