//! The parts of a text that were left out of its reading.

use std::fmt;
use std::ops::Range;

use super::characters::line_breaks;
use super::tokens::{Kind, Text, Token, Tokens};
use crate::words::grouped;

/// A text has no more notes than this.
const MOST: usize = 20;

/// A part of a text that is not among its piles or bowls. Its `Display` is a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What sort of part it is.
    pub part: Part,
    /// Its bytes.
    pub span: Range<usize>,
    quoted: String,
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// Whole lines, such as a title or a footer.
    Lines {
        /// The first of them, counted from 1.
        first: usize,
        /// The last of them.
        last: usize,
    },
    /// A remark, or a figure such as a mean.
    Words,
    /// The code or the sentence round a list in brackets. The span takes in the list.
    Surroundings,
    /// A column of a table. The span is its heading.
    Column,
    /// An expected answer that was pasted with the question.
    Answer,
}

impl Note {
    pub(super) fn new(text: Text, tokens: &[Token], part: Part) -> Self {
        Self { part, span: tokens.span(), quoted: text.quoted(tokens) }
    }

    /// A note on tokens that were ignored, unless they are only marks.
    pub(crate) fn ignored(text: Text, tokens: &[Token]) -> Option<Self> {
        let is_break = |token: Token| token.kind == Kind::Newline;
        let tokens = tokens.without_leading(is_break).without_trailing(is_break);
        tokens.iter().find(|token| token.is_word() || token.is_number())?;
        let edges = [text.before(tokens).last(), text.after(tokens).first()];
        let first = text.line_number(tokens);
        let part = if edges.into_iter().flatten().all(|&edge| is_break(edge)) {
            Part::Lines { first, last: first + line_breaks(text.written(tokens)) }
        } else {
            Part::Words
        };
        Some(Self::new(text, tokens, part))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = &self.quoted;
        match self.part {
            Part::Lines { first, last } if first == last => {
                write!(formatter, "Ignored line {}: {quoted}.", grouped(first))
            }
            Part::Lines { first, last } => {
                let word = if last == first + 1 { "and" } else { "to" };
                let (first, last) = (grouped(first), grouped(last));
                write!(formatter, "Ignored lines {first} {word} {last}: {quoted}.")
            }
            Part::Words => write!(formatter, "Ignored {quoted}."),
            Part::Surroundings => {
                write!(formatter, "Ignored the words round the list in {quoted}.")
            }
            Part::Column => write!(formatter, "Ignored the column {quoted}."),
            Part::Answer => write!(formatter, "Read {quoted} as the expected answer."),
        }
    }
}

/// The notes in the order of the text, less those that another covers.
pub fn merged(mut notes: Vec<Note>) -> Vec<Note> {
    notes.sort_by_key(|note| (note.span.start, std::cmp::Reverse(note.span.end)));
    notes.dedup_by(|later, earlier| later.span.end <= earlier.span.end);
    notes.truncate(MOST);
    notes
}
