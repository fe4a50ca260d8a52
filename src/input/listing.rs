//! A text that is nothing but labelled numbers, with its facts set apart from its entries.

use super::Field;
use super::draft::Draft;
use super::facts::Role;
use super::misfit::misfit;
use super::note::{Note, Part};
use super::run::{Run, runs};
use super::tokens::Kind::{Close, Colon, Minus, Number, Open, Stop, Times, Word};
use super::tokens::{Text, Token, Tokens, lines};
use super::vocabulary::Sense;
use crate::error::{Code, Result};

pub struct Listing<'a> {
    /// Never empty.
    pub runs: Vec<Run<'a>>,
    /// The facts and the notes, for a grammar to add the entries to.
    pub draft: Draft<'a>,
}

impl<'a> Listing<'a> {
    pub fn new(text: Text<'a>, body: &'a [Token], field: Field) -> Result<Self> {
        let mut draft = Draft::default();
        let mut runs = all_runs(text, body, field, &mut draft.notes)?;
        let roles: Vec<_> = roles(text, &runs, field).collect();
        let (is_alone, mut roles) = (runs.len() == 1, roles.into_iter());
        runs.retain(|run| {
            match roles.next().flatten() {
                Some(role) => draft.facts.push((role, run.numbers)),
                None if (run.says(Sense::Statistic) || run.says(Sense::Turns)) && !is_alone => {
                    draft.notes.push(Note::new(
                        text,
                        text.joined(run.label, run.unit),
                        Part::Words,
                    ));
                }
                None => return true,
            }
            false
        });
        match draft.facts[..] {
            _ if !runs.is_empty() => Ok(Self { runs, draft }),
            [(Role::Count, count), ..] => {
                Err(text.refuse(Code::Malformed, count, "is a count, but the list is missing"))
            }
            _ => Err(field.nothing()),
        }
    }

    /// Every run's numbers as one list, with a note on any title above them.
    pub fn whole(&self, text: Text) -> Draft<'a> {
        let mut draft = self.draft.with(self.runs.iter().map(|run| run.numbers));
        let titled = self.runs.iter().take(2).filter(|run| run.has_label_above(text));
        draft.notes.extend(titled.filter_map(|run| title(text, run.label)));
        draft
    }
}

/// For each run, its role if it is a fact.
fn roles(text: Text, all: &[Run], field: Field) -> impl Iterator<Item = Option<Role>> {
    // `12 cards` is a total, unless the others are in cards as well.
    let has_total_in_cards = all.iter().filter(|run| run.says(Sense::Unit)).count() == 1;
    all.iter().enumerate().map(move |(at, run)| {
        let is_entry =
            || run.says(Sense::Unknown) || run.says(Sense::Item) || run.index().is_some();
        let is_total = has_total_in_cards && run.says(Sense::Unit) && !is_entry();
        let role = Role::of(run, field).or(is_total.then_some(Role::Total))?;
        // A label may be that of a whole column, and not of its first number alone.
        let is_bare = |next: &Run| next.label.is_empty() && next.is_single(text);
        let heads_column = (run.has_label_above(text) || run.runs_on(text))
            && all.get(at + 1).is_some_and(is_bare);
        // With no list to total, `45 cards` is one pile.
        let is_list = all.len() == 1 && role != Role::Count || heads_column || !run.is_single(text);
        (role == Role::Extra || !is_list).then_some(role)
    })
}

