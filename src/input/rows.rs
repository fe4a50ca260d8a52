//! Groups terms into rows. A row ends at a label, at a bracket, or at a line's end outside
//! brackets.

use std::ops::Range;

use super::lexer::{self, Kind, Token, refuse};
use super::preamble;
use super::term::Term;
use crate::error::{Code, Error, Result};
use crate::limits::Limit;

#[derive(Debug, Default)]
pub(super) struct Row {
    /// The label before it, in plain lower case; empty if there is none.
    pub(super) label: String,
    pub(super) terms: Vec<Term>,
    pub(super) bracketed: bool,
    /// The first separator with nothing before it, where a term follows.
    pub(super) blank: Option<Range<usize>>,
    /// Whether it ends in a comma, and so carries on in the next row.
    pub(super) continues: bool,
}

impl Row {
    /// The row's one term, if it is a bare number.
    pub(super) fn lone(&self) -> Option<&Term> {
        match self.terms.as_slice() {
            [term] if !self.bracketed && term.count.is_none() => Some(term),
            _ => None,
        }
    }

    /// Whether it is a list by itself, not one line of a column.
    pub(super) fn is_list(&self) -> bool {
        self.lone().is_none()
    }

    /// Whether its label has one of these words.
    pub(super) fn is_called(&self, names: &[&str]) -> bool {
        self.label.split(|c: char| !c.is_alphanumeric()).any(|word| names.contains(&word))
    }

    /// Whether its label says that it is the length of a list.
    pub(super) fn is_count(&self) -> bool {
        self.is_called(&["n", "count", "length"])
    }

    pub(super) fn span(&self) -> Range<usize> {
        let ends = self.terms.first().zip(self.terms.last());
        ends.map_or(0..0, |(first, last)| first.span().start..last.span().end)
    }
}

pub(super) fn terms(rows: &[Row]) -> impl Iterator<Item = &Term> {
    rows.iter().flat_map(|row| &row.terms)
}

/// The text's rows. Only a bracketed row can be empty. A text with far more entries than `length`
/// allows is refused before they are gathered.
pub(super) fn read(source: &str, length: Limit) -> Result<Vec<Row>> {
    /// Room for a count, and for a number of extras in groups.
    const BESIDES: usize = 10;
    let body = preamble::body(source, &lexer::tokens(source)?);
    let count = |kind| body.tokens.iter().filter(|token| token.kind == kind).count();
    let entries = count(Kind::Number).saturating_sub(count(Kind::Times) + count(Kind::Caret));
    length.check(entries.saturating_sub(BESIDES), || "This list".into())?;

    let mut reader = Reader { at_cell_start: true, ..Reader::default() };
    let mut tokens = body.tokens.as_slice();
    while let Some(token) = tokens.first() {
        if token.kind == Kind::Number {
            reader.push(Term::take(source, &mut tokens)?);
        } else {
            reader.punctuate(source, tokens)?;
            tokens = &tokens[1..];
        }
    }
    if let Some(open) = reader.open.pop() {
        return Err(refuse(Code::Malformed, source, open, "is never closed"));
    }
    reader.end_row();

    let (mut rows, columns) = (reader.rows, body.heading_cells);
    // If the last line ends in a comma too, they only close lines.
    if rows.last().is_some_and(|last| last.continues) && rows.iter().any(Row::is_list) {
        for row in &mut rows {
            row.continues = false;
        }
    }
    // In `N = 4 1 0 5 1`, the label covers the first number alone.
    if let Some(first) =
        rows.first_mut().filter(|row| row.is_count() && row.terms.len() > 1 && !row.bracketed)
    {
        let terms = first.terms.split_off(1);
        rows.insert(1, Row { terms, ..Row::default() });
    }
    if columns > 1 && rows.len() > 1 && rows.iter().all(|row| row.terms.len() == columns) {
        let message = format!("This is a table with {columns} columns. Paste just one of them.");
        return Err(Error::new(Code::Malformed, message).at(rows[0].span()));
    }
    Ok(rows)
}

#[derive(Default)]
struct Reader {
    rows: Vec<Row>,
    row: Row,
    /// The brackets not yet closed.
    open: Vec<Range<usize>>,
    /// Whether the last thing read was an opening bracket.
    just_opened: bool,
    /// Whether a comma here would have nothing before it.
    at_cell_start: bool,
    /// A blank, which counts only if a term follows it.
    blank: Option<Range<usize>>,
}

impl Reader {
    fn push(&mut self, term: Term) {
        self.row.blank = self.row.blank.take().or(self.blank.take());
        self.row.bracketed |= self.just_opened;
        self.row.terms.push(term);
        (self.row.continues, self.at_cell_start, self.just_opened) = (false, false, false);
    }

    /// Handles the first of `tokens`, which is not a number.
    fn punctuate(&mut self, source: &str, tokens: &[Token]) -> Result<()> {
        let (token, next) = (&tokens[0], tokens.get(1));
        let span = token.span.clone();
        let ends_line = next.is_none_or(|next| next.kind == Kind::Newline);
        match token.kind {
            Kind::Label => {
                self.row.continues = false;
                self.end_row();
                self.row.label = token.plain(source);
                (self.at_cell_start, self.just_opened) = (false, false);
            }
            Kind::Open => {
                self.end_row();
                self.open.push(span);
                (self.at_cell_start, self.just_opened) = (true, true);
            }
            Kind::Close => {
                if self.open.pop().is_none() {
                    return Err(refuse(Code::Malformed, source, span, "closes nothing"));
                }
                self.row.bracketed |= self.just_opened;
                self.end_row();
                (self.at_cell_start, self.just_opened) = (false, false);
            }
            Kind::Newline if self.open.is_empty() => {
                self.end_row();
                self.at_cell_start = true;
            }
            Kind::Comma => {
                if self.at_cell_start {
                    self.blank.get_or_insert(span);
                }
                // Several commas are a spreadsheet's padding.
                self.row.continues = token.plain(source) == "," && !self.at_cell_start;
                self.at_cell_start = true;
            }
            Kind::Joiner | Kind::Newline => {}
            Kind::Other if ends_line && token.plain(source) == "." => {}
            Kind::Minus => {
                let number = next.filter(|next| next.kind == Kind::Number);
                return Err(match number {
                    Some(number) => {
                        refuse(Code::Negative, source, span.start..number.span.end, "is negative")
                    }
                    None => refuse(Code::WrongType, source, span, "is not a number"),
                });
            }
            _ => {
                // The caret before a superscript is empty, so point at the superscript.
                let span = next.filter(|_| span.is_empty()).map_or(span, |next| next.span.clone());
                return Err(refuse(Code::WrongType, source, span, "is not a number"));
            }
        }
        Ok(())
    }

    /// Closes the row. If it has no terms yet, its label stays for those to come.
    fn end_row(&mut self) {
        self.blank = None;
        if !self.row.terms.is_empty() || self.row.bracketed {
            self.rows.push(std::mem::take(&mut self.row));
        }
    }
}
