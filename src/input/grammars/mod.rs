//! The ways in which people write piles and bowls. Each grammar accounts for the whole question or
//! declines it, and none knows of another.

mod code;
mod column;
mod game;
mod grid;
mod indices;
mod line;
mod names;
mod puzzle;
mod sentence;
mod table;
mod wrapped;

use super::Field;
use super::draft::Outcome;
use super::listing::Listing;
use super::tokens::{Text, Token};
use crate::error::Result;

/// What every grammar is given.
pub struct Input<'a> {
    pub text: Text<'a>,
    pub field: Field,
    /// The text without its expected answer.
    pub question: &'a [Token],
    /// The question without its titles and footers.
    pub body: &'a [Token],
    /// The body as labelled numbers, or why it is not.
    pub listing: Result<Listing<'a>>,
}

pub type Grammar = for<'a> fn(&Input<'a>) -> Outcome<'a>;

/// The puzzles' own input, which no other reading puts in doubt.
pub const PUZZLE: Grammar = puzzle::read;

/// What a text is read as if its first line says "Printed game".
pub const GAME: Grammar = game::read;

/// The rest are equals. Their order only says whose error is shown when none can read the text.
pub const OTHERS: &[Grammar] = &[
    game::read,
    table::read,
    code::read,
    names::read,
    sentence::read,
    line::read,
    column::read,
    wrapped::read,
];
