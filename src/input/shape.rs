//! Checks that rows fit together as one list.

use super::lexer::refuse;
use super::rows::{Row, terms};
use super::term::Term;
use crate::error::{Code, Error, Result};
use crate::words::{counted, grouped};

/// Checks that a leading `count` is the number of entries in `rows`.
pub(super) fn check_count(source: &str, count: &Term, rows: &[Row], noun: &str) -> Result<()> {
    let promised = count.size.word(source)?;
    let found = terms(rows).try_fold(0_u128, |sum, term| {
        term.repeats(source).map(|repeats| sum.saturating_add(repeats))
    })?;
    if promised == found {
        return Ok(());
    }
    let next = terms(rows).next().map_or(source.len(), |term| term.span().start);
    let (first, rest) = match rows.len() {
        _ if !source[count.span().end..next].contains(['\n', '\r']) => ("number", "the list has"),
        1 => ("line", "the second has"),
        _ => ("line", "the others have"),
    };
    let (promised, found) = (counted(promised, noun), grouped(found));
    let message = format!("The first {first} promises {promised}, but {rest} {found}.");
    Err(Error::new(Code::Malformed, message).at(count.span()))
}

/// Refuses rows that are not one bracketed list, one column, or one list wrapped over lines.
pub(super) fn check_single_list(source: &str, rows: &[Row]) -> Result<()> {
    let [_, later @ ..] = rows else { return Ok(()) };
    let is_wrapped = rows.iter().any(|row| row.terms.len() > 1);
    let is_bracketed = rows.iter().any(|row| row.bracketed);
    if let Some(row) = later.iter().find(|row| is_bracketed || is_wrapped && !row.label.is_empty())
    {
        return Err(match row.terms.len() {
            0 => Error::new(Code::Malformed, "There are empty brackets after the list."),
            _ => refuse(Code::Malformed, source, row.span(), "starts a second list; give just one"),
        });
    }
    let mut lines = rows[..later.len()].iter().filter(|_| is_wrapped);
    match lines.find(|row| !row.is_list() && !row.continues) {
        Some(row) => {
            let fault = "stands alone among longer lines; put the whole list on one line";
            Err(refuse(Code::Malformed, source, row.span(), fault))
        }
        None => Ok(()),
    }
}
