//! The table of decks, which the page and the command share.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::census::Census;
use super::formulas::{Partitions, conjectured_tail, loops_by_length};
use crate::error::{Code, Error, Result};
use crate::input::parse_number;
use crate::limits;
use crate::solitaire::deck::Deck;
use crate::words::grouped;

/// The first line of the table's CSV.
pub const CSV_HEADER: &str = "cards,positions,loops,gardens,longest_tail,\
    conjectured_longest_tail,largest_basin,loop_lengths,stands_still";

/// What may stand between the first deck and the last. Longer marks come before those they contain.
const RANGE_MARKS: [&str; 7] = ["..=", "...", "..", "…", "to", "–", "-"];

/// Reads one deck, as `52`, or a run of them with both ends included, as `1..40` or `1 to 40`.
pub fn parse_decks(text: &str) -> Result<RangeInclusive<u64>> {
    let lower = text.trim().to_lowercase();
    let ends = RANGE_MARKS.iter().find_map(|mark| lower.split_once(mark));
    let (first, last) = match ends {
        Some(("", _)) if lower.starts_with('-') => (text, text),
        Some(("", _) | (_, "")) => {
            return Err(Error::new(Code::Malformed, "Give both ends of the range, as in 1..40."));
        }
        ends => ends.unwrap_or((text, text)),
    };
    // A span or a reading would be of one end alone, and so would not fit the whole text.
    let read = |end| {
        parse_number(end, limits::TABLED)
            .map_err(|error| Error::new(error.code(), error.to_string()))
    };
    let decks = read(first)?..=read(last)?;
    if decks.is_empty() {
        let [first, last] = [*decks.end(), *decks.start()].map(grouped);
        let message = format!("Put the smaller deck first, as in {first}..{last}.");
        return Err(Error::new(Code::Malformed, message));
    }
    Ok(decks)
}

/// The columns that come from formulas.
#[derive(Clone, Debug)]
pub struct Row {
    /// The size of the deck.
    pub cards: u64,
    /// The ways to divide it into piles.
    pub positions: BigUint,
    /// The positions that no turn leads to.
    pub gardens: BigUint,
    /// Each length of loop, longest first, with the number of loops that have it.
    pub lengths: Vec<(u64, BigUint)>,
    /// The longest tail according to Griggs and Ho, which is not proved.
    pub conjectured_tail: Option<u64>,
}

/// The columns that only a census can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted {
    /// The most turns that any position takes to reach its loop.
    pub longest_tail: u32,
    /// The most positions that end in one loop.
    pub largest_basin: u32,
}

impl From<&Census> for Counted {
    fn from(census: &Census) -> Self {
        Self { longest_tail: census.longest_tail, largest_basin: census.loops[0].basin }
    }
}

/// A row for each of some decks from [`parse_decks`].
pub fn rows(decks: RangeInclusive<u64>) -> impl Iterator<Item = Row> {
    let partitions = Partitions::up_to(*decks.end());
    decks.map(move |cards| Row {
        cards,
        positions: partitions.positions(cards).clone(),
        gardens: partitions.gardens(cards),
        lengths: loops_by_length(Deck::new(cards)),
        conjectured_tail: conjectured_tail(Deck::new(cards)),
    })
}

impl Row {
    /// The number of loops.
    pub fn loops(&self) -> BigUint {
        self.lengths.iter().map(|(_, count)| count).sum()
    }

    /// Whether every game ends in one position that a turn does not change.
    pub fn stands_still(&self) -> bool {
        self.lengths[0].0 == 1
    }

    /// Whether the deck is small enough for a census.
    pub fn is_countable(&self) -> bool {
        self.cards <= limits::CENSUS.most
    }

    /// A line to go under [`CSV_HEADER`]. In its lengths, `6x3 2x1` is three loops of 6 and one of 2.
    pub fn csv(&self, counted: Option<Counted>) -> String {
        let cell = |value: Option<u64>| value.map(|value| value.to_string()).unwrap_or_default();
        let lengths: Vec<String> =
            self.lengths.iter().map(|(length, count)| format!("{length}x{count}")).collect();
        let cells = [
            self.cards.to_string(),
            self.positions.to_string(),
            self.loops().to_string(),
            self.gardens.to_string(),
            cell(counted.map(|counted| counted.longest_tail.into())),
            cell(self.conjectured_tail),
            cell(counted.map(|counted| counted.largest_basin.into())),
            lengths.join(" "),
            if self.stands_still() { "yes" } else { "no" }.into(),
        ];
        cells.join(",")
    }
}
