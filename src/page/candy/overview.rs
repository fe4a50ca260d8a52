//! All that the tab first shows of a puzzle. It is one reply, since each reply may have to wait for
//! the page to paint a frame.

use serde::Serialize;
use tsify::Tsify;

use super::Digits;
use super::answer::Answer;
use super::list::{List, Listing};
use super::outcomes::Outcomes;
use crate::candy::count::{Count, Puzzle};
use crate::candy::ranking::Filter;
use crate::error::Result;

/// Internal to the page: a puzzle's answer, its pictures and the top of its list.
#[derive(Serialize, Tsify)]
pub struct Overview {
    pub answer: Answer,
    pub outcomes: Outcomes,
    /// The first page of all the distributions.
    pub listing: Listing,
}

impl Overview {
    pub fn of(puzzle: &Puzzle, count: &Count, digits: Digits) -> Result<Self> {
        Ok(Self {
            answer: Answer::of(puzzle, count, digits),
            outcomes: Outcomes::of(puzzle, digits)?,
            listing: List::new(puzzle, count, Filter::All, digits).page(&1_u8.into())?,
        })
    }
}
