//! The two kinds of move, and their notation in links: `e3` eats from bowl 3, and `5-2` carries
//! from bowl 5 to bowl 2.

use std::fmt;
use std::str::FromStr;

use super::bowls::Bowls;
use crate::words::grouped;

/// A move, which may or may not be legal in a given position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The bowl the candies leave.
    pub from: usize,
    /// The bowl they are carried to, or `None` if they are eaten.
    pub to: Option<usize>,
}

impl Move {
    /// How many candies leave the bowl: two to eat, or as many as the bowls they travel.
    pub fn candies(self) -> u64 {
        self.to.map_or(2, |to| self.from.abs_diff(to) as u64)
    }
}

impl Bowls {
    /// The legal moves from one bowl: eating first, then the carries, shortest first.
    pub fn moves_from(&self, from: usize) -> impl Iterator<Item = Move> {
        let held = self.0.get(from).copied().unwrap_or(0);
        let carries = (0..from).rev().step_by(2).map(move |to| Move { from, to: Some(to) });
        let eat = Some(Move { from, to: None }).filter(|eat| eat.candies() <= held);
        eat.into_iter().chain(carries.take_while(move |carry| carry.candies() <= held))
    }

    /// Every legal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.0.len()).flat_map(|from| self.moves_from(from))
    }

    /// Makes a move, or says why the rules forbid it.
    pub fn play(&mut self, step: Move) -> Result<(), String> {
        let Some(&held) = self.0.get(step.from) else {
            return Err(format!("there is no bowl {}", step.from));
        };
        if step.to.is_some_and(|to| to >= step.from) {
            return Err("candies only travel towards bowl 0".into());
        }
        let needed = step.candies();
        if step.to.is_some() && needed.is_multiple_of(2) {
            return Err(format!("a carry goes an odd number of bowls, not {needed}"));
        }
        if held < needed {
            return Err(format!(
                "it takes {needed} and bowl {} holds {}",
                step.from,
                grouped(held)
            ));
        }
        self.apply(step);
        Ok(())
    }

    /// Makes a move known to be legal.
    pub(super) fn apply(&mut self, step: Move) {
        self.0[step.from] -= step.candies();
        if let Some(to) = step.to {
            self.0[to] += step.candies();
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to {
            None => write!(formatter, "e{}", self.from),
            Some(to) => write!(formatter, "{}-{to}", self.from),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || match text.split_once('-') {
            Some((from, to)) => Some(Self { from: from.parse().ok()?, to: Some(to.parse().ok()?) }),
            None => Some(Self { from: text.strip_prefix('e')?.parse().ok()?, to: None }),
        };
        read().ok_or_else(|| "a move is written like e3 or 5-2".into())
    }
}
