//! Finds the rows of a program's output that may be positions, and gives each its shape: what its
//! line looks like without its numbers.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::rule::resembles;
use crate::error::{Code, Result};
use crate::input::numerals::word;
use crate::input::run::{Run, runs};
use crate::input::term::terms;
use crate::input::tokens::Kind::{Arrow, Comma, Dots, Minus, Number, Open, Stop, Word};
use crate::input::tokens::{Text, Token, Tokens, lines};
use crate::input::vocabulary::Sense;
use crate::limits::PileTally;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// Its piles. If each has a label, as in `Pile 1: 5`, those lie among them.
    pub tokens: &'a [Token],
    pub shape: u64,
    /// The number that stands beside it, or in a heading above it.
    pub number: Option<u64>,
    /// Whether a word like "turn" calls that number a turn's.
    pub is_called_turn: bool,
    /// Whether it is one number with no list's brackets, which may as well be a count or a single pile.
    pub is_lone: bool,
    pub lead: Lead,
}

/// What stands between a row and the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    #[default]
    Nothing,
    Words,
    Arrow,
    /// A sign that rows are left out.
    Dots,
}

impl Lead {
    fn of(tokens: &[Token]) -> Self {
        if tokens.has(Dots) && tokens.count(Token::is_word) == 0
            || tokens.count(|token| token.kind == Stop) > 2
        {
            Self::Dots
        } else if tokens.has(Arrow) && !tokens.has(Number) {
            Self::Arrow
        } else {
            Self::Nothing
        }
    }
}

/// A row's piles in printed order. A wrong program may take one below zero.
pub fn piles(text: Text, tokens: &[Token]) -> Result<Vec<i64>> {
    if tokens.kind_at(0) == Some(Word(Sense::Turn)) {
        let fault = "is labelled as a position, but has no piles";
        return Err(text.refuse(Code::Malformed, tokens, fault));
    }
    let (mut tally, mut sizes, mut piles) = (PileTally::default(), Vec::new(), Vec::new());
    for Run { numbers, .. } in runs(text, tokens) {
        if let Some(at) = numbers.iter().position(|token| token.is_word()) {
            return Err(text.refuse(Code::WrongType, &numbers[at..=at], "is not a number"));
        }
        for term in terms(numbers) {
            let sign = match *text.between(&numbers[..0], term.tokens) {
                [.., number, dash] if number.is_number() && number.touches(dash) => 1,
                [.., dash] if dash.kind == Minus => -1,
                _ => 1,
            };
            term.entries(text, true)?.add_to(&mut sizes, &mut tally, text, term.tokens)?;
            piles.extend(sizes.drain(..).map(|size| sign * size.cast_signed()));
        }
    }
    Ok(piles)
}

pub fn rows(text: Text<'_>) -> Vec<Row<'_>> {
    let mut finder = Finder::default();
    finder.rows.reserve(lines(text.tokens).count());
    let mut last = &text.tokens[..0];
    for line in lines(text.tokens) {
        // A line like `. . .` counts as ruled, so it shows only in the gap.
        finder.lead = finder.lead.max(Lead::of(text.between(last, line)));
        finder.add_line(text, line);
        last = line;
    }
    finder.end_heading();
    finder.rows
}

#[derive(Default)]
struct Finder<'a> {
    rows: Vec<Row<'a>>,
    lead: Lead,
    /// The turn number of the latest line that had one and no position.
    heading: Option<u64>,
    /// That line, if it ends in a colon and nothing has come after it.
    empty_heading: Option<&'a [Token]>,
    /// The index of the latest pile that had one. A position goes on for as long as they rise.
    index: Option<u64>,
    /// Under a heading like `Loop:`, rows show the game again and do not play on.
    is_in_summary: bool,
}

impl<'a> Finder<'a> {
    fn add_line(&mut self, text: Text<'a>, line: &'a [Token]) {
        let turn = turn_number(text, line);
        if turn.is_some() {
            self.end_heading();
        }
        self.empty_heading = None;
        let positions = positions(text, line);
        let (Some(first), Some(last)) = (positions.first(), positions.last()) else {
            return self.add_words(line, turn);
        };
        let before = text.between(&line[..0], first.numbers);
        let after = text.joined(&text.after(last.numbers)[..0], line);
        let tag = before.without_leading(|token| !token.is_number()).get(..1);
        let is_bare = line.without_trailing(Token::is_separator).len() == 1;
        let mut words = words_of(text, before);
        for run in &positions {
            let index = run.index().filter(|_| is_indexed(text, run));
            let index = index.and_then(|index| value(text, index));
            let previous = std::mem::replace(&mut self.index, index);
            let goes_on = previous.is_some() && previous < index && self.lead == Lead::Nothing;
            if let Some(row) = self.rows.last_mut().filter(|_| goes_on) {
                (row.tokens, row.is_lone) = (text.joined(row.tokens, run.numbers), false);
                continue;
            }
            // A position with no words of its own is one more like the last.
            words = words_of(text, run.label).or(words);
            let own = turn.or_else(|| value(text, tag.filter(|_| index.is_none())?));
            let numbers = (own.is_some(), own.is_none() && after.has(Number), is_bare);
            self.rows.push(Row {
                tokens: run.numbers,
                shape: FxBuildHasher.hash_one((words, run.bracket, numbers, self.is_in_summary)),
                number: own.or(self.heading),
                is_called_turn: turn.is_some() || own.is_none() && self.heading.is_some(),
                is_lone: matches!(run.bracket, None | Some('(')) && run.numbers.len() == 1,
                lead: std::mem::take(&mut self.lead).max(Lead::of(run.label)),
            });
        }
        self.lead = Lead::of(after);
    }

