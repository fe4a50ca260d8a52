//! Moves through a text's characters, to the end of a word, a number or a comment.

use super::characters::{fold, is_invisible, is_letter, is_line_break, is_superscript, plain};
use super::tokens::Kind;
use super::vocabulary::Sense;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub source: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(self) -> &'a str {
        &self.source[self.at..]
    }

    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.len() - rest.trim_start_matches(wanted).len();
        self.at += length;
        &rest[..length]
    }

    /// Moves past the next visible character if it is `wanted`. Superscripts never are.
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let next = self.rest().char_indices().find(|&(_, c)| !is_invisible(c));
        let next = next.filter(|&(_, c)| wanted(fold(c)) && !is_superscript(c));
        next.inspect(|(offset, c)| self.at += offset + c.len_utf8()).is_some()
    }

    pub fn sees(mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.take(wanted)
    }

    /// Moves past a mark, and an optional sign if `signed`, but only when a digit follows.
    fn take_before_digit(&mut self, marks: &[char], signed: bool) -> bool {
        let mut ahead = *self;
        let found = ahead.take(|c| marks.contains(&c)) && {
            ahead.take(|c| signed && matches!(c, '+' | '-'));
            ahead.sees(|c| c.is_ascii_digit())
        };
        if found {
            *self = ahead;
        }
        found
    }

    /// Moves past the comment, code fence or terminal colour that `first` opens, if it opens one.
    pub fn skip_aside(&mut self, first: char) -> bool {
        let rest = self.rest();
        match first {
            '/' if rest.starts_with('/') => self.skip_while(|c| !is_line_break(c)),
            '`' if rest.starts_with("``") => {
                self.at += 2;
                self.skip_while(|c| c.is_ascii_alphabetic())
            }
            '\u{1b}' if rest.starts_with('[') => {
                self.at += 1;
                self.skip_while(|c| c.is_ascii_digit() || c == ';');
                self.take(|c| c.is_ascii_alphabetic());
                ""
            }
            _ => return false,
        };
        true
    }

    /// A `#` opens a comment, unless it belongs to a number or to a table.
    pub fn after_hash(&mut self, start: usize) -> Option<Kind> {
        let rest = self.rest();
        let ends_cell = |c: char| ",;|\t\"".contains(c);
        let error_codes = ["DIV/0", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
        if let Some(code) = error_codes.iter().find(|&code| rest.starts_with(code)) {
            self.at += code.len();
            self.take(|c| c == '!');
            return Some(Kind::Word(Sense::Spoilt));
        }
        if rest.starts_with(char::is_numeric) {
            return None;
        }
        if rest.trim_start_matches(' ').starts_with(ends_cell) && self.is_in_headings(start) {
            return Some(Kind::Word(Sense::Index));
        }
        // A spreadsheet fills a cell with hashes if its number does not fit.
        let hashes = self.skip_while(|c| c == '#');
        let next = self.rest().trim_start_matches(' ').chars().next();
        let fills_cell =
            !hashes.is_empty() && next.is_none_or(|c| ends_cell(c) || is_line_break(c));
        if fills_cell && !self.is_beside_comment(start) {
            return Some(Kind::Word(Sense::Spoilt));
        }
        let mut end = *self;
        let comment = end.skip_while(|c| !is_line_break(c));
        let mut words = comment.split(|c| c == ' ' || ends_cell(c)).filter(|word| !word.is_empty());
        let is_known = |word| Sense::of(word).heads_column();
        let is_cut = !comment.trim().contains(' ');
        let are_headings = if is_cut { words.any(is_known) } else { words.all(is_known) };
        if !(are_headings && self.is_in_headings(start)) {
            *self = end;
        }
        None
    }

    /// Whether no number has come yet. Headings stand near the top, so only that is searched.
    fn is_in_headings(self, start: usize) -> bool {
        let has_number = |line: &str| !line.starts_with('#') && line.contains(char::is_numeric);
        start < 1_000 && !self.source[..start].lines().any(has_number)
    }

    /// Whether the line above or below is a comment, round which hashes draw a box.
    fn is_beside_comment(self, start: usize) -> bool {
        let is_comment = |line: &str| line.starts_with("# ") || line.starts_with("## ");
        let Some(above) = self.source[..start].strip_suffix('\n').or((start == 0).then_some(""))
        else {
            return false;
        };
        above.lines().next_back().is_some_and(is_comment) || is_comment(self.rest().trim_start())
    }

    pub fn latex_command(&mut self) -> Option<Kind> {
        match self.skip_while(|c| c.is_ascii_alphabetic()) {
            "" if self.take(|c| ",;:! \\".contains(c)) || self.sees(|c| "()[]{}".contains(c)) => {
                None
            }
            "" => Some(Kind::Other),
            "left" | "right" | "big" | "bigl" | "bigr" | "quad" | "qquad" => None,
            "begin" | "end" => {
                self.skip_while(|c| c.is_ascii_alphabetic() || c == '{' || c == '*');
                self.take(|c| c == '}');
                None
            }
            "langle" => Some(Kind::Open),
            "rangle" => Some(Kind::Close),
            "times" => Some(Kind::Times),
            "dots" | "ldots" | "cdots" => Some(Kind::Dots),
            "to" | "mapsto" | "rightarrow" | "Rightarrow" => Some(Kind::Arrow),
            _ => Some(self.rest_of_word(self.at)),
        }
    }

    pub fn rest_of_word(&mut self, start: usize) -> Kind {
        while self.take(|c| is_letter(c) || c.is_numeric() || c == '_') {}
        let word = &self.source[start..self.at];
        if word.eq_ignore_ascii_case("and") { Kind::Joiner } else { Kind::Word(Sense::of(word)) }
    }

    /// A number that runs into letters, like `3rd`, is a word. The `n` and `L` with which
    /// programs print long integers are part of the number.
    pub fn rest_of_number(&mut self, start: usize) -> Kind {
        let digit = |c: char| c.is_ascii_digit();
        // `0x10` could also be ten zeros, so it is left in three tokens. `0x1F` could not.
        if let Some(rest) = self.source[start..].strip_prefix("0x") {
            let hex = &rest[..rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len())];
            if hex.contains(|c| !digit(c) && c != 'e') && u128::from_str_radix(hex, 16).is_ok() {
                self.at += "x".len() + hex.len();
                return Kind::Number;
            }
        }
        while self.take(digit) || self.take_before_digit(&['.', '_', '\''], false) {}
        if self.take_before_digit(&['e', 'E'], true) {
            while self.take(digit) || self.take_before_digit(&['.'], false) {}
        }
        let mut ahead = *self;
        let is_repeated = ahead.take(|c| c == 'x' || c == 'X') && !ahead.sees(char::is_alphabetic);
        if is_repeated || !self.sees(|c| is_letter(c) || c.is_numeric() || c == '_') {
            return Kind::Number;
        }
        let end = self.at;
        let word = self.rest_of_word(start);
        let is_suffix = matches!(plain(&self.source[end..self.at]).as_str(), "n" | "L" | "LL");
        if is_suffix { Kind::Number } else { word }
    }
}
