//! The verdict on a game that a program printed.

use std::ops::Range;

use super::claim::Comparison;
use super::slip::{Row, slip};
use crate::error::{Code, Error, Result};
use crate::input::About;
use crate::printed::rule::next;
use crate::printed::{Fault, Game, Mistake};
use crate::words::{counted, grouped};

#[derive(Debug)]
pub struct Trace {
    pub positions: usize,
    pub wrong: Option<WrongTurn>,
    /// The labelled answers under the game, each against the true one.
    pub answers: Vec<Comparison>,
    /// Says which rows were not taken as positions.
    pub notes: Vec<String>,
}

/// The first position that does not follow from the one before it.
#[derive(Debug)]
pub struct WrongTurn {
    /// Counts the first position as 0.
    pub turn: u64,
    /// Where its numbers stand in the text.
    pub span: Range<usize>,
    /// The position before it, as printed.
    pub before: Row,
    /// What was printed, largest first.
    pub theirs: Row,
    /// What should have been.
    pub right: Row,
    /// The likely cause, as a sentence, if the numbers show one.
    pub slip: Option<String>,
}

impl Trace {
    /// Order and empty piles do not matter. The error says why no verdict can be given.
    pub fn read(text: &str) -> Result<Self> {
        Self::of(Game::read(text)?)
    }

    pub fn of(game: Game) -> Result<Self> {
        let wrong = match &game.fault {
            Some(Fault::Unclear(error)) => return Err(error.clone()),
            Some(Fault::Wrong(mistake)) => Some(WrongTurn::from(mistake)),
            None => None,
        };
        let mut notes = Vec::from_iter(note_on_restated(game.restated));
        notes.extend(game.ignored.iter().map(ToString::to_string));
        let mut answers = Vec::new();
        let last_number = game.last_number.filter(|_| wrong.is_none());
        if last_number.is_some() || !game.claims.is_empty() {
            let orbit = crate::orbit(&game.start)?;
            if let Some((span, number)) = last_number {
                if u64::try_from(number) != Ok(orbit.loop_length) {
                    let message = format!(
                        "The {number} under the game could be a wrong position or a wrong answer: the loop’s length is {}. Give it a label.",
                        grouped(orbit.loop_length)
                    );
                    return Err(Error::new(Code::Malformed, message).at(span));
                }
                notes.push(format!(
                    "Read the {number} under the game as the loop’s length, which is right."
                ));
            }
            // Many programs are asked how many turns they played, and call that their result.
            let turns = game.turns.to_string();
            let claims = game
                .claims
                .iter()
                .filter(|claim| claim.about != About::Answer || claim.digits != turns);
            answers.extend(claims.map(|claim| Comparison::with_orbit(claim, orbit)));
        }
        Ok(Self { positions: game.positions, wrong, answers, notes })
    }

    pub fn has_wrong_answer(&self) -> bool {
        !self.answers.iter().all(Comparison::agrees)
    }
}

impl From<&Mistake> for WrongTurn {
    fn from(mistake: &Mistake) -> Self {
        let Mistake { turn, span, before, theirs, .. } = mistake;
        let right = next(before);
        Self {
            turn: *turn,
            span: span.clone(),
            before: Row::plain(before),
            theirs: Row::against(theirs, &right),
            right: Row::against(&right, theirs),
            slip: slip(mistake),
        }
    }
}

fn note_on_restated(rows: usize) -> Option<String> {
    let verb = if rows == 1 { "shows" } else { "show" };
    let what = format!("{} that {verb} a position again", counted(rows, "row"));
    (rows > 0).then(|| format!("Left out {what}, or halfway through its turn."))
}