    fn add_words(&mut self, line: &'a [Token], turn: Option<u64>) {
        self.lead = self.lead.max(Lead::of(line)).max(Lead::Words);
        self.is_in_summary |= line.says(Sense::Loop) && !line.has(Number) && self.rows.len() > 1;
        self.heading = turn.or(self.heading);
        self.empty_heading = turn.and(Some(line)).filter(|line| line[line.len() - 1].ends_label());
    }

    /// A heading like `Turn 2:` with nothing under it is a position that cannot be read.
    fn end_heading(&mut self) {
        let (number, lead) = (self.heading.take(), self.lead);
        let row = |line: &'a [Token]| {
            let tokens = line.without_leading(|token| token.kind != Word(Sense::Turn));
            Row { tokens, shape: 0, number, is_called_turn: true, is_lone: false, lead }
        };
        self.rows.extend(self.empty_heading.take().map(row));
        self.index = None;
    }
}

pub fn value(text: Text, number: &[Token]) -> Option<u64> {
    word(text, number).ok()?.try_into().ok()
}

/// The 2 of `Round 2` or of `turn: 2`.
fn turn_number(text: Text, line: &[Token]) -> Option<u64> {
    let after = line.without_leading(|token| token.kind != Word(Sense::Turn)).get(1..)?;
    let number =
        after.without_leading(|token| token.ends_label() || token.kind == Word(Sense::Number));
    let run = runs(text, number).next().filter(|run| run.label.is_empty() && run.bracket.is_none());
    if after.first()?.ends_label() {
        return value(text, run?.numbers);
    }
    let grouped = &number[..number.leading(|token| matches!(token.kind, Number | Comma))];
    value(text, grouped).or_else(|| value(text, number.get(..1)?))
}

/// A hash of a label's last phrase, and of whether it asks. Only the first letters of each word
/// count, so that "pile" and "piles" agree.
fn words_of(text: Text, label: &[Token]) -> Option<u64> {
    let phrase = label
        .split(|token| !token.means(|sense| sense != Sense::Spoilt))
        .rfind(|phrase| !phrase.is_empty())?;
    let stem = |word: &Token| text.written(&[*word]).bytes().take(4);
    let letters: Vec<u8> = phrase.iter().flat_map(stem).collect();
    let asks = label.iter().any(|&token| text.mark(token) == '?');
    Some(FxBuildHasher.hash_one((letters.to_ascii_lowercase(), asks)))
}

/// Whether a run is one pile of a position: `Pile 2: 5`, or the `1: 3` of `{0: 5, 1: 3}`.
fn is_indexed(text: Text, run: &Run) -> bool {
    let is_key = || {
        let before = text.before(run.label).last();
        run.label.len() <= 3
            && (text.mark(run.label[0]) == '{' || before.is_some_and(|last| last.kind == Comma))
    };
    run.index().is_some() && run.numbers.len() == 1 && (run.label.says(Sense::Item) || is_key())
}

/// The runs of a line that may be positions.
fn positions<'a>(text: Text<'a>, line: &'a [Token]) -> Vec<Run<'a>> {
    let mut found: Vec<Run> = runs(text, line).filter(|run| !is_aside(text, run)).collect();
    let is_chain = found.get(1).is_some_and(|second| second.label.has(Arrow))
        && (found.len() > 2 || !counts_turns(text, &found));
    let longest = found.iter().max_by_key(|run| (run.numbers.len(), run.bracket.is_some()));
    let Some(&longest) = longest else { return found };
    // In a list of lists, a position may have one pile.
    let is_nested = |run: &Run| {
        let before = text.before(run.numbers).without_trailing(|token| token.kind == Open);
        let has_comma =
            [before.last_kind(), text.after(run.numbers).kind_at(1)].contains(&Some(Comma));
        run.bracket.is_some() && run.bracket == longest.bracket && has_comma
    };
    if !is_chain && !found.iter().all(|run| is_indexed(text, run)) {
        let is_longest = |run: &Run| run.numbers.span() == longest.numbers.span();
        found.retain(|run| run.numbers.len() > 1 || is_longest(run) || is_nested(run));
    }
    found
}

/// Whether a run is one number that its words call something other than a pile.
fn is_aside(text: Text, run: &Run) -> bool {
    use Sense::{Count, Number, Statistic, Total, Turn};
    let words = run.label.without_trailing(Token::ends_label);
    let words = &words[words.without_trailing(Token::is_word).len()..];
    let is_other = |sense| matches!(sense, Count | Number | Statistic | Total) || sense.is_answer();
    let is_called = words.says_any(is_other) || words.len() == 1 && words.says(Turn);
    (is_called || run.unit.has_word()) && run.is_single(text) && !is_indexed(text, run)
}

/// Whether two runs are like `3 -> 5 1 1 3`, where the first only counts the turns.
fn counts_turns(text: Text, pair: &[Run]) -> bool {
    let [before, after] = [0, 1].map(|at| piles(text, pair[at].numbers).unwrap_or_default());
    pair[0].is_single(text) && (pair[1].bracket.is_some() || !resembles(&before, &after))
}
