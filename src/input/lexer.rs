//! Splits text into tokens. Spaces and quotation marks only separate, so they make none.

use std::ops::Range;

use crate::error::{Code, Error, Result};
use crate::limits;
use crate::words::{grouped, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Digits, with any points, underscores and exponent.
    Number,
    Word,
    /// Words that name what follows. Only `labels` makes these.
    Label,
    Open,
    Close,
    /// A comma, a semicolon, a tab or the like, two of which enclose a blank.
    Comma,
    /// A `+`, an "and" or a bullet, which only separates.
    Joiner,
    /// The `:` or `=` after a label.
    Colon,
    Minus,
    Times,
    /// A `^`, or the empty place before a superscript.
    Caret,
    Newline,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
}

impl Token {
    pub(super) fn text<'a>(&self, source: &'a str) -> &'a str {
        &source[self.span.clone()]
    }

    /// The token's text in plain lower case, to compare with known words.
    pub(super) fn plain(&self, source: &str) -> String {
        plain(self.text(source)).to_ascii_lowercase()
    }
}

/// An error that quotes part of the text and then says what is wrong with it.
pub(super) fn refuse(code: Code, source: &str, span: Range<usize>, fault: &str) -> Error {
    Error::new(code, format!("{} {fault}.", quoted(&source[span.clone()]))).at(span)
}

/// The text with each character [folded](fold), less the invisible ones.
pub(super) fn plain(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(fold).collect()
}

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The ASCII character that `c` stands for, if any.
fn fold(c: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    let folded = match c {
        _ if c.is_ascii() => None,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '−' | '‐'..='―' => Some('-'),
        '、' | '،' => Some(','),
        '。' => Some('.'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => Some('"'),
        '⟨' | '〈' | '《' | '【' => Some('('),
        '⟩' | '〉' | '》' | '】' => Some(')'),
        '×' | '✕' => Some('*'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ => SUPERSCRIPTS.chars().zip('0'..='9').find(|pair| pair.0 == c).map(|pair| pair.1),
    };
    folded.unwrap_or(c)
}

/// Byte-order marks, zero-width spaces, direction marks and the end-of-file mark of old editors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
}

pub(super) fn tokens(source: &str) -> Result<Vec<Token>> {
    limits::TEXT.check(source.len(), || format!("A text of {} bytes", grouped(source.len())))?;
    let mut cursor = Cursor { source, at: 0 };
    let mut tokens = Vec::new();
    while let Some(raw) = source[cursor.at..].chars().next() {
        let start = cursor.at;
        if SUPERSCRIPTS.contains(raw) {
            cursor.at = source.len()
                - source[start..].trim_start_matches(|c| SUPERSCRIPTS.contains(c)).len();
            tokens.push(Token { kind: Kind::Caret, span: start..start });
            tokens.push(Token { kind: Kind::Number, span: start..cursor.at });
            continue;
        }
        cursor.at += raw.len_utf8();
        let kind = match fold(raw) {
            '0'..='9' => cursor.rest_of_number(),
            '.' if cursor.sees_digit() => cursor.rest_of_number(),
            '\r' => {
                cursor.take(|c| c == '\n');
                Kind::Newline
            }
            '\n' => Kind::Newline,
            ',' | ';' | '|' => Kind::Comma,
            '\t' if divides_cells(source, start, &tokens) => Kind::Comma,
            '+' | '&' | '•' | '·' => Kind::Joiner,
            '(' | '[' | '{' | '<' => Kind::Open,
            ')' | ']' | '}' | '>' => Kind::Close,
            ':' | '=' => Kind::Colon,
            '-' => Kind::Minus,
            '^' => Kind::Caret,
            '*' if cursor.take(|c| c == '*') => Kind::Caret,
            '*' => Kind::Times,
            'x' | 'X' if follows_number(&tokens) && !cursor.sees_letter() => Kind::Times,
            '"' | '\'' | '`' => continue,
            c if c.is_whitespace() || is_invisible(c) => continue,
            c if c.is_alphabetic() => {
                cursor.rest_of_word();
                let is_and = source[start..cursor.at].eq_ignore_ascii_case("and");
                if is_and { Kind::Joiner } else { Kind::Word }
            }
            _ => Kind::Other,
        };
        tokens.push(Token { kind, span: start..cursor.at });
    }
    Ok(tokens)
}

fn follows_number(tokens: &[Token]) -> bool {
    tokens.last().is_some_and(|token| token.kind == Kind::Number)
}

/// Whether a tab here ends a spreadsheet's cell. Elsewhere it indents, or pads a comma.
fn divides_cells(source: &str, at: usize, tokens: &[Token]) -> bool {
    if at == 0 || source[..at].ends_with(['\n', '\r']) {
        // It ends an empty first cell if the line has other cells.
        let line = source[at..].split(['\n', '\r']).next().unwrap_or_default().trim();
        return line.split('\t').rev().skip(1).any(|cell| cell.ends_with(char::is_numeric));
    }
    let ends_cell = |token: &Token| matches!(token.kind, Kind::Number | Kind::Word);
    tokens.last().is_some_and(|token| ends_cell(token) || token.text(source) == "\t")
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    source: &'a str,
    at: usize,
}

impl Cursor<'_> {
    /// Moves past the next visible character if it is `wanted`. Superscripts never are.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let next = self.source[self.at..].char_indices().find(|&(_, c)| !is_invisible(c));
        let next = next.filter(|&(_, c)| wanted(fold(c)) && !SUPERSCRIPTS.contains(c));
        next.inspect(|(offset, c)| self.at += offset + c.len_utf8()).is_some()
    }

    fn sees_digit(mut self) -> bool {
        self.take(|c| c.is_ascii_digit())
    }

    fn sees_letter(mut self) -> bool {
        self.take(char::is_alphabetic)
    }

    /// Moves past a mark, and an optional sign if `signed`, but only when a digit follows.
    fn take_before_digit(&mut self, marks: &str, signed: bool) -> bool {
        let mut ahead = *self;
        let found = ahead.take(|c| marks.contains(c));
        ahead.take(|c| signed && "+-".contains(c));
        let found = found && ahead.sees_digit();
        if found {
            *self = ahead;
        }
        found
    }

    fn rest_of_word(&mut self) {
        while self.take(|c| c.is_alphanumeric() || c == '_') {}
    }

    /// A number that runs into letters, like `3rd`, is a word. The `n` and `L` with which
    /// programs print long integers are part of the number.
    fn rest_of_number(&mut self) -> Kind {
        while self.take(|c| c.is_ascii_digit()) || self.take_before_digit("._'", false) {}
        if self.take_before_digit("eE", true) {
            while self.take(|c| c.is_ascii_digit()) || self.take_before_digit(".", false) {}
        }
        let end = self.at;
        let mut ahead = *self;
        if ahead.take(|c| "xX".contains(c)) && !ahead.sees_letter() {
            return Kind::Number;
        }
        self.rest_of_word();
        let is_suffix = matches!(plain(&self.source[end..self.at]).as_str(), "" | "n" | "L" | "LL");
        if is_suffix { Kind::Number } else { Kind::Word }
    }
}
