//! Compares an answer that was pasted with a question with the true one.

use std::fmt;

use crate::input::{About, Claim};
use crate::words::shortened;
use crate::{Count, Orbit};

/// Its `Display` is a sentence that says whether they agree.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub claim: Claim,
    /// What the true answer is called.
    name: &'static str,
    truth: String,
}

impl Comparison {
    pub fn with_orbit(claim: &Claim, orbit: Orbit) -> Self {
        let (name, truth) = match claim.about {
            About::Tail => ("the tail", orbit.tail),
            About::Loop | About::Answer => ("the loop’s length", orbit.loop_length),
        };
        Self { claim: claim.clone(), name, truth: truth.to_string() }
    }

    /// The exact count is as right as the puzzle's remainder of it.
    pub fn with_count(claim: &Claim, count: &Count) -> Self {
        let (exact, modulo) = (count.winning.to_string(), count.modulo.to_string());
        let (name, truth) = if claim.digits == exact && exact != modulo {
            ("the exact count", exact)
        } else {
            ("the puzzle’s answer", modulo)
        };
        Self { claim: claim.clone(), name, truth }
    }

    pub fn agrees(&self) -> bool {
        self.claim.digits == self.truth
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.claim.about == About::Tail { "tail" } else { "answer" };
        let (name, truth, claimed) =
            (self.name, shortened(&self.truth), shortened(&self.claim.digits));
        if self.agrees() {
            write!(formatter, "The expected {noun} agrees: {name} is {truth}.")
        } else {
            write!(
                formatter,
                "The expected {noun} does not agree: {name} is {truth}, not {claimed}."
            )
        }
    }
}
