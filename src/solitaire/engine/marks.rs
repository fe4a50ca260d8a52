//! A position as dated marks, and the way back to piles.
//!
//! With c piles at turn t, the number of piles of size j is
//!
//! ```text
//! (1 if j ≤ c, else 0) − (gaps due at t + j) + (spares due at t + j)
//! ```

use crate::solitaire::position::{Position, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Kind {
    /// A size that the staircase has and the position lacks.
    Gap,
    /// A pile that the position has over the staircase.
    Spare,
}

impl Kind {
    /// What a mark does to the number of piles when it comes due.
    pub(super) fn sign(self) -> i64 {
        match self {
            Self::Gap => 1,
            Self::Spare => -1,
        }
    }

    /// The turns until a mark is due again, if it comes due when there are so many `piles`.
    pub(super) fn wait(self, piles: u64) -> u64 {
        piles + u64::from(self == Self::Gap)
    }
}

/// Marks are ordered by date, and gaps come before the spares of the same date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) struct Mark {
    pub(super) due: u64,
    pub(super) kind: Kind,
}

impl Mark {
    /// Whether these are a gap and a spare that are due together.
    pub(super) fn cancels(self, other: Self) -> bool {
        self.due == other.due && self.kind != other.kind
    }
}

/// The work done since turn 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    /// Marks handled in laps and jumps or formed into trains, which is where the time goes.
    pub marks: u64,
    /// Jumps that skipped laps.
    pub jumps: u64,
    /// Trains played.
    pub trains: u64,
}

/// A game at one turn.
#[derive(Clone, Debug)]
pub struct Marks {
    /// Every mark is due later than this.
    pub(super) turn: u64,
    /// The number of piles, c.
    pub(super) piles: u64,
    /// The marks that take part in laps, earliest first. Marks of one date are of one kind.
    pub(super) circling: Vec<Mark>,
    /// The dates of the spares due after every circling mark, latest first. Gaps and spares are
    /// equal in number, so this is also how many more gaps than spares are circling.
    pub(super) waiting: Vec<u64>,
    pub(super) effort: Effort,
}

impl Marks {
    /// Turn 0: the whole staircase is missing and every pile is over, less whatever cancels.
    pub fn new(sizes: &[u64]) -> Self {
        let mut waiting: Vec<u64> = sizes.iter().copied().filter(|&size| size > 0).collect();
        waiting.sort_unstable_by(|a, b| b.cmp(a));
        let piles = waiting.len() as u64;
        let circling = (1..=piles).map(|due| Mark { due, kind: Kind::Gap }).collect();
        let mut marks = Self { turn: 0, piles, circling, waiting, effort: Effort::default() };
        marks.tidy();
        marks
    }

    /// The number of turns played.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// How many marks are left. This never rises.
    pub fn remaining(&self) -> usize {
        self.circling.len() + self.waiting.len()
    }

    /// The work it took to get here.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The piles at this turn.
    pub fn position(&self) -> Position {
        let marks: Vec<Mark> = self.all().collect();
        let mut position = Position::default();
        let mut from = 1;
        for together in marks.chunk_by(|a, b| a.due == b.due) {
            let size = together[0].due - self.turn;
            position.push(Run { from, to: self.piles.min(size - 1), count: 1 });
            let missing: i64 = together.iter().map(|mark| mark.kind.sign()).sum();
            let count = u64::from(size <= self.piles).wrapping_add_signed(-missing);
            position.push(Run { from: size, to: size, count });
            from = size + 1;
        }
        position.push(Run { from, to: self.piles, count: 1 });
        position
    }

    /// Circling and waiting marks, earliest first.
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = Mark> {
        let waiting = self.waiting.iter().rev().map(|&due| Mark { due, kind: Kind::Spare });
        self.circling.iter().copied().chain(waiting)
    }

    /// Restores the fields' rules after marks got new dates.
    pub(super) fn tidy(&mut self) {
        let latest = self.circling.iter().map(|mark| mark.due).max().unwrap_or(0);
        while let Some(due) = self.waiting.pop_if(|due| *due <= latest) {
            self.circling.push(Mark { due, kind: Kind::Spare });
        }
        // The dates are nearly in order, which the stable sort turns to account.
        self.circling.sort_by_key(|mark| mark.due);

        let first = self.circling.windows(2).position(|pair| pair[0].cancels(pair[1]));
        let Some(first) = first else { return };
        let mut kept = first;
        for index in first..self.circling.len() {
            let mark = self.circling[index];
            match self.circling[..kept].last() {
                Some(last) if last.cancels(mark) => kept -= 1,
                _ => {
                    self.circling[kept] = mark;
                    kept += 1;
                }
            }
        }
        self.circling.truncate(kept);
    }

    /// The last turn, up to `until`, before a waiting spare comes due.
    pub(super) fn ceiling(&self, until: u64) -> u64 {
        self.waiting.last().map_or(until, |&due| until.min(due - 1))
    }

    /// Lets the quiet turns pass: up to the eve of the next due date, or to `until`.
    pub(super) fn idle(&mut self, until: u64) {
        self.turn = self.circling.first().map_or(until, |next| until.min(next.due - 1));
    }
}
