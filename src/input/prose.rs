//! Tells the lines that hold a question's numbers from the titles and footers round them.

use super::Field;
use super::listing::{are_headings, is_entry_label, line_runs};
use super::note::Note;
use super::run::{Run, has_data, runs};
use super::tokens::Kind::{Number, Word};
use super::tokens::{Text, Token, Tokens, lines};
use super::vocabulary::Sense;
use crate::error::Code;

/// The tokens between the titles and the footers, and notes on those. A line of words above the
/// numbers is kept, because it may be their label or their headings.
pub fn trim<'a>(text: Text<'a>, tokens: &'a [Token], field: Field) -> (&'a [Token], Vec<Note>) {
    let is_bare_list = |run: Run| run.label.is_empty() && !run.is_single(text);
    let has_bare_list = lines(tokens).any(|line| runs(text, line).next().is_some_and(is_bare_list));
    let is_kept = |line: &&[Token]| {
        let is_mark = !line.has_word() && !line.has(Number);
        is_mark || has_data(text, line) && !is_sentence(text, line, has_bare_list)
    };
    let Some(first) = lines(tokens).find(is_kept) else { return (tokens, Vec::new()) };
    let whole = Text { tokens, ..text };
    let mut above = lines(whole.before(first)).rev().take_while(|line| !has_data(text, line));
    let is_known = |line: &&[Token]| are_headings(line) && line.says_any(Sense::heads_column);
    let top = above.clone().find(is_known).or_else(|| above.next()).unwrap_or(first);
    let lacks_number = |line: &[Token]| is_entry_label(line, field) && !has_data(text, line);
    let last = lines(tokens).rfind(|line| is_kept(line) || lacks_number(line)).unwrap_or(first);
    let body = text.joined(top, last);
    let ignored = [whole.before(body), whole.after(body)];
    (body, ignored.into_iter().filter_map(|part| Note::ignored(text, part)).collect())
}

/// Whether a line only mentions its numbers, as `Report (May 2026)` does. `Mary Ann 6` gives one,
/// unless the text has a list of its own.
fn is_sentence(text: Text, line: &[Token], has_bare_list: bool) -> bool {
    let is_title = line[0].kind == Word(Sense::Title);
    let is_wordy = is_title || line.count(|token| token.kind == Word(Sense::Unknown)) >= 2;
    let is_row = line.split(|token| token.is_divider()).any(|cell| cell.kind_at(0) == Some(Number));
    let has_list = line.windows(2).any(|two| two[0].is_number() && two[1].is_number());
    let is_named = runs(text, line).any(|run| run.is_named());
    let is_mention = || match line_runs(text, line) {
        Ok(found) => found.len() == 1 && !is_named && has_bare_list,
        Err(error) => error.code() != Code::Negative && (is_title || !is_named),
    };
    is_wordy && !is_row && !has_list && is_mention()
}
