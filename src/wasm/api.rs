//! The public JavaScript API. Everything here is promised to keep working.

use js_sys::BigInt;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{list, whole};
use super::reply::{Note, Reply, Thrown, bigint, read, reply, reply_all};
use crate::limits::{self, BowlTally, PileTally};
use crate::page::number;

/// Pile sizes in typed order, zeros kept.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct ParsedPiles {
    piles: Vec<u64>,
    /// What was left out; empty for a plain list.
    notes: Vec<Note>,
}

/// Reads pile sizes as people type or paste them.
#[wasm_bindgen(js_name = parsePiles)]
pub fn parse_piles(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Reply<ParsedPiles> {
    reply(&read(text, |text| {
        let crate::ParsedPiles { piles, notes, .. } = crate::parse_piles(text)?;
        Ok(ParsedPiles { piles, notes: Note::all(text, &notes) })
    })?)
}

/// The candy puzzle's input.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct ParsedCandy {
    bowls: Vec<u64>,
    /// Undefined when the text gives none.
    extra: Option<u64>,
    /// What was left out; empty for a plain list.
    notes: Vec<Note>,
}

/// Reads bowls, and the extra candies if they follow.
#[wasm_bindgen(js_name = parseCandy)]
pub fn parse_candy(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Reply<ParsedCandy> {
    reply(&read(text, |text| {
        let crate::CandyInput { bowls, extra, notes, .. } = crate::parse_candy(text)?;
        Ok(ParsedCandy { bowls, extra, notes: Note::all(text, &notes) })
    })?)
}

/// How a game of solitaire ends.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Orbit {
    /// The turns played before the first position that will come back.
    tail: u64,
    /// The turns between two visits to that position.
    #[serde(rename = "loop")]
    loop_length: u64,
}

/// The tail and the loop of the solitaire that starts from `piles`.
#[wasm_bindgen]
pub fn orbit(#[wasm_bindgen(unchecked_param_type = "Wholes")] piles: &JsValue) -> Reply<Orbit> {
    let crate::Orbit { tail, loop_length } = crate::orbit(&list::<PileTally>(piles)?)?;
    reply(&Orbit { tail, loop_length })
}

/// `count` piles of each size from `from` to `to`, both included.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Run {
    from: u64,
    to: u64,
    count: u32,
}

/// The piles after `turn` turns, as ascending, maximal runs.
#[wasm_bindgen(js_name = positionAt)]
pub fn position_at(
    #[wasm_bindgen(unchecked_param_type = "Wholes")] piles: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Whole")] turn: &JsValue,
) -> Result<Vec<Ts<Run>>, Thrown> {
    let piles = list::<PileTally>(piles)?;
    let runs = crate::position_at(&piles, whole(turn, limits::TURN, || "turn".into())?)?;
    reply_all(runs.into_iter().map(|crate::Run { from, to, count }| Run {
        from,
        to,
        count: number(count),
    }))
}

/// Whether the first player wins the candy game from `bowls`.
#[wasm_bindgen(js_name = isWinning)]
pub fn is_winning(
    #[wasm_bindgen(unchecked_param_type = "Wholes")] bowls: &JsValue,
) -> Result<bool, Thrown> {
    Ok(crate::is_winning(&list::<BowlTally>(bowls)?)?)
}

/// How many distributions the first player wins.
#[derive(Serialize, Tsify)]
pub struct Count {
    /// `winning` modulo 1,000,000,007: the puzzle's answer.
    modulo: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    winning: BigInt,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    total: BigInt,
}

/// Counts the ways to add `extra` candies to `bowls`, and those that the first player wins.
#[wasm_bindgen(js_name = countWinning)]
pub fn count_winning(
    #[wasm_bindgen(unchecked_param_type = "Wholes")] bowls: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Whole")] extra: &JsValue,
) -> Reply<Count> {
    let bowls = list::<BowlTally>(bowls)?;
    let count = crate::count_winning(&bowls, whole(extra, limits::EXTRA, || "extra".into())?)?;
    let (winning, total) = (bigint(&count.winning), bigint(&count.total));
    reply(&Count { modulo: count.modulo, winning, total })
}

/// What all the positions of a deck do.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Census {
    positions: u32,
    /// The positions that no turn leads to.
    gardens: u32,
    longest_tail: u32,
    /// How many positions lie 0, 1, 2, … turns from their loop.
    distances: Vec<u32>,
    /// From the largest basin to the smallest.
    loops: Vec<Loop>,
}

/// One loop of a deck.
#[derive(Serialize, Tsify)]
pub struct Loop {
    length: u32,
    /// The positions that end in this loop, its own included.
    basin: u32,
    /// How many of those lie 0, 1, 2, … turns from it.
    distances: Vec<u32>,
    /// A 1 for each pile, from the largest down, that has a card more than the staircase; else a 0.
    necklace: String,
}

impl From<crate::Census> for Census {
    fn from(census: crate::Census) -> Self {
        let crate::Census { positions, gardens, longest_tail, distances, loops } = census;
        let loops = loops.into_iter().map(|one| Loop {
            length: one.length,
            basin: one.basin,
            distances: one.distances,
            necklace: one.necklace,
        });
        Self { positions, gardens, longest_tail, distances, loops: loops.collect() }
    }
}

/// Counts every solitaire position of a deck of up to 126 cards.
#[wasm_bindgen]
pub fn census(#[wasm_bindgen(unchecked_param_type = "Whole")] cards: &JsValue) -> Reply<Census> {
    reply(&crate::census(whole(cards, limits::CENSUS, || "cards".into())?)?.into())
}
