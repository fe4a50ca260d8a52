//! Cuts tokens into runs: some numbers, with the label before them and the unit after them. Any
//! text can be cut. It is for each grammar to say which labels it accepts.

use super::misfit::misfit;
use super::numerals::is_single;
use super::term::Term;
use super::tokens::Kind::{Bar, Close, Colon, Comma, Minus, Newline, Number, Open, Stop, Word};
use super::tokens::{Text, Token, Tokens};
use super::vocabulary::Sense;
use crate::error::Result;

/// `N = 3`, `Pile 2: 5`, `[4, 4, 1]` or `12 cards`.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// All that stands between the last run and this one.
    pub label: &'a [Token],
    pub numbers: &'a [Token],
    pub unit: &'a [Token],
    pub bracket: Option<char>,
}

impl<'a> Run<'a> {
    /// Whether it is one term or one grouped number, with no brackets to make a list of it.
    pub fn is_single(&self, text: Text) -> bool {
        self.bracket.is_none() && is_single(text, self.numbers)
    }

    /// Whether its words are plainly meant to say what its numbers are.
    pub fn is_named(&self) -> bool {
        let mut words = self.label.iter().chain(self.unit);
        words.any(|token| token.ends_label() || token.is_number() || token.means(Sense::is_name))
    }

    pub fn says(&self, sense: Sense) -> bool {
        self.label.says(sense) || self.unit.says(sense)
    }

    /// The number in its label, unless that picks out a turn or an example.
    pub fn index(&self) -> Option<&'a [Token]> {
        let at = self.label.iter().rposition(|token| token.is_number())?;
        let is_other = |sense| matches!(sense, Sense::Turn | Sense::Title | Sense::Input);
        (!self.label.says_any(is_other) || self.label.says(Sense::Item))
            .then(|| &self.label[at..=at])
    }

    /// Whether a word stands against its opening bracket, as in `f(6, 2)`.
    pub fn is_call(&self, text: Text) -> bool {
        let touches = |word: &Token| word.is_word() && word.touches(text.after(self.label)[0]);
        self.bracket.is_some() && self.label.last().is_some_and(touches)
    }

    pub fn has_label_above(&self, text: Text) -> bool {
        !self.label.is_empty() && text.between(self.label, self.numbers).has(Newline)
    }

    /// Whether its line ends in one comma, as if the list went on below.
    pub fn runs_on(&self, text: Text) -> bool {
        let after = text.after(self.numbers);
        after.kind_at(0) == Some(Comma) && matches!(after.kind_at(1), None | Some(Newline))
    }

    /// Refuses a negative number, or a word that stands in a number's place.
    pub fn check_numbers(&self, text: Text) -> Result<()> {
        let bad = self.numbers.without_leading(|token| token.kind != Minus && !token.is_word());
        if bad.is_empty() { Ok(()) } else { Err(misfit(text, bad)) }
    }
}

pub struct Runs<'a> {
    text: Text<'a>,
    /// What follows the latest run.
    pub rest: &'a [Token],
}

pub fn runs<'a>(text: Text<'a>, tokens: &'a [Token]) -> Runs<'a> {
    Runs { text, rest: tokens }
}

/// Whether there is a number that does more than pick something out, as that of `Pile 2` does.
pub fn has_data(text: Text, tokens: &[Token]) -> bool {
    runs(text, tokens).next().is_some()
}

impl<'a> Iterator for Runs<'a> {
    type Item = Run<'a>;

    fn next(&mut self) -> Option<Run<'a>> {
        let Self { text, rest: tokens } = *self;
        let mut start = 0;
        let length = loop {
            tokens.get(start)?;
            match index_length(text, tokens, start) {
                0 if is_empty_list(tokens, start) => break 0,
                0 if entry_length(tokens, start).is_some() => {
                    break list_length(text, tokens, start);
                }
                index => start += index.max(1),
            }
        };
        let before = tokens[..start].without_trailing(Token::is_separator);
        let after = &tokens[start + length..];
        let closing = after.without_leading(Token::is_separator);
        let opens = before.len() - before.without_trailing(|token| token.kind == Open).len();
        let depth = opens.min(closing.leading(|token| token.kind == Close));
        if before.is_empty() || depth > 0 {
            // A comma that nothing precedes ends a blank entry. A bar only frames a table.
            let is_blank = |token: Token| token.is_divider() && token.kind != Bar;
            start = before.len() + tokens[before.len()..start].leading(|token| !is_blank(token));
        }
        let mut run = Run {
            label: before[..before.len() - depth].without_leading(Token::is_separator),
            numbers: &tokens[start..tokens.len() - after.len()],
            unit: &after[..0],
            bracket: (depth > 0).then(|| text.mark(before[before.len() - 1])),
        };
        let after = if depth > 0 { &closing[depth..] } else { after };
        run.unit = &after[..unit_length(text, &run, after)];
        let mut after = &after[run.unit.len()..];
        // A remark in brackets, as in `5 3 (8 cards)`, is a run like any other.
        if run.label.kind_at(0) == Some(Open)
            && !run.label.has(Close)
            && after.kind_at(0) == Some(Close)
        {
            (run.label, after) = (&run.label[1..], &after[1..]);
        }
        self.rest = after.without_leading(is_between);
        Some(run)
    }
}