/// The runs of every line. A line of words labels the numbers below it, if they have no label.
pub fn all_runs<'a>(
    text: Text<'a>,
    mut body: &'a [Token],
    field: Field,
    notes: &mut Vec<Note>,
) -> Result<Vec<Run<'a>>> {
    // The braces of `{"Ann": 6, "Bo": 2}` enclose no list.
    if let [open, inside @ .., close] = body
        && (open.kind, close.kind) == (Open, Close)
        && inside.has(Colon)
        && !inside.has(Close)
    {
        body = inside;
    }
    let opening = |kind| lines(body).filter(|line| line[0].kind == kind).count();
    let has_dashes = opening(Minus) > 1 && opening(Number) == 0;
    let refuse = |words, fault| Err(text.refuse(Code::Malformed, words, fault));
    let mut all: Vec<Run> = Vec::with_capacity(lines(body).count());
    let mut above: Option<&[Token]> = None;
    for line in lines(body) {
        let is_prompt = |token: Token| text.mark(token) == '>';
        let line = if line.has(Number) { line.without_leading(is_prompt) } else { line };
        let is_bullet = matches!(line, [mark, next, ..]
            if (mark.kind == Times || mark.kind == Minus && has_dashes) && !mark.touches(*next));
        let first = all.len();
        all.extend(line_runs(text, &line[usize::from(is_bullet)..])?);
        match (above.take(), all.get_mut(first)) {
            (Some(words), _) if are_headings(words) => {
                return refuse(words, "are headings that do not fit the numbers");
            }
            (Some(words), Some(run)) if run.label.is_empty() => run.label = words,
            (Some(words), _) if first > 0 || is_entry_label(words, field) => {
                return refuse(words, "has no number");
            }
            (Some(words), Some(_)) => notes.extend(title(text, words)),
            _ => {}
        }
        above = (all.len() == first).then_some(line);
    }
    match above {
        Some(words) if are_headings(words) => {
            refuse(words, "are headings with no numbers under them")
        }
        Some(words) if !all.is_empty() || is_entry_label(words, field) => {
            refuse(words, "has no number")
        }
        Some(words) if !words.says_any(Sense::is_name) => Err(misfit(text, words)),
        _ => Ok(all),
    }
}

/// The runs of a line that has no other marks than labels have. A line of words has none.
pub fn line_runs<'a>(text: Text<'a>, line: &'a [Token]) -> Result<Vec<Run<'a>>> {
    let mut cutter = runs(text, line);
    let found: Vec<Run> = cutter.by_ref().collect();
    for run in &found {
        check_label(text, run)?;
        run.check_numbers(text)?;
    }
    let is_words = found.is_empty() && (line.has_word() || line.has(Number));
    if is_words || cutter.rest.is_empty() { Ok(found) } else { Err(misfit(text, cutter.rest)) }
}

fn check_label(text: Text, run: &Run) -> Result<()> {
    let label = run.label;
    let fits = |at: usize| match label[at].kind {
        Word(_) | Number | Stop => true,
        Open => label.kind_at(at + 1) == Some(Number),
        Close => at == 1 || label[..at].last_kind() == Some(Number),
        Minus => at > 0 && (label[at - 1].is_word() || label[at - 1].is_number()),
        _ => label[at].is_separator() || label[at].ends_label(),
    };
    // `Ann 6` names a pile. `about 6 2` and `f(6, 2)` need some other grammar.
    let words = &label[label.without_trailing(Token::is_word).len()..];
    let is_stray = || run.is_call(text) || !words.says_any(Sense::is_name) && !run.is_single(text);
    match (0..label.len()).find(|&at| !fits(at)) {
        Some(at) => Err(misfit(text, &label[at..])),
        None if !words.is_empty() && is_stray() => Err(misfit(text, words)),
        None => Ok(()),
    }
}

/// A note on a line of words, unless it only says that piles or bowls follow.
pub fn title(text: Text, words: &[Token]) -> Option<Note> {
    let is_label = words.says_any(Sense::is_name) && !words.says(Sense::Unknown);
    if is_label { None } else { Note::ignored(text, words) }
}

/// Whether a line of words lacks its number, as `Bowl 2:` does. Among bowls, so may `Ann,`.
pub fn is_entry_label(words: &[Token], field: Field) -> bool {
    let is_blank = words.last().is_some_and(|last| last.is_divider()) && !are_headings(words);
    words.says(Sense::Item) && words.has(Number) && !words.says(Sense::Title)
        || is_blank && field.has_bowls()
}

/// Whether a line of words is cut into cells. In a sentence, a space follows each comma.
pub fn are_headings(words: &[Token]) -> bool {
    words.without_trailing(Token::is_divider).windows(2).any(|two| {
        two[0].is_divider() && (two[0].touches(two[1]) || two[1].means(Sense::heads_column))
    })
}
