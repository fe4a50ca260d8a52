//! Splits text into tokens. Spaces, comments, terminal colours and LaTeX's spacing make none.

use super::characters::{
    fold, is_invisible, is_letter, is_line_break, is_superscript, without_grouping,
};
use super::cursor::Cursor;
use super::tokens::{Kind, Token, lines};
use super::vocabulary::Sense;
use crate::error::Result;
use crate::limits;
use crate::words::grouped;

pub fn tokens(source: &str) -> Result<Vec<Token>> {
    limits::TEXT.check(source.len(), || format!("A text of {} bytes", grouped(source.len())))?;
    // Each token has a byte that is no space. A list that grew by doubling would take more room.
    let tokens = Vec::with_capacity(source.bytes().filter(|&byte| byte != b' ').count());
    let mut lexer =
        Lexer { cursor: Cursor { source, at: 0 }, tokens, closing_quote: None, letter: 0 };
    while let Some(raw) = lexer.cursor.rest().chars().next() {
        let start = lexer.cursor.at;
        lexer.cursor.at += raw.len_utf8();
        if let Some(kind) = lexer.token(raw, start) {
            lexer.tokens.push(Token::new(kind, start..lexer.cursor.at));
        }
    }
    lexer.tokens.shrink_to_fit();
    let lines = lines(&lexer.tokens).count();
    limits::LINES.check(lines, || format!("A text of {} lines", grouped(lines)))?;
    Ok(lexer.tokens)
}

/// Whether a `=` after this text is one of those in `{0=6, 1=4}`, as Java prints a map.
fn ends_in_key(text: &str) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    before.len() < text.len() && (before.ends_with('{') || before.ends_with(", "))
}

struct Lexer<'a> {
    cursor: Cursor<'a>,
    tokens: Vec<Token>,
    /// Where the quoted cell in hand ends, and the token that will end it.
    closing_quote: Option<(usize, Option<Kind>)>,
    /// The latest word of one letter.
    letter: u8,
}

