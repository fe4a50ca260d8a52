//! The tokens that a text is made of, and the questions that every grammar asks of them.

use std::ops::Range;

use super::characters::{fold, line_breaks};
use super::vocabulary::Sense;
use crate::error::{Code, Error};
use crate::words::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Digits, with any points, underscores and exponent.
    Number,
    Word(Sense),
    /// A bracket, or the quotation mark of a cell that has separators inside it.
    Open,
    Close,
    Comma,
    Semicolon,
    Bar,
    Tab,
    Plus,
    /// An "and", a bullet, or a line break inside a list's brackets.
    Joiner,
    Colon,
    Equals,
    Stop,
    Arrow,
    Dots,
    Minus,
    Times,
    /// A `^`, or the empty span before a superscript.
    Caret,
    Newline,
    Other,
}

/// Packed into nine bytes, because the largest text has four million of them.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Token {
    start: u32,
    end: u32,
    pub kind: Kind,
}

impl Token {
    pub fn new(kind: Kind, span: Range<usize>) -> Self {
        let narrow = |index| u32::try_from(index).expect("a text is at most 4 MB");
        Self { start: narrow(span.start), end: narrow(span.end), kind }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it is a word whose sense passes the test.
    pub fn means(self, test: impl Fn(Sense) -> bool) -> bool {
        matches!(self.kind, Kind::Word(sense) if test(sense))
    }

    pub fn is_word(self) -> bool {
        self.means(|_| true)
    }

    pub fn is_number(self) -> bool {
        self.kind == Kind::Number
    }

    /// Whether it can end a cell of a table, so that two of its kind enclose a blank.
    pub fn is_divider(self) -> bool {
        matches!(self.kind, Kind::Comma | Kind::Semicolon | Kind::Bar | Kind::Tab)
    }

    /// Whether it can stand between two entries of a list.
    pub fn is_separator(self) -> bool {
        self.is_divider() || matches!(self.kind, Kind::Plus | Kind::Joiner)
    }

    pub fn ends_label(self) -> bool {
        matches!(self.kind, Kind::Colon | Kind::Equals)
    }

    /// Whether `next` follows with no space between.
    pub fn touches(self, next: Self) -> bool {
        self.span().end == next.span().start
    }
}

/// Questions about a stretch of tokens.
pub trait Tokens {
    fn span(&self) -> Range<usize>;
    fn kind_at(&self, index: usize) -> Option<Kind>;
    fn last_kind(&self) -> Option<Kind>;
    fn has(&self, kind: Kind) -> bool;
    fn has_word(&self) -> bool;
    /// Whether there is a word with this sense.
    fn says(&self, sense: Sense) -> bool;
    fn says_any(&self, test: impl Fn(Sense) -> bool) -> bool;
    fn count(&self, test: impl Fn(Token) -> bool) -> usize;
    /// How many tokens at the start pass the test.
    fn leading(&self, test: impl Fn(Token) -> bool) -> usize;
    fn without_leading(&self, test: impl Fn(Token) -> bool) -> &Self;
    fn without_trailing(&self, test: impl Fn(Token) -> bool) -> &Self;
}

impl Tokens for [Token] {
    fn span(&self) -> Range<usize> {
        let ends = self.first().zip(self.last());
        ends.map_or(0..0, |(first, last)| first.span().start..last.span().end)
    }

    fn kind_at(&self, index: usize) -> Option<Kind> {
        self.get(index).map(|token| token.kind)
    }

    fn last_kind(&self) -> Option<Kind> {
        self.last().map(|token| token.kind)
    }

    fn has(&self, kind: Kind) -> bool {
        self.iter().any(|token| token.kind == kind)
    }

    fn has_word(&self) -> bool {
        self.iter().any(|token| token.is_word())
    }

    fn says(&self, sense: Sense) -> bool {
        self.has(Kind::Word(sense))
    }

    fn says_any(&self, test: impl Fn(Sense) -> bool) -> bool {
        self.iter().any(|token| token.means(&test))
    }

