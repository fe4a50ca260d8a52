//! Decides which rows are solitaire's piles.

use super::ambiguity::{Caret, check_grouping, check_points, check_powers};
use super::rows::{self, Row, check_count, check_single_list, terms};
use super::term::expand;
use crate::error::Result;
use crate::limits::PileTally;

/// Reads pile sizes, in typed order and with zeros kept.
///
/// The text may be a list in any usual notation, a column, a row of the turn table, or the puzzle's
/// two lines: a count, then that many sizes. `4x5` is five piles of four.
///
/// # Errors
///
/// Anything that is not such a list, is past a limit, or has two readings, like `1,000` or `10^9`.
pub fn parse_piles(text: &str) -> Result<Vec<u64>> {
    let rows = rows::read(text)?;
    check_powers(text, &rows, Caret::PowerOrRepeat, "pile")?;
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
    let is_numbered = first.label.contains(|c: char| c.is_ascii_digit());
    let Some(count) = first.lone().filter(|_| !is_numbered) else {
        return false;
    };
    match rest {
        // A comma after it may be a spreadsheet's padding, so then the count must fit.
        [second, ..] if second.is_list() => {
            !first.continues || check_count(text, count, rest, "pile").is_ok()
        }
        [_] => !first.continues && count.size.word(text) == Ok(1),
        _ => false,
    }
}
