//! A solved game that can be read at any turn without being solved again.

use std::collections::VecDeque;

use super::deck::Deck;
use super::engine::{Effort, Marks};
use super::position::Position;
use crate::error::Result;
use crate::limits::{self, PileTally, Tally};

/// How a game of solitaire ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orbit {
    /// The turns played before the first position that will come back.
    pub tail: u64,
    /// The turns between two visits to that position.
    pub loop_length: u64,
}

/// Checkpoints are thinned to stay below this, which bounds memory by a multiple of the piles.
const MOST_CHECKPOINTS: usize = 64;
/// Enough recent turns for a stage, a table and a chart to each carry on from where they were.
const MOST_RECENT: usize = 8;

/// A start, its orbit, and states saved along the way.
#[derive(Debug)]
pub struct Game {
    start: Vec<u64>,
    deck: Deck,
    orbit: Orbit,
    /// From turn 0 to the start of the loop, about equal amounts of work apart.
    checkpoints: Vec<Marks>,
    recent: VecDeque<Marks>,
}

impl Game {
    /// Solves the game, telling `progress` the share of marks cancelled so far, from 0 to 1.
    pub fn solve(start: &[u64], mut progress: impl FnMut(f64)) -> Result<Self> {
        PileTally::check(start)?;
        let deck = Deck::new(start.iter().sum());
        let mut marks = Marks::new(start);
        let at_first = marks.remaining() as f64;
        let mut checkpoints = vec![marks.clone()];
        let mut spacing = 1 << 12;

        let mut ahead = marks.clone();
        while !ahead.is_on_loop(deck) {
            marks.clone_from(&ahead);
            if marks.effort().marks >= spacing * checkpoints.len() as u64 {
                checkpoints.push(marks.clone());
            }
            if checkpoints.len() == MOST_CHECKPOINTS {
                checkpoints = checkpoints.into_iter().step_by(2).collect();
                spacing *= 2;
            }
            progress(1.0 - marks.remaining() as f64 / at_first);
            ahead.stride(limits::TURN.most);
        }
        marks.advance_to_loop(deck, ahead.turn());

        let orbit = Orbit { tail: marks.turn(), loop_length: marks.loop_length(deck) };
        checkpoints.push(marks);
        Ok(Self { start: start.to_vec(), deck, orbit, checkpoints, recent: VecDeque::new() })
    }

    /// The piles as they were given, zeros and all.
    pub fn start(&self) -> &[u64] {
        &self.start
    }

    /// The cards in play.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The tail and the loop.
    pub fn orbit(&self) -> Orbit {
        self.orbit
    }

    /// The work it took to reach the loop.
    pub fn effort(&self) -> Effort {
        self.checkpoints.last().map(Marks::effort).unwrap_or_default()
    }

    /// The first turn with the same position as `turn`.
    pub fn first_visit(&self, turn: u64) -> u64 {
        let Orbit { tail, loop_length } = self.orbit;
        turn.checked_sub(tail).map_or(turn, |beyond| tail + beyond % loop_length)
    }

    /// The position at any turn, played from the nearest saved state before it.
    pub fn position_at(&mut self, turn: u64) -> Position {
        let turn = self.first_visit(turn);
        let saved = self.checkpoints.iter().chain(&self.recent);
        let nearest = saved.filter(|marks| marks.turn() <= turn).max_by_key(|marks| marks.turn());
        let mut marks = nearest.expect("turn 0 is a checkpoint").clone();
        marks.advance_to(turn);
        let position = marks.position();
        self.recent.truncate(MOST_RECENT - 1);
        self.recent.push_front(marks);
        position
    }
}