impl Lexer<'_> {
    /// Moves to the end of whatever begins with `raw`.
    fn token(&mut self, raw: char, start: usize) -> Option<Kind> {
        let cursor = &mut self.cursor;
        let last = self.tokens.last().map(|token| token.kind);
        Some(match fold(raw) {
            _ if is_superscript(raw) => {
                cursor.skip_while(is_superscript);
                self.tokens.push(Token::new(Kind::Caret, start..start));
                Kind::Number
            }
            '0'..='9' => cursor.rest_of_number(start),
            '.' if cursor.take(|c| c == '.') => {
                cursor.take(|c| c == '.');
                Kind::Dots
            }
            '.' if cursor.sees(|c| c.is_ascii_digit())
                && !cursor.source[..start].ends_with(is_letter) =>
            {
                cursor.rest_of_number(start)
            }
            '.' => Kind::Stop,
            '…' => Kind::Dots,
            '\r' => {
                cursor.take(|c| c == '\n');
                Kind::Newline
            }
            '\n' => Kind::Newline,
            '#' => return cursor.after_hash(start),
            '/' | '`' | '\u{1b}' if cursor.skip_aside(raw) => return None,
            '\\' => return cursor.latex_command(),
            '"' => return self.quote(start),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '|' => Kind::Bar,
            '\t' => return self.divides_cells(start).then_some(Kind::Tab),
            '+' => Kind::Plus,
            '&' | '•' | '·' => Kind::Joiner,
            '-' | '=' if cursor.take(|c| c == '>') => Kind::Arrow,
            '→' => Kind::Arrow,
            '<' if cursor.rest().starts_with("- ") && cursor.take(|c| c == '-') => Kind::Equals,
            '(' | '[' | '{' | '<' => Kind::Open,
            ')' | ']' | '}' | '>' => self.close(),
            ':' => Kind::Colon,
            '=' if ends_in_key(&cursor.source[..start]) => Kind::Colon,
            '=' => Kind::Equals,
            '-' => Kind::Minus,
            '^' => Kind::Caret,
            // Two stars raise a number to a power. Elsewhere they are Markdown's bold.
            '*' if cursor.take(|c| c == '*') => {
                let is_power = last == Some(Kind::Number)
                    && cursor.rest().trim_start_matches(' ').starts_with(char::is_numeric);
                return is_power.then_some(Kind::Caret);
            }
            '*' => Kind::Times,
            'x' | 'X'
                if matches!(last, Some(Kind::Number | Kind::Close))
                    && !cursor.sees(char::is_alphabetic) =>
            {
                Kind::Times
            }
            '\'' | '`' | '$' => return None,
            c if c.is_whitespace() || is_invisible(c) => return None,
            'n' | 'N'
                if cursor.rest().get(..2).is_some_and(|rest| rest.eq_ignore_ascii_case("/a")) =>
            {
                cursor.at += 2;
                Kind::Word(Sense::Spoilt)
            }
            // NumPy prints each integer of a list as `np.int64(5)`.
            'n' if cursor.rest().starts_with("p.int") || cursor.rest().starts_with("p.uint") => {
                cursor.skip_while(|c| c.is_ascii_alphanumeric() || c == '.');
                return None;
            }
            c if is_letter(c) => self.word(start),
            _ => Kind::Other,
        })
    }

    /// A letter that carries on the alphabet is a name, so the `E` after a `D` is not the extras.
    fn word(&mut self, start: usize) -> Kind {
        let kind = self.cursor.rest_of_word(start);
        let &[letter] = &self.cursor.source.as_bytes()[start..self.cursor.at] else { return kind };
        let previous = std::mem::replace(&mut self.letter, letter);
        if letter == previous + 1 { Kind::Word(Sense::Unknown) } else { kind }
    }

    /// Between brackets that hold only numbers, line breaks and the points of `[5. 3.]` separate.
    fn close(&mut self) -> Kind {
        let ends_list = |token: &Token| {
            token.is_word() || token.ends_label() || matches!(token.kind, Kind::Open | Kind::Close)
        };
        if let Some(open) = self.tokens.iter().rposition(ends_list)
            && self.tokens[open].kind == Kind::Open
        {
            let breaks = |token: &&mut Token| matches!(token.kind, Kind::Newline | Kind::Stop);
            self.tokens[open..]
                .iter_mut()
                .filter(breaks)
                .for_each(|token| token.kind = Kind::Joiner);
        }
        Kind::Close
    }

    /// A quoted cell that holds separators is bracketed, so that it stays one cell. One that holds
    /// grouped digits is one number. Any other quotation mark is only a space.
    fn quote(&mut self, start: usize) -> Option<Kind> {
        if let Some((_, kind)) = self.closing_quote.take().filter(|&(at, _)| at == start) {
            return kind;
        }
        let rest = self.cursor.rest();
        let end = rest.find(|c| fold(c) == '"')?;
        let (cell, inside) = (&rest[..end], self.cursor.at);
        if cell.contains(is_line_break) {
            // A spreadsheet's cell of words may run over several lines.
            if !cell.starts_with(is_letter) || cell.contains(char::is_numeric) {
                return None;
            }
            self.cursor.at += end;
            self.closing_quote = Some((inside + end, None));
            return Some(Kind::Word(Sense::Unknown));
        }
        let is_number = cell.contains(',') && without_grouping(cell).is_some();
        let is_spaced = cell.trim().contains(' ') && !cell.contains(char::is_alphabetic);
        let has_comment = cell.contains('#') || cell.contains("//");
        let is_list = !is_number && !has_comment && (is_spaced || cell.contains([',', ';', '|']));
        if is_number {
            self.tokens.push(Token::new(Kind::Number, inside..inside + end));
            self.cursor.at += end;
        }
        self.closing_quote = Some((inside + end, is_list.then_some(Kind::Close)));
        is_list.then_some(Kind::Open)
    }

    /// Whether a tab here ends a spreadsheet's cell. Elsewhere it indents, or pads a comma.
    fn divides_cells(&self, at: usize) -> bool {
        let source = self.cursor.source;
        if at == 0 || source[..at].ends_with(is_line_break) {
            // It ends an empty first cell if the line has other cells.
            let line = source[at..].split(is_line_break).next().unwrap_or_default().trim();
            return line.split('\t').rev().skip(1).any(|cell| cell.ends_with(char::is_numeric));
        }
        self.tokens.last().is_some_and(|last| {
            use Kind::{Close, Number, Other, Stop, Tab, Word};
            matches!(last.kind, Number | Word(_) | Close | Other | Stop | Tab)
        })
    }
}
