//! A table, whose list runs down one column, runs across its only row, or fills one cell.

use std::iter::zip;

use super::Input;
use super::grid::{Column, columns, numbers_in};
use super::indices::{Indexed, in_order};
use crate::error::{Code, Result};
use crate::input::draft::{Draft, Outcome, Refusal, blank_bowl};
use crate::input::facts::Role;
use crate::input::misfit::misfit;
use crate::input::note::{Note, Part};
use crate::input::numerals::{is_single, word};
use crate::input::run::{Run, runs};
use crate::input::tokens::{Kind, Text, Token, Tokens, lines};
use crate::input::vocabulary::Sense;

/// No more columns than this are named in notes, or offered in a question.
const MOST_NAMED: usize = 3;

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let text = input.text;
    let mut draft = Draft::default();
    let mut rows = Vec::with_capacity(lines(input.body).count());
    rows.extend(lines(input.body).filter(|line| !take_fact(input, line, &mut draft)));
    let (index, mut all) = index_and_values(text, columns(text, &rows)?);
    if all.len() > 1 {
        all.retain(|column| !take_fact_column(input, column, &mut draft));
    }
    // Beside `p1, p2, p3` in an only row, any other column is no entry.
    let is_numbered = |column: &Column| text.written(column.heading).ends_with(char::is_numeric);
    if all.iter().filter(|column| column.cells.len() == 1 && is_numbered(column)).count() > 1 {
        let others = all.extract_if(.., |column| !is_numbered(column));
        draft.notes.extend(others.map(|other| Note::new(text, other.heading, Part::Column)));
    }
    let Some(first) = all.first() else { return Ok(Vec::new()) };
    let has_one_row = first.cells.len() == 1;
    let lists: Vec<_> = all.iter().filter(|column| column.holds_lists(text)).collect();
    let headed: Vec<_> = all.iter().filter(|column| column.holds_entries()).collect();
    let without_others = |kept: &Column| {
        let mut draft = draft.clone();
        let others = all
            .iter()
            .map(|column| column.heading)
            .filter(|other| other.span() != kept.heading.span());
        draft
            .notes
            .extend(others.take(MOST_NAMED).map(|other| Note::new(text, other, Part::Column)));
        draft
    };
    let index = index.as_ref();
    let mut drafts = match (&lists[..], &headed[..]) {
        ([one], _) if has_one_row => vec![without_others(one).with(numbers_in(text, one.cells[0]))],
        ([], [one]) => down(input, &without_others(one), index, one)?,
        ([], _) if has_one_row => across(input, &draft, &all)?,
        ([], _) if all.len() == 1 && first.own_index().is_none() => {
            down(input, &draft, index, first)?
        }
        _ => return Err(ask(input, &draft, &all)),
    };

    // Only a heading can say for sure that the first column is no part of the list.
    if let Some(index) = index.filter(|_| first.heading.is_empty()) {
        let both = zip(&index.cells, &first.cells).flat_map(|(&index, &cell)| [index, cell]);
        let meanings = format!("an index, or a {}", input.field.noun());
        drafts.push(draft.with(both).doubting(index.cells[0], meanings));
    }
    if let ([sizes], Some(counts)) = (&headed[..], all.iter().find(|one| one.holds_counts())) {
        let meanings = "how often each size comes, or a column to ignore";
        let draft = draft.called("with each size repeated").doubting(counts.heading, meanings);
        drafts.extend(draft.with_repeats(text, zip(sizes.cells.clone(), counts.cells.clone())));
    }
    Ok(drafts)
}

/// Columns of words are passed over. In an only row, a word stands in an entry's place unless its
/// heading makes it a name.
fn index_and_values<'a>(
    text: Text<'a>,
    mut all: Vec<Column<'a>>,
) -> (Option<Column<'a>>, Vec<Column<'a>>) {
    let is_value = |cell: &&[Token]| numbers_in(text, cell).is_some() || cell.says(Sense::Spoilt);
    let is_name = |column: &Column| column.is_headed_as_index(text) && !is_value(&column.cells[0]);
    let has_values = |column: &Column| column.holds_entries() || column.cells.iter().any(is_value);
    all.retain(
        |column| if column.cells.len() == 1 { !is_name(column) } else { has_values(column) },
    );
    let leading = match &all[..] {
        [first, _] if first.counts_rows(text) => 1,
        _ => all.iter().take_while(|column| column.is_headed_as_index(text)).count(),
    };
    let mut index = all.drain(..if leading < all.len() { leading } else { 0 }).next_back();
    if all.len() > 1 && all[0].cells.len() > 1 {
        let is_places =
            |column: &Column| column.heading.says(Sense::Item) && column.is_headed_as_index(text);
        index = all.iter().position(is_places).map(|at| all.remove(at)).or(index);
    }
    (index, all)
}

