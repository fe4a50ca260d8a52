//! Cuts lines into the columns of a table.

use crate::error::{Code, Result};
use crate::input::listing::are_headings;
use crate::input::run::{has_data, runs};
use crate::input::tokens::Kind::{self, Bar, Close, Comma, Number, Open, Semicolon, Tab, Word};
use crate::input::tokens::{Text, Token, Tokens};
use crate::input::vocabulary::Sense;

type Cells<'a> = Vec<&'a [Token]>;

pub struct Column<'a> {
    /// Blank if the table has none.
    pub heading: &'a [Token],
    pub cells: Cells<'a>,
}

/// The columns of a table with headings above it or beside it, or of bare pairs of numbers. Other
/// lines have none.
pub fn columns<'a>(text: Text<'a>, lines: &[&'a [Token]]) -> Result<Vec<Column<'a>>> {
    let [top, below @ ..] = lines else { return Ok(Vec::new()) };
    let Some(second) = below.first() else { return Ok(Vec::new()) };
    let divider = divider_of(top);
    let mut headings = headings(text, top, divider);
    let width = cells(second, divider).len();
    // pandas and R leave a gap above the column of indices.
    if divider.is_none()
        && headings.len() + 1 == width
        && below.len() > 1
        && text.source[..top.span().start].ends_with([' ', '#'])
    {
        headings.insert(0, &top[..0]);
    }
    let are_words = headings.iter().all(|heading| numbers_in(text, heading).is_none())
        || text.written(top).trim_start_matches(',') == "0";
    let is_cut = divider.is_some()
        || below.len() > 1
        || headings.iter().all(|one| one.says_any(Sense::heads_column));
    if headings.len() > 1 && are_words && is_cut && (headings.len() == width || are_headings(top)) {
        return under(text, &headings, below, divider);
    }

    if matches!(top[0].kind, Word(Sense::Item | Sense::Index))
        && below.iter().any(|line| line[0].means(Sense::holds_entries))
    {
        let beside = lines.iter().map(|line| cells(line, divider)).collect::<Vec<_>>();
        let is_table = beside.iter().all(|line| line.len() == width && line[0].has_word());
        let column = |line: Cells<'a>| Column { heading: line[0], cells: line[1..].to_vec() };
        return Ok(if is_table { beside.into_iter().map(column).collect() } else { Vec::new() });
    }

    let rows = if has_data(text, top) { lines } else { below };
    let divider = divider_of(rows[0]);
    let is_pair = |line: &&[Token]| matches!(cells(line, divider)[..], [[a], [b]] if a.is_number() && b.is_number());
    if rows.len() > 1 && rows.iter().all(is_pair) {
        under(text, &[&top[..0]; 2], rows, divider)
    } else {
        Ok(Vec::new())
    }
}

fn under<'a>(
    text: Text<'a>,
    headings: &[&'a [Token]],
    rows: &[&'a [Token]],
    divider: Option<Kind>,
) -> Result<Vec<Column<'a>>> {
    // Short rows under a great many headings would fill memory with blanks.
    if headings.len().saturating_mul(rows.len()) > 4 * text.tokens.len() {
        return Ok(Vec::new());
    }
    let mut columns: Vec<_> =
        headings.iter().map(|heading| Column { heading, cells: Vec::new() }).collect();
    for row in rows {
        let cells = cells(row, divider);
        if let Some(beyond) = cells.iter().skip(headings.len()).find(|cell| !cell.is_empty()) {
            return Err(text.refuse(
                Code::Malformed,
                beyond,
                "has no heading: its line has too many cells",
            ));
        } else if cells[0].len() == row.len() && row.has(Number) {
            return Err(text.refuse(Code::Malformed, row, "is not cut into cells as the table is"));
        }
        let blanks = std::iter::repeat(&row[row.len()..]);
        columns
            .iter_mut()
            .zip(cells.into_iter().chain(blanks))
            .for_each(|(column, cell)| column.cells.push(cell));
    }
    Ok(columns)
}

/// What ends a line's cells, trying the rarer marks first. Without one, spaces do.
fn divider_of(line: &[Token]) -> Option<Kind> {
    let divides = |&kind: &Kind| outside_brackets(line).any(|at| line[at].kind == kind);
    [Tab, Bar, Semicolon, Comma].into_iter().find(divides)
}

fn cells(line: &[Token], divider: Option<Kind>) -> Cells<'_> {
    let Some(divider) = divider else {
        // The words of a name stay together.
        let are_apart = |a: Token, b: Token| !(a.touches(b) || a.is_word() && b.is_word());
        return split(line, 0, |at| at > 0 && are_apart(line[at - 1], line[at]));
    };
    let line = &line[usize::from(line[0].kind == Bar)..];
    let mut cells = split(line, 1, |at| line[at].kind == divider);
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0) + 1);
    cells
}

/// Headings that are cut by spaces may have several words each, if wider gaps part them.
fn headings<'a>(text: Text, line: &'a [Token], divider: Option<Kind>) -> Cells<'a> {
    if divider.is_some() {
        return cells(line, divider);
    }
    let gap = |at: usize| text.gap(&line[..at], &line[at..]).len();
    let least = if (1..line.len()).any(|at| gap(at) > 1) { 2 } else { 1 };
    let is_index = |at: usize| line[at].is_number() && line[at - 1].kind == Word(Sense::Item);
    split(line, 0, |at| at > 0 && gap(at) >= least && !is_index(at))
}

/// Cuts at the places outside brackets that pass the test, leaving out `width` tokens at each.
fn split(line: &[Token], width: usize, is_cut: impl Fn(usize) -> bool) -> Cells<'_> {
    let mut start = 0;
    let ends = outside_brackets(line).filter(|&at| is_cut(at)).chain([line.len()]);
    ends.map(|end| &line[std::mem::replace(&mut start, end + width)..end]).collect()
}

/// The places of the tokens that no bracket encloses. An opening bracket is one of them.
fn outside_brackets(line: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    (0..line.len()).filter(move |&at| {
        let is_outside = depth == 0;
        depth += usize::from(line[at].kind == Open);
        depth = depth.saturating_sub(usize::from(line[at].kind == Close));
        is_outside
    })
}

/// The numbers of a cell that holds nothing else, but for brackets and a unit.
pub fn numbers_in<'a>(text: Text<'a>, cell: &'a [Token]) -> Option<&'a [Token]> {
    let mut cutter = runs(text, cell);
    let run = cutter.next()?;
    (run.label.is_empty() && cutter.rest.is_empty() && run.check_numbers(text).is_ok())
        .then_some(run.numbers)
}
