//! The Candy bowls tab's class. Every method is given its whole question.

use js_sys::{BigInt, Function};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;

use super::reply::{Reply, bigint, reply};
use crate::candy::count::{Count, Puzzle};
use crate::candy::ranking::Filter;
use crate::error::{Code, Error, Result};
use crate::page::candy::answer::Answer;
use crate::page::candy::graph::Graph;
use crate::page::candy::list::{Excerpt, List, Listing};
use crate::page::candy::overview::Overview;
use crate::page::candy::position::{Choice, Position, Start};

/// Internal to the page; may change in any release.
#[wasm_bindgen]
pub struct InternalCandy {
    /// The last puzzle counted, which is kept so that turning a page does not count it again.
    counted: Option<(Puzzle, Count)>,
}

#[wasm_bindgen]
#[expect(clippy::unused_self, reason = "the worker calls methods only")]
impl InternalCandy {
    /// Nothing here can tell how far along it is, so the page shows only that it is working.
    #[wasm_bindgen(constructor)]
    pub fn new(_on_progress: Function) -> Self {
        Self { counted: None }
    }

    pub fn answer(&mut self, bowls: &[u64], extra: u64) -> Reply<Answer> {
        let (puzzle, count) = self.count(bowls, extra)?;
        reply(&Answer::of(puzzle, count, digits))
    }

    pub fn overview(&mut self, bowls: &[u64], extra: u64) -> Reply<Overview> {
        let (puzzle, count) = self.count(bowls, extra)?;
        reply(&Overview::of(puzzle, count, digits)?)
    }

    /// A page of the list, from the distribution with the number `from`.
    pub fn list(
        &mut self,
        bowls: &[u64],
        extra: u64,
        filter: &str,
        from: &BigInt,
    ) -> Reply<Listing> {
        reply(&self.listed(bowls, extra, filter)?.page(&whole(from))?)
    }

    /// The list from number `from` to number `to`, as a file.
    pub fn excerpt(
        &mut self,
        bowls: &[u64],
        extra: u64,
        filter: &str,
        from: &BigInt,
        to: &BigInt,
    ) -> Reply<Excerpt> {
        reply(&self.listed(bowls, extra, filter)?.excerpt(&whole(from), &whole(to))?)
    }

    /// The position after `moves`, with `extras` (which may be empty) added to the bowls first.
    pub fn position(
        &self,
        bowls: &[u64],
        extras: &[u64],
        #[wasm_bindgen(unchecked_param_type = "Choice[]")] moves: JsValue,
        picked: Option<usize>,
    ) -> Reply<Position> {
        reply(&Position::after(&Start::new(bowls, extras)?, &choices(moves)?, picked)?)
    }

    pub fn graph(
        &self,
        bowls: &[u64],
        extras: &[u64],
        #[wasm_bindgen(unchecked_param_type = "Choice[]")] moves: JsValue,
    ) -> Reply<Graph> {
        reply(&Graph::of(&Start::new(bowls, extras)?, &choices(moves)?)?)
    }

    fn listed(&mut self, bowls: &[u64], extra: u64, filter: &str) -> Result<List<'_>> {
        let filter = match filter {
            "winning" => Filter::Winning,
            "losing" => Filter::Losing,
            _ => Filter::All,
        };
        let (puzzle, count) = self.count(bowls, extra)?;
        Ok(List::new(puzzle, count, filter, digits))
    }

    fn count(&mut self, bowls: &[u64], extra: u64) -> Result<&(Puzzle, Count)> {
        let puzzle = Puzzle::new(bowls, extra)?;
        self.counted.take_if(|(known, _)| *known != puzzle);
        Ok(self.counted.get_or_insert_with(|| {
            let count = puzzle.count();
            (puzzle, count)
        }))
    }
}

fn digits(number: &BigUint) -> String {
    bigint(number).to_string(10).expect("10 is a radix").into()
}

/// A negative number becomes 0, which no distribution has.
fn whole(number: &BigInt) -> BigUint {
    let hexadecimal = String::from(number.to_string(16).expect("16 is a radix"));
    BigUint::parse_bytes(hexadecimal.as_bytes(), 16).unwrap_or_default()
}

fn choices(moves: JsValue) -> Result<Vec<Choice>> {
    let refusal = |_| Error::new(Code::WrongType, "The moves are not a list of { from, to }.");
    serde_wasm_bindgen::from_value(moves).map_err(refusal)
}