fn is_between(token: Token) -> bool {
    token.is_separator() || token.kind == Stop
}

/// Whether the token closes a `[]` that is not part of code, as that of `int[]` is.
fn is_empty_list(tokens: &[Token], at: usize) -> bool {
    match tokens[..=at] {
        [.., word, open, _] if word.is_word() && word.touches(open) => false,
        [.., open, close] => open.kind == Open && close.kind == Close,
        _ => false,
    }
}

/// A term, a negative number, or a word like `NaN` that stands in a number's place.
fn entry_length(tokens: &[Token], at: usize) -> Option<usize> {
    let is_plain_word = |token: &Token| token.means(|sense| sense != Sense::Spoilt);
    match tokens.get(at..)? {
        [sign, number, ..] if sign.kind == Minus && number.is_number() => {
            sign.touches(*number).then_some(2)
        }
        [word, rest @ ..] if word.kind == Word(Sense::Spoilt) => {
            let is_name = tokens[..at].last().is_some_and(|last| last.means(Sense::takes_index));
            let goes_on = rest.first().is_some_and(|next| next.ends_label() || is_plain_word(next));
            (!is_name && !goes_on).then_some(1)
        }
        rest => Term::at(rest).map(|term| term.tokens.len()),
    }
}

/// How many tokens from `start` make a list, which may be written `[5] [1] [3]`.
fn list_length(text: Text, tokens: &[Token], start: usize) -> usize {
    let box_at = |at: usize| match *tokens.get(at.checked_sub(1)?..at + 2)? {
        [open, _, close] if (open.kind, close.kind) == (Open, Close) => Some(text.mark(open)),
        _ => None,
    };
    let (mut end, mut next) = (start, start);
    while let Some(length) = entry_length(tokens, next) {
        let (boxed, bracket) = (usize::from(box_at(next).is_some()), box_at(next));
        end = next + length;
        next = end + boxed + tokens[end + boxed..].leading(Token::is_separator) + boxed;
        // The 1 of `0: 6, 1: 2` and the 2 of `1 0 0 and 2 extras` belong with what follows them.
        let leads = matches!(
            tokens.kind_at(next + 1),
            Some(Colon | Word(Sense::Extra | Sense::Items | Sense::Turns))
        );
        if leads && tokens[next - 1].is_separator() || box_at(next) != bracket {
            break;
        }
    }
    end - start
}

/// How many tokens from `at` pick out a line, a pile, a turn or an example. A number that is rather
/// the first of a list, as in `Example 5 3 1`, picks out nothing.
fn index_length(text: Text, tokens: &[Token], at: usize) -> usize {
    if !tokens[at].is_number() {
        return 0;
    }
    let before = tokens[..at].without_trailing(|token| token.kind == Word(Sense::Number));
    let list = || &tokens[at..at + list_length(text, tokens, at)];
    let others = || list()[1..].without_leading(Token::is_separator);
    let is_index = match (before.last_kind(), tokens.kind_at(at + 1), tokens.get(at + 2)) {
        (Some(Word(Sense::Turn)), ..) => {
            // The turn table groups its digits: `Turn 1,000 |`.
            let number = &list()[..list().leading(|token| token.kind != Bar)];
            return if is_single(text, number) { number.len() } else { 1 };
        }
        (_, Some(Colon), _) | (None, Some(Stop), Some(_)) => true,
        (None, Some(Close), _) => matches!(text.before(tokens).last_kind(), None | Some(Newline)),
        // `a[0] =`, `[2] Now:`, and the `[1]` that R prints before a list.
        (Some(Open), Some(Close), Some(next)) => {
            next.ends_label()
                || next.means(|sense| !sense.is_name() && !sense.is_answer())
                || next.is_number() && text.written(&tokens[at - 1..at + 2]) == "[1]"
        }
        (Some(Colon), ..) => at > 1 && text.spells(tokens[at - 2], "unnamed"),
        // The report of `check` sets the input itself well apart from the word.
        (Some(Word(Sense::Input)), ..) => {
            others().is_empty() && text.gap(before, list()).len() <= 2
        }
        (Some(Word(Sense::Title)), ..) => others().is_empty(),
        (Some(Word(Sense::Item | Sense::Index)), ..) => {
            others().is_empty() || is_single(text, others())
        }
        _ => false,
    };
    usize::from(is_index)
}

/// How many words after a run's numbers belong to them, and not to the next numbers. The `=` of
/// `12 = 5+3+3+1` is one, since it says what the 12 is.
fn unit_length(text: Text, run: &Run, after: &[Token]) -> usize {
    use Sense::{Extra, Filler, Item, Items, Turns, Unit};
    let words =
        after.leading(|token| matches!(token.kind, Word(Unit | Item | Items | Extra | Turns)));
    let introduces = || !run.is_named() && run.is_single(text) && !after[..words].says(Extra);
    match after.get(words) {
        Some(&next) if next.ends_label() => (words + 1) * usize::from(introduces()),
        Some(next) if next.kind == Word(Filler) && words > 0 => words + 1,
        Some(next) if next.kind == Word(Sense::Unknown) && run.is_single(text) => words,
        Some(next) if next.is_word() || matches!(next.kind, Number | Open) => {
            words * usize::from(introduces())
        }
        _ => words,
    }
}
