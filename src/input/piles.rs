//! Decides which rows are solitaire's piles.

use super::ambiguity::{
    Caret, ask_if_listed, check_grouping, check_points, check_powers, lone_divider,
};
use super::rows::{self, Row, terms};
use super::shape::{check_count, check_single_list};
use super::term::expand;
use crate::error::Result;
use crate::limits::{PileTally, Tally};

/// Reads pile sizes, in typed order and with zeros kept.
///
/// The text may be a list in any usual notation, a column, a row of the turn table, or the puzzle's
/// two lines: a count, then that many sizes. `4x5` is five piles of four.
///
/// # Errors
///
/// Anything that is not such a list, is past a limit, or has two readings, like `1,000` or `10^9`.
pub fn parse_piles(text: &str) -> Result<Vec<u64>> {
    let rows = rows::read(text, PileTally::LENGTH)?;
    check_powers(text, &rows, Caret::PowerOrRepeat, "pile")?;
    if lone_divider(text, &rows) == Some(0) {
        let (row, meaning) = (&rows[0], "a count or a turn number");
        let rest = text[row.terms[1].span().start..row.span().end].to_owned();
        return Err(ask_if_listed(text, &rows, row.terms[0].span(), meaning, rest, "pile"));
    }
    let piles = match rows.as_slice() {
        [first, rest @ ..] if has_count(text, first, rest) => {
            if let Err(mismatch) = check_count(text, &first.terms[0], rest, "pile") {
                // Grouped digits may be why the count is off.
                check_grouping(text, rest, "pile")?;
                return Err(mismatch);
            }
            check_points(text, rest, "pile")?;
            rest
        }
        all => {
            check_grouping(text, all, "pile")?;
            all
        }
    };
    check_single_list(text, piles)?;
    expand::<PileTally>(text, terms(piles))
}

/// Whether the first row counts the others, as in the puzzle, or is the top of a column.
fn has_count(text: &str, first: &Row, rest: &[Row]) -> bool {
    let Some(count) = first.lone() else { return false };
    match rest {
        // A comma after it may be a spreadsheet's padding, so then the count must fit.
        [second, ..] if second.is_list() => {
            !first.continues || check_count(text, count, rest, "pile").is_ok()
        }
        [second] => {
            let may_count = first.is_count() || second.label.is_empty() && !first.continues;
            may_count && count.size.word(text) == Ok(1)
        }
        _ => false,
    }
}
