//! The Solitaire tab's class.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::snapshot::{Sample, Snapshot};
use crate::input::{parse_number, parse_piles, print_list};
use crate::limits;
use crate::solitaire::deck::Deck;
use crate::solitaire::game::Game;
use crate::solitaire::table::{self, Order, Room};
use crate::wasm::browser::paced;
use crate::wasm::reply::{Reply, Thrown, read, reply, reply_all};

/// About how large a saved table may be.
const FILE_BYTES: usize = 8 << 20;

/// Internal to the page: a solved game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Solution {
    /// The start, written so that the reader gives it back.
    written: String,
    cards: u64,
    /// The empty piles that were typed.
    empty: u64,
    tail: u64,
    #[serde(rename = "loop")]
    loop_length: u64,
    /// The outermost diagonal of the loop, and the cards on it.
    rim: u64,
    on_rim: u64,
    last_turn: u64,
    /// Whether the atlas has a map of this deck.
    is_mapped: bool,
    start: Snapshot,
}

/// Internal to the page: a row of the turn table.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct TurnRow {
    turn: u64,
    text: String,
    as_runs: bool,
}

impl TurnRow {
    fn at(game: &mut Game, turn: u64, sorted: bool, room: Room) -> Self {
        let order = if sorted { Order::Sorted } else { Order::Puzzle };
        let table::Row { text, as_runs } = table::row(game, turn, order, room);
        Self { turn, text, as_runs }
    }
}

/// Internal to the page; may change in any release.
#[wasm_bindgen]
pub struct InternalSolitaire {
    on_progress: Function,
    game: Option<Game>,
}

#[wasm_bindgen]
impl InternalSolitaire {
    #[wasm_bindgen(constructor)]
    pub fn new(on_progress: Function) -> Self {
        Self { on_progress, game: None }
    }

    /// Reads and solves a start, which the other methods then refer to.
    pub fn open(&mut self, text: &JsValue) -> Reply<Solution> {
        let piles = read(text, parse_piles)?;
        let game = self.game.insert(Game::solve(&piles, paced(&self.on_progress))?);
        let (deck, orbit) = (game.deck(), game.orbit());
        reply(&Solution {
            written: print_list(&piles),
            cards: deck.cards,
            empty: piles.iter().map(|&size| u64::from(size == 0)).sum(),
            tail: orbit.tail,
            loop_length: orbit.loop_length,
            rim: deck.rim,
            on_rim: deck.on_rim(),
            last_turn: limits::TURN.most,
            is_mapped: deck.cards <= limits::MAPPED_CARDS,
            start: Snapshot::at(game, 0),
        })
    }

    pub fn snapshots(&mut self, turns: &[u64]) -> Result<Vec<Ts<Snapshot>>, Thrown> {
        reply_all(turns.iter().map(|&turn| Snapshot::at(self.game(), turn)))
    }

    pub fn samples(&mut self, turns: &[u64]) -> Result<Vec<Ts<Sample>>, Thrown> {
        reply_all(turns.iter().map(|&turn| Sample::at(self.game(), turn)))
    }

    /// The table's rows from turn `first` through turn `last`, for the screen.
    pub fn rows(
        &mut self,
        first: u64,
        last: u64,
        sorted: bool,
    ) -> Result<Vec<Ts<TurnRow>>, Thrown> {
        reply_all((first..=last).map(|turn| TurnRow::at(self.game(), turn, sorted, Room::SCREEN)))
    }

    /// The same rows in full, for a file. They stop short of `last` if the file would be too large.
    #[wasm_bindgen(js_name = wholeRows)]
    pub fn whole_rows(
        &mut self,
        first: u64,
        last: u64,
        sorted: bool,
    ) -> Result<Vec<Ts<TurnRow>>, Thrown> {
        let game = self.game();
        // However short its text, a row takes work for each starting pile.
        let overhead = 100 + game.start().len();
        let mut spent = 0;
        let rows = (first..=last).map(|turn| TurnRow::at(game, turn, sorted, Room::FILE));
        reply_all(rows.take_while(|row| {
            let has_room = spent < FILE_BYTES;
            spent += overhead + row.text.len();
            has_room
        }))
    }

    #[wasm_bindgen(js_name = readTurn)]
    #[expect(clippy::unused_self, reason = "the worker calls methods only")]
    pub fn read_turn(&self, text: &JsValue) -> Result<u64, Thrown> {
        read(text, |text| parse_number(text, limits::TURN))
    }

    /// A random start, as text, with the number of cards that `cards` gives.
    #[expect(clippy::unused_self, reason = "the worker calls methods only")]
    pub fn deal(&self, cards: &JsValue, seed: u32) -> Result<String, Thrown> {
        let cards = read(cards, |text| parse_number(text, limits::CARDS))?;
        Ok(print_list(&Deck::new(cards).deal(seed.into())))
    }

    fn game(&mut self) -> &mut Game {
        self.game.as_mut().expect("the page opens a game first")
    }
}