    fn count(&self, test: impl Fn(Token) -> bool) -> usize {
        self.iter().filter(|&&token| test(token)).count()
    }

    fn leading(&self, test: impl Fn(Token) -> bool) -> usize {
        self.iter().take_while(|&&token| test(token)).count()
    }

    fn without_leading(&self, test: impl Fn(Token) -> bool) -> &Self {
        &self[self.leading(test)..]
    }

    fn without_trailing(&self, test: impl Fn(Token) -> bool) -> &Self {
        &self[..self.iter().rposition(|&token| !test(token)).map_or(0, |last| last + 1)]
    }
}

/// A text and its tokens. Every stretch that its methods are given must be a slice of those.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub source: &'a str,
    pub tokens: &'a [Token],
}

impl<'a> Text<'a> {
    pub fn written(self, tokens: &[Token]) -> &'a str {
        &self.source[tokens.span()]
    }

    pub fn quoted(self, tokens: &[Token]) -> String {
        quoted(self.written(tokens))
    }

    /// The token's first character, folded, which tells one bracket from another.
    pub fn mark(self, token: Token) -> char {
        self.written(&[token]).chars().next().map_or(' ', fold)
    }

    /// Whether the token is this word, in capitals or not.
    pub fn spells(self, token: Token, word: &str) -> bool {
        self.written(&[token]).eq_ignore_ascii_case(word)
    }

    /// The text between two stretches.
    pub fn gap(self, before: &[Token], after: &[Token]) -> &'a str {
        self.source.get(before.span().end..after.span().start).unwrap_or_default()
    }

    /// The number of the line on which a stretch starts, counted from 1.
    pub fn line_number(self, part: &[Token]) -> usize {
        line_breaks(&self.source[..part.span().start]) + 1
    }

    /// Where a stretch starts among the tokens, which its address shows even if it is empty.
    fn index(self, part: &[Token]) -> usize {
        (part.as_ptr().addr() - self.tokens.as_ptr().addr()) / size_of::<Token>()
    }

    pub fn before(self, part: &[Token]) -> &'a [Token] {
        &self.tokens[..self.index(part)]
    }

    pub fn after(self, part: &[Token]) -> &'a [Token] {
        &self.tokens[self.index(part) + part.len()..]
    }

    /// The tokens from the start of one stretch to the end of another.
    pub fn joined(self, first: &[Token], last: &[Token]) -> &'a [Token] {
        &self.tokens[self.index(first)..self.index(last) + last.len()]
    }

    /// The whole of the line on which a stretch starts.
    pub fn line_of(self, part: &[Token]) -> &'a [Token] {
        let is_inside = |token: Token| token.kind != Kind::Newline;
        let rest = &self.tokens[self.before(part).without_trailing(is_inside).len()..];
        &rest[..rest.leading(is_inside)]
    }

    pub fn between(self, first: &[Token], last: &[Token]) -> &'a [Token] {
        &self.tokens[self.index(first) + first.len()..self.index(last)]
    }

    /// An error that quotes some tokens and then says what is wrong with them.
    pub fn refuse(self, code: Code, tokens: &[Token], fault: &str) -> Error {
        Error::new(code, format!("{} {fault}.", self.quoted(tokens))).at(tokens.span())
    }
}

/// The lines that say something. Blank lines and ruled ones do not.
pub fn lines(tokens: &[Token]) -> impl DoubleEndedIterator<Item = &[Token]> + Clone {
    let says_something = |line: &&[Token]| {
        let is_content = |token: &Token| {
            matches!(
                token.kind,
                Kind::Number | Kind::Word(_) | Kind::Open | Kind::Close | Kind::Dots
            )
        };
        // One mark alone may stand for a missing number.
        line.iter().any(is_content) || line.count(|token| !token.is_divider()) == 1
    };
    tokens.split(|token| token.kind == Kind::Newline).filter(says_something)
}