impl<'a> Column<'a> {
    /// The 2 of the heading `Pile 2`.
    fn own_index(&self) -> Option<&'a [Token]> {
        let at = self.heading.iter().position(|token| token.is_number())?;
        self.heading.says(Sense::Item).then(|| &self.heading[at..=at])
    }

    fn holds_entries(&self) -> bool {
        self.heading.says_any(Sense::holds_entries)
            && self.own_index().is_none()
            && !self.heading.says(Sense::Extra)
    }

    /// A bare `5,0` in a cell is one number with a decimal comma.
    fn holds_lists(&self, text: Text<'a>) -> bool {
        let is_list =
            |all: &[Token]| !is_single(text, all) || all.has(Kind::Dots) || all.has(Kind::Times);
        let cells = self.cells.iter().filter(|cell| cell.len() != 3 || cell[1].kind != Kind::Comma);
        cells.filter_map(|cell| numbers_in(text, cell)).any(is_list)
    }

    fn holds_counts(&self) -> bool {
        let counts = |sense| matches!(sense, Sense::Count | Sense::Items | Sense::Number);
        self.heading.says_any(counts) && !self.holds_entries()
    }

    /// Whether its cells count from 0 or 1, under a heading that does not call them entries.
    fn counts_rows(&self, text: Text) -> bool {
        let counts_from =
            |first| zip(first.., &self.cells).all(|(index, cell)| word(text, cell) == Ok(index));
        let is_entry = self.holds_entries() || self.own_index().is_some() || self.cells.len() == 1;
        !is_entry && (counts_from(0) || counts_from(1))
    }

    /// Whether it is headed like `pile` or `No.`. The indices that pandas writes have no heading.
    fn is_headed_as_index(&self, text: Text) -> bool {
        let numbers_rows = |token: &Token| {
            token.means(|sense| sense.takes_index() || sense == Sense::Number)
                || token.kind == Kind::Stop
        };
        match self.heading {
            [] => self.cells.len() == 1 || self.counts_rows(text),
            [first, ..] => {
                first.kind == Kind::Word(Sense::Index) || self.heading.iter().all(numbers_rows)
            }
        }
    }
}

/// Takes a line like `Total,,17` or `Extra: 2` out of the table.
fn take_fact<'a>(
    &Input { text, field, .. }: &Input<'a>,
    line: &'a [Token],
    draft: &mut Draft<'a>,
) -> bool {
    let line = line.without_leading(|token| token.kind == Kind::Bar);
    let label = &line[..line.leading(Token::is_word)];
    let may_be_fact = !label.is_empty() || line.kind_at(0) == Some(Kind::Open);
    let found: Vec<Run> = if may_be_fact { runs(text, line).take(2).collect() } else { Vec::new() };
    let [run] = found[..] else { return false };
    let run = Run { label, ..run };
    match Role::of(&run, field) {
        Some(role) if run.is_single(text) => draft.facts.push((role, run.numbers)),
        _ if run.says(Sense::Total) || run.says(Sense::Statistic) => {
            draft.notes.push(Note::new(text, line, Part::Words));
        }
        _ => return false,
    }
    true
}

/// Takes out a column of the extras, or the total or the count beside an only row.
fn take_fact_column<'a>(input: &Input<'a>, column: &Column<'a>, draft: &mut Draft<'a>) -> bool {
    let nothing = &column.heading[..0];
    let run = Run { label: column.heading, numbers: nothing, unit: nothing, bracket: None };
    let role = Role::of(&run, input.field).filter(|&role| {
        role == Role::Extra || role != Role::CountOrTotal && column.cells.len() == 1
    });
    let cells = column.cells.iter().filter(|cell| !cell.is_empty());
    draft.facts.extend(cells.filter_map(|&cell| Some((role?, cell))));
    role.is_some()
}

/// The numbers of some cells, each with its index. A blank among piles is none.
fn entries<'a>(
    input: &Input<'a>,
    cells: impl Iterator<Item = Indexed<'a>>,
) -> Result<Vec<Indexed<'a>>> {
    let text = input.text;
    let entry = |(index, cell): Indexed<'a>| match numbers_in(text, cell) {
        Some(number) => Some(Ok((index, number))),
        None if cell.is_empty() => {
            input.field.has_bowls().then(|| Err(blank_bowl(text.line_of(cell))))
        }
        None => {
            Some(Err(misfit(text, &cell[cell.leading(Token::is_number).min(cell.len() - 1)..])))
        }
    };
    cells.filter_map(entry).collect()
}

fn down<'a>(
    input: &Input<'a>,
    draft: &Draft<'a>,
    index: Option<&Column<'a>>,
    column: &Column<'a>,
) -> Outcome<'a> {
    let index_at = |row: usize| Some(index?.cells[row]).filter(|cell| !cell.is_empty());
    let cells = column.cells.iter().enumerate().map(|(row, &cell)| (index_at(row), cell));
    in_order(
        input,
        draft,
        &entries(input, cells)?,
        index.is_some_and(|index| index.heading.says(Sense::Item)),
    )
}

fn across<'a>(input: &Input<'a>, draft: &Draft<'a>, all: &[Column<'a>]) -> Outcome<'a> {
    let filled =
        all.iter().rposition(|column| !column.cells[0].is_empty()).map_or(0, |last| last + 1);
    let cells = all[..filled].iter().map(|column| (column.own_index(), column.cells[0]));
    in_order(input, draft, &entries(input, cells)?, true)
}

/// Offers the first row and the first few columns.
fn ask<'a>(input: &Input<'a>, draft: &Draft<'a>, all: &[Column<'a>]) -> Refusal<'a> {
    let text = input.text;
    let row = all.iter().filter_map(|column| numbers_in(text, column.cells[0]));
    let mut offers = vec![draft.with(row).called("from the first row")];
    for (number, column) in (1..=MOST_NAMED).zip(all) {
        let name = if column.heading.is_empty() {
            number.to_string()
        } else {
            text.quoted(column.heading)
        };
        let drafts = down(input, draft, None, column).unwrap_or_default();
        offers.extend(drafts.into_iter().map(|draft| draft.called(format!("from column {name}"))));
    }
    let fault = "is a table that does not say which numbers are the list";
    Refusal { error: text.refuse(Code::Ambiguous, input.body, fault), offers }
}
