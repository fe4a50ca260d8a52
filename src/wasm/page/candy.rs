//! The Candy bowls tab's class.

use js_sys::Function;
use num_bigint::BigUint;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::candy_list::{Excerpt, List, Listing};
use super::candy_outcomes::Outcomes;
use super::candy_table::{GraphNode, Table, graph};
use crate::candy::binomial::Binomial;
use crate::candy::bowls::Bowls;
use crate::candy::count::{Count, Puzzle};
use crate::candy::ranking::Filter;
use crate::input::{parse_big_number, parse_candy, parse_number, print_list};
use crate::limits;
use crate::wasm::api::ParsedCandy;
use crate::wasm::reply::{Reply, Thrown, bigint, read, reply, reply_all};

/// Decimal digits. A count can have 140,000, which is too slow to work out on the page's thread.
pub(super) fn digits(number: &BigUint) -> String {
    bigint(number).to_string(10).expect("10 is a radix").into()
}

/// Internal to the page: the count, and every number on the way to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Answer {
    /// The bowls, written so that the reader gives them back.
    written: String,
    bowls: Vec<u64>,
    extra: u64,
    candies: u128,
    /// The two terms of the parity, with the extras counted in the first only.
    pairs: u128,
    in_odd_bowls: u128,
    /// Whether the distributions with an even number of extras in odd bowls win.
    even_wins: bool,
    total_choose: [u64; 2],
    surplus_choose: Option<[u64; 2]>,
    total: String,
    surplus: String,
    winning: String,
    modulo: u32,
}

/// Internal to the page; may change in any release.
#[wasm_bindgen]
pub struct InternalCandy {
    solved: Option<(Puzzle, Count)>,
}

#[wasm_bindgen]
impl InternalCandy {
    /// Nothing here can tell how far along it is, so the page shows only that it is working.
    #[wasm_bindgen(constructor)]
    pub fn new(_on_progress: Function) -> Self {
        Self { solved: None }
    }

    #[wasm_bindgen(js_name = readBowls)]
    #[expect(clippy::unused_self, reason = "the worker calls methods only")]
    pub fn read_bowls(&self, text: &JsValue) -> Reply<ParsedCandy> {
        crate::wasm::api::parse_candy(text)
    }

    #[wasm_bindgen(js_name = readExtra)]
    #[expect(clippy::unused_self, reason = "the worker calls methods only")]
    pub fn read_extra(&self, text: &JsValue) -> Result<u64, Thrown> {
        read(text, |text| parse_number(text, limits::EXTRA))
    }

    /// Counts for a puzzle, which the other methods then refer to.
    pub fn open(&mut self, bowls: &[u64], extra: u64) -> Reply<Answer> {
        let puzzle = Puzzle::new(bowls, extra)?;
        let (count, spread) = (puzzle.count(), puzzle.spread());
        let choose = |Binomial { top, bottom }| [top, bottom];
        let answer = Answer {
            written: print_list(bowls),
            bowls: bowls.to_vec(),
            extra,
            candies: puzzle.bowls().total(),
            pairs: puzzle.pairs(),
            in_odd_bowls: puzzle.bowls().in_odd_bowls(),
            even_wins: puzzle.wins_with(0),
            total_choose: choose(spread.total),
            surplus_choose: spread.surplus.map(choose),
            total: digits(&count.total),
            surplus: digits(&spread.surplus_value()),
            winning: digits(&count.winning),
            modulo: count.modulo,
        };
        self.solved = Some((puzzle, count));
        reply(&answer)
    }

    pub fn outcomes(&self) -> Reply<Outcomes> {
        reply(&Outcomes::of(self.puzzle())?)
    }

    /// A page of the list, from the place that `from` gives, counted from 1.
    pub fn list(&self, filter: &str, from: &JsValue) -> Reply<Listing> {
        reply(&self.listed(filter).page(&read(from, parse_big_number)?)?)
    }

    /// The list from place `from` to place `to`, for a file, or as much as a file should hold.
    pub fn excerpt(&self, filter: &str, from: &JsValue, to: &JsValue) -> Reply<Excerpt> {
        let (from, to) = (read(from, parse_big_number)?, read(to, parse_big_number)?);
        reply(&self.listed(filter).excerpt(&from, &to)?)
    }

    /// The game after the distribution `placed` (none if empty) and `moves`, with the legal moves
    /// of the bowl that is `picked`.
    pub fn table(&self, placed: &str, moves: &str, picked: Option<usize>) -> Reply<Table> {
        reply(&Table::new(self.puzzle(), &self.start(placed)?, moves, picked))
    }

    /// Every position the game can reach after `placed`, or nothing if that is too many to draw.
    pub fn graph(&self, placed: &str) -> Result<Vec<Ts<GraphNode>>, Thrown> {
        reply_all(graph(&self.start(placed)?))
    }

    fn listed(&self, filter: &str) -> List<'_> {
        let (puzzle, Count { winning, total, .. }) = self.solved();
        let (filter, length) = match filter {
            "winning" => (Filter::Winning, winning.clone()),
            "losing" => (Filter::Losing, total - winning),
            _ => (Filter::All, total.clone()),
        };
        List { puzzle, filter, length }
    }

    fn start(&self, placed: &str) -> crate::Result<Bowls> {
        let puzzle = self.puzzle();
        if placed.is_empty() {
            return Ok(puzzle.bowls().clone());
        }
        puzzle.bowls().with_extras(&parse_candy(placed)?.bowls, puzzle.extra())
    }

    fn puzzle(&self) -> &Puzzle {
        &self.solved().0
    }

    fn solved(&self) -> &(Puzzle, Count) {
        self.solved.as_ref().expect("the page opens a puzzle first")
    }
}
