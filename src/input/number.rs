//! Reads a field that holds one number. There, `1,000` can only be a thousand.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::lexer::{plain, refuse};
use super::literal::Ceiling;
use super::rows::{self, terms};
use crate::error::{Code, Error, Result};
use crate::limits::{self, Limit};
use crate::words::quoted;

/// More digits than the number of distributions can have.
const BIG: Ceiling = Ceiling(150_000);

/// Reads one whole number within a limit. It may be grouped, or written like `1e9` or `2x10^9`.
pub fn parse_number(text: &str, limit: Limit) -> Result<u64> {
    number_in(text, 0..text.len(), limit)
}

/// Reads one whole number of any size that a count of distributions can have.
pub fn parse_big_number(text: &str) -> Result<BigUint> {
    value(text, BIG)
}

/// Reads the number in part of a text. Errors point at that whole part.
pub(super) fn number_in(source: &str, span: Range<usize>, limit: Limit) -> Result<u64> {
    let text = &source[span.clone()];
    let checked = value(text, Ceiling::WORD).and_then(|value| {
        limit.check(value.to_u128().unwrap_or(u128::MAX), || quoted(text.trim()))
    });
    checked.map_err(|error| error.at(span))
}

fn value(text: &str, ceiling: Ceiling) -> Result<BigUint> {
    let ungrouped = without_grouping(text);
    let source = ungrouped.as_deref().unwrap_or(text);
    let rows = rows::read(source, limits::LISTED_PILES)?;
    let mut terms = terms(&rows);
    let term = terms.next().ok_or_else(|| Error::new(Code::Empty, "Enter a number."))?;
    if terms.next().is_some() {
        return Err(refuse(Code::Malformed, text, 0..text.len(), "is more than one number"));
    }
    let size = term.size.value(source, ceiling)?;
    match &term.count {
        Some(factor) => Ok(size * factor.value(source, ceiling)?),
        None => Ok(size),
    }
}

/// The digits alone, if the text is digits grouped by one kind of mark.
pub(super) fn without_grouping(text: &str) -> Option<String> {
    let text = plain(text.trim());
    let mark = text.chars().find(|c| !c.is_ascii_digit())?;
    let groups: Vec<&str> = text.split(mark).collect();
    let (head, rest) = groups.split_first()?;
    let (last, middle) = rest.split_last()?;
    let is_grouped = (matches!(mark, ',' | '.') || mark.is_whitespace() && !mark.is_control())
        && (1..=3).contains(&head.len())
        && !head.starts_with('0')
        && middle.iter().all(|group| group.len() == 3 || group.len() == 2 && mark == ',')
        && last.len() == 3;
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
