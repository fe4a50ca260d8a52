//! One turn of solitaire, cut down to what a screen can show.

use serde::Serialize;
use tsify::Tsify;

use crate::solitaire::game::Game;
use crate::solitaire::position::Position;
use crate::solitaire::table::MOST_LISTED_PILES;

const PROFILE_POINTS: u64 = 400;
const MOST_TOWERS: u64 = 100;
const MOST_BEADS: u64 = 360;

/// Internal to the page: the position at one turn.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Snapshot {
    turn: u64,
    /// The first turn with this position.
    first_visit: u64,
    piles: u64,
    largest: u64,
    /// The energy above its minimum.
    excess: u128,
    /// Every pile, largest first, unless there are too many.
    sizes: Option<Vec<u64>>,
    /// The sizes of evenly spaced piles, from the largest to the smallest.
    profile: Vec<f64>,
    /// How many piles dwarf the staircase, and a profile of those.
    towers: u64,
    tower_profile: Vec<f64>,
    /// The rim from its top, in equal stretches: the share of each that holds cards.
    beads: Vec<f64>,
}

impl Snapshot {
    pub fn at(game: &mut Game, turn: u64) -> Self {
        let (position, deck) = (game.position_at(turn), game.deck());
        let piles = position.pile_count();
        let towers = position.taller_than(deck.rim.max(piles) * 5 / 4);
        let profile = |piles, points| {
            position.profile(piles, points).into_iter().map(|size| size as f64).collect()
        };
        Self {
            turn,
            first_visit: game.first_visit(turn),
            piles,
            largest: position.sizes().next().unwrap_or(0),
            excess: position.energy() - deck.least_energy(),
            sizes: (piles <= MOST_LISTED_PILES).then(|| position.sizes().collect()),
            profile: profile(piles, PROFILE_POINTS),
            towers,
            tower_profile: profile(towers, MOST_TOWERS),
            beads: beads(&position, deck.rim),
        }
    }
}

fn beads(position: &Position, rim: u64) -> Vec<f64> {
    let filled = position.on_diagonal(rim);
    let stretches = rim.min(MOST_BEADS);
    let share = |index: u64| {
        let (start, end) = (index * rim / stretches, (index + 1) * rim / stretches);
        let rest = &filled[filled.partition_point(|range| range.end <= start)..];
        let inside = rest.iter().take_while(|range| range.start < end);
        let cards: u64 = inside.map(|range| range.end.min(end) - range.start.max(start)).sum();
        cards as f64 / (end - start) as f64
    };
    (0..stretches).map(share).collect()
}

/// Internal to the page: one point of the chart.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Sample {
    turn: u64,
    piles: f64,
    excess: f64,
}

impl Sample {
    pub fn at(game: &mut Game, turn: u64) -> Self {
        let position = game.position_at(turn);
        let excess = position.energy() - game.deck().least_energy();
        Self { turn, piles: position.pile_count() as f64, excess: excess as f64 }
    }
}
