//! Decides which rows are the candy game's bowls, and which is the number of extras.

use std::ops::Range;

use super::ambiguity::{Caret, ask_if_listed, check_grouping, check_powers, lone_divider};
use super::number::{number_in, without_grouping};
use super::rows::{self, Row, terms};
use super::shape::{check_count, check_single_list};
use super::term::expand;
use crate::error::{Code, Error, Result};
use crate::limits::{self, BowlTally};

/// The candy puzzle's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CandyInput {
    /// The candies in each bowl, from bowl 0.
    pub bowls: Vec<u64>,
    /// The extra candies, if the text gives them.
    pub extra: Option<u64>,
}

/// Reads bowls, and the extra candies if they follow, as in `{1, 0, 0}, 2`. `^` is a power.
///
/// # Errors
///
/// Anything that is not such a list, is past a limit, leaves a bowl blank, or has two readings,
/// like `1,000`.
pub fn parse_candy(text: &str) -> Result<CandyInput> {
    let mut rows = rows::read(text, limits::BOWLS)?;
    let extra = extra_row(text, &rows).map(|index| rows.remove(index));
    if extra.is_none() {
        check_for_extras(text, &rows)?;
    }
    check_powers(text, &rows, Caret::Power, "bowl")?;
    check_grouping(text, &rows, "bowl")?;
    let bowls = match rows.as_slice() {
        [first, rest @ ..] if counts_the_rest(first, rest) => {
            check_count(text, &first.terms[0], rest, "bowl")?;
            rest
        }
        all => all,
    };
    check_single_list(text, bowls)?;
    let blank = bowls.iter().find_map(|row| row.blank.clone());
    if let Some(blank) = blank.or_else(|| blank_in_column(text, bowls)) {
        let message = "A bowl was left blank, which would shift the later ones. \
                       Write 0 for an empty bowl.";
        return Err(Error::new(Code::Malformed, message).at(blank));
    }
    Ok(CandyInput {
        bowls: expand::<BowlTally>(text, terms(bowls))?,
        extra: extra.map(|row| number_in(text, row.span(), limits::EXTRA)).transpose()?,
    })
}

/// The row labelled as the extras, or else the one that follows the list of bowls.
fn extra_row(text: &str, rows: &[Row]) -> Option<usize> {
    let is_labelled = |row: &Row| !row.terms.is_empty() && row.is_called(&["e", "extra", "extras"]);
    rows.iter().position(is_labelled).or_else(|| {
        let [.., before, last] = rows else { return None };
        let written = &text[last.span()];
        let is_number =
            !last.is_list() || written.contains(',') && without_grouping(written).is_some();
        let follows_brackets = before.bracketed && !last.bracketed;
        let follows_line = before.is_list() && !before.continues && is_number;
        ((follows_brackets || follows_line) && !last.is_count()).then(|| rows.len() - 1)
    })
}

/// Asks about two other ways to write the extras: `1 0 0 | 2`, and `3 2` on a line above `1 0 0`.
fn check_for_extras(text: &str, rows: &[Row]) -> Result<()> {
    let (odd, meaning, bowls, extra) = match rows {
        [row] if lone_divider(text, rows).is_some_and(|index| index + 2 == row.terms.len()) => {
            let [.., last_bowl, extra] = row.terms.as_slice() else { return Ok(()) };
            (extra.span(), "the extra candies", row.span().start..last_bowl.span().end, extra)
        }
        [head @ Row { bracketed: false, continues: false, .. }, list] => {
            let [count, extra] = head.terms.as_slice() else { return Ok(()) };
            if check_count(text, count, &rows[1..], "bowl").is_err() {
                return Ok(());
            }
            (head.span(), "the numbers of bowls and extras", list.span(), extra)
        }
        _ => return Ok(()),
    };
    let rewritten = format!("{{{}}} {}", &text[bowls], &text[extra.span()]);
    Err(ask_if_listed(text, rows, odd, meaning, rewritten, "bowl"))
}

/// Whether a lone first number is the length of the list, as judges write arrays.
fn counts_the_rest(first: &Row, rest: &[Row]) -> bool {
    !first.is_list() && !first.continues && rest.first().is_some_and(Row::is_list)
}

/// The first extra line break in a column whose entries are otherwise closer together.
fn blank_in_column(text: &str, rows: &[Row]) -> Option<Range<usize>> {
    let is_column = rows.iter().all(|row| !row.is_list());
    let gaps =
        rows.windows(2).filter(|_| is_column).map(|two| two[0].span().end..two[1].span().start);
    let breaks = |gap: &Range<usize>| text[gap.clone()].matches('\n').count();
    let usual = gaps.clone().map(|gap| breaks(&gap)).min().filter(|&usual| usual > 0)?;
    gaps.into_iter().find(|gap| breaks(gap) > usual)
}
