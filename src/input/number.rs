//! Reads a field that holds one number. There, `1,000` can only be a thousand.

use num_bigint::BigUint;

use super::listing::{all_runs, title};
use super::literal::Ceiling;
use super::note::Note;
use super::numerals::{one, word};
use super::prose;
use super::tokens::{Text, Token, Tokens};
use super::{Field, lexer};
use crate::error::{Code, Error, Result};
use crate::limits::Limit;

/// Reads one whole number within a limit. It may be grouped, or written like `1e9` or `2x10^9`.
pub fn parse_number(source: &str, limit: Limit) -> Result<u64> {
    let text = Text { source, tokens: &lexer::tokens(source)? };
    let (number, _) = only_number(text)?;
    limit
        .check(word(text, number)?, || text.quoted(number))
        .map_err(|error| error.at(number.span()))
}

/// Reads one whole number of any size that a count of distributions can have.
pub fn parse_big_number(source: &str) -> Result<(BigUint, Vec<Note>)> {
    let text = Text { source, tokens: &lexer::tokens(source)? };
    let (number, notes) = only_number(text)?;
    Ok((one(text, number, Ceiling::BIG)?, notes))
}

fn only_number(text: Text<'_>) -> Result<(&[Token], Vec<Note>)> {
    let (body, mut notes) = prose::trim(text, text.tokens, Field::Piles);
    match all_runs(text, body, Field::Piles, &mut notes)?[..] {
        [run] if !run.numbers.is_empty() && run.index().is_none() => {
            notes.extend(title(text, run.label).filter(|_| run.has_label_above(text)));
            Ok((run.numbers, notes))
        }
        [] => Err(Error::new(Code::Empty, "Enter a number.")),
        _ => Err(text.refuse(Code::Malformed, body, "is not one number")),
    }
}
