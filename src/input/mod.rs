//! Reads piles and bowls as people type and paste them. It gives one reading, or asks.
//!
//! ```text
//! 1 lex       the text as numbers, words and marks           lexer
//! 2 frame     the question, less its answer and its titles   answer, prose
//! 3 draft     each grammar's readings of the whole question  grammars/
//! 4 choose    the answer, a question or an error             choose
//! ```
//!
//! The other modules are the parts that grammars share.

pub(crate) mod answer;
mod characters;
mod choose;
mod cursor;
mod draft;
mod facts;
mod grammars;
pub(crate) mod lexer;
mod listing;
mod literal;
pub(crate) mod misfit;
pub(crate) mod note;
mod number;
pub(crate) mod numerals;
mod print;
mod prose;
pub(crate) mod run;
mod saved;
pub(crate) mod term;
pub(crate) mod tokens;
pub(crate) mod vocabulary;

pub use answer::{About, Claim};
pub use note::{Note, Part};
pub use number::{parse_big_number, parse_number};
pub use print::print_list;

use self::draft::Values;
use self::grammars::{GAME, Grammar, Input, OTHERS, PUZZLE};
use self::listing::Listing;
use self::tokens::Text;
use crate::error::{Error, Result};
use crate::limits::{BowlTally, PileTally, Tally};
use crate::printed;

/// Solitaire's input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParsedPiles {
    /// Pile sizes in typed order, zeros kept.
    pub piles: Vec<u64>,
    /// What was left out, in the order of the text. A plain list has none.
    pub notes: Vec<Note>,
    #[doc(hidden)]
    pub claims: Vec<Claim>,
}

/// The candy puzzle's input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CandyInput {
    /// The candies in each bowl, from bowl 0.
    pub bowls: Vec<u64>,
    /// The extra candies, if the text gives them.
    pub extra: Option<u64>,
    /// What was left out, in the order of the text. A plain list has none.
    pub notes: Vec<Note>,
    #[doc(hidden)]
    pub claims: Vec<Claim>,
}

/// Reads pile sizes: a list in any usual notation, a column, a table, a printed game, or the
/// puzzle's two lines. `4x5` is five piles of four.
///
/// ```
/// use piles_and_bowls::parse_piles;
///
/// let read = parse_piles("My deal\n5 3")?;
/// assert_eq!(read.piles, [5, 3]);
/// assert_eq!(read.notes[0].to_string(), "Ignored line 1: “My deal”.");
///
/// let question = parse_piles("1,000").unwrap_err();
/// assert_eq!(question.readings()[0].label, "one pile of 1,000");
/// assert_eq!(parse_piles(&question.readings()[0].text)?.piles, [1000]);
/// # Ok::<(), piles_and_bowls::Error>(())
/// ```
///
/// # Errors
///
/// Anything that is not such a list, is past a limit, or has several readings.
pub fn parse_piles(text: &str) -> Result<ParsedPiles> {
    let (Values { list, .. }, notes, claims) = read(text, Field::Piles)?;
    Ok(ParsedPiles { piles: list, notes, claims })
}

/// Reads bowls, and the extra candies if the text gives them, as in `{1, 0, 0} 2`.
///
/// # Errors
///
/// As for [`parse_piles`].
pub fn parse_candy(text: &str) -> Result<CandyInput> {
    candy(text, Field::Bowls)
}

/// The same, for a caller that needs the extras. Readings without them give way to any with them.
pub fn parse_candy_with_extra(text: &str) -> Result<CandyInput> {
    candy(text, Field::BowlsAndExtra)
}

fn candy(text: &str, field: Field) -> Result<CandyInput> {
    let (Values { list, extra }, notes, mut claims) = read(text, field)?;
    claims.retain(|claim| claim.about == About::Answer);
    Ok(CandyInput { bowls: list, extra, notes, claims })
}

fn read(source: &str, field: Field) -> Result<(Values, Vec<Note>, Vec<Claim>)> {
    let text = Text { source, tokens: &lexer::tokens(source)? };
    saved::refuse_results(text, field)?;
    let (question, claims, on_answer) = answer::part(text, field);
    let (body, on_prose) = prose::trim(text, question, field);
    let input = Input { text, field, question, body, listing: Listing::new(text, body, field) };
    let is_game = !field.has_bowls() && printed::is_declared(text);
    let tiers: &[&[Grammar]] = if is_game { &[&[GAME]] } else { &[&[PUZZLE], OTHERS] };
    let (values, own) = choose::choose(&input, tiers, &claims)?;
    Ok((values, note::merged([own, on_prose, on_answer].concat()), claims))
}

/// What a text is meant to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Piles,
    /// Bowls, which the extra candies may follow.
    Bowls,
    /// Bowls for a caller that has no other way to learn the extras.
    BowlsAndExtra,
}

impl Field {
    fn has_bowls(self) -> bool {
        self != Self::Piles
    }

    /// What one entry is called.
    fn noun(self) -> &'static str {
        if self.has_bowls() { BowlTally::NOUN } else { PileTally::NOUN }
    }

    /// The refusal of a text with no entries.
    fn nothing(self) -> Error {
        if self.has_bowls() { BowlTally::nothing() } else { PileTally::nothing() }
    }
}
