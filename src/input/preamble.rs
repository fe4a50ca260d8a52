//! Sets aside the lines that come with pasted numbers: titles, comments and the expected answer.
//!
//! A line that might be numbers with a mistake in them stays, for `rows` to refuse.

use super::labels::{is_name, push_labelled};
use super::lexer::{Kind, Token};

/// What programs write for a missing number. A line that starts with one is no title.
const MISSING: [&str; 8] = ["inf", "infinity", "n/a", "na", "nan", "none", "null", "undefined"];
/// Words that open the expected answer.
const ANSWERS: [&str; 8] =
    ["answer", "expected", "loop", "output", "result", "return", "returns", "tail"];

/// The tokens that carry input, and the width of the heading above them.
pub(super) struct Body {
    pub(super) tokens: Vec<Token>,
    /// How many cells the last title line has, which tells a table from a wrapped list.
    pub(super) heading_cells: usize,
}

pub(super) fn body(source: &str, tokens: &[Token]) -> Body {
    let lines = before_answer(source, tokens).split_inclusive(|token| token.kind == Kind::Newline);
    let lines = lines.map(|line| without_comment(source, line));
    if let Some(piles) = lines.clone().find_map(|line| turn_row(source, line)) {
        return Body { tokens: piles.to_vec(), heading_cells: 0 };
    }
    let last_with_number = lines.clone().enumerate().filter(|(_, line)| has_number(line)).last();
    let last_with_number = last_with_number.map_or(0, |(index, _)| index);

    let mut body = Body { tokens: Vec::new(), heading_cells: 0 };
    let mut started = false;
    // Below a heading that names the numbers, every line must be numbers.
    let mut is_headed = false;
    for (index, line) in lines.enumerate() {
        let may_be_title = !started && index < last_with_number && !(is_headed && has_number(line));
        is_headed |= !line.is_empty() && line.iter().all(|token| is_name(source, token));
        if may_be_title && is_title(source, line) {
            let cells = line.split(|token| token.kind == Kind::Comma);
            let is_filled = |cell: &&[Token]| cell.iter().any(|token| token.kind == Kind::Word);
            body.heading_cells = cells.filter(is_filled).count();
            body.tokens.clear();
            continue;
        }
        started |= has_number(line);
        push_labelled(source, line, &mut body.tokens);
        let end = line.last().map_or(0, |token| token.span.end);
        body.tokens.push(Token { kind: Kind::Newline, span: end..end });
    }
    body
}

/// The tokens up to an `Output` or the like that follows a number, less the words leading up to it.
fn before_answer<'a>(source: &str, tokens: &'a [Token]) -> &'a [Token] {
    let mut end = 0;
    let mut started = false;
    for whole in tokens.split_inclusive(|token| token.kind == Kind::Newline) {
        let line = without_comment(source, whole);
        let answer = line.iter().position(|token| {
            started |= token.kind == Kind::Number;
            started && token.kind == Kind::Word && ANSWERS.contains(&token.plain(source).as_str())
        });
        if let Some(answer) = answer {
            let words = line[..answer].iter().rev().take_while(|token| token.kind == Kind::Word);
            return &tokens[..end + answer - words.count()];
        }
        end += whole.len();
    }
    tokens
}

fn has_number(line: &[Token]) -> bool {
    line.iter().any(|token| token.kind == Kind::Number)
}

/// The line up to its end or its comment. The `#` of `Test #2` or of `#DIV/0!` opens none.
fn without_comment<'a>(source: &str, line: &'a [Token]) -> &'a [Token] {
    let ends_line = |token: &Token| {
        let rest = &source[token.span.start..];
        let is_hash = rest.strip_prefix('#').is_some_and(|rest| {
            let is_code = rest.chars().take(2).all(|c| c.is_ascii_uppercase() || c == '/');
            rest.is_empty() || !(is_code || rest.starts_with(char::is_numeric))
        });
        token.kind == Kind::Newline || rest.starts_with("//") || is_hash
    };
    &line[..line.iter().position(ends_line).unwrap_or(line.len())]
}

/// What follows `Turn n |`, if the line is a row of the turn table.
fn turn_row<'a>(source: &str, line: &'a [Token]) -> Option<&'a [Token]> {
    let bar =
        line.iter().position(|token| token.plain(source) == "|" || token.kind == Kind::Colon)?;
    let (word, number) = line[..bar].split_first()?;
    let is_number = |token: &Token| matches!(token.kind, Kind::Number | Kind::Comma);
    let is_turn =
        word.plain(source) == "turn" && has_number(number) && number.iter().all(is_number);
    is_turn.then(|| &line[bar + 1..])
}

/// Whether a line above the input is a heading, like `Example 2` or `0)`.
fn is_title(source: &str, line: &[Token]) -> bool {
    let has = |kind| line.iter().any(|token: &Token| token.kind == kind);
    if is_spoilt_data(source, line) {
        return false;
    }
    if !has_number(line) {
        // A lone label may say what the next line is, and a lone bracket opens a list.
        let is_label = line.iter().all(|token| is_name(source, token) || token.kind == Kind::Colon);
        let opens = line.iter().rev().find(|token| matches!(token.kind, Kind::Open | Kind::Close));
        let is_list = opens.is_some_and(|token| token.kind == Kind::Open || !has(Kind::Word));
        return !is_label && !is_list;
    }
    let mut labelled = Vec::new();
    push_labelled(source, line, &mut labelled);
    match labelled.as_slice() {
        [number, close] if number.kind == Kind::Number => close.kind == Kind::Close,
        [label] => label.kind == Kind::Label,
        [label, _] if label.plain(source) == "input" => true,
        [label, next, ..] if label.kind == Kind::Label => next.kind == Kind::Word,
        [first, ..] => first.kind == Kind::Word,
        [] => false,
    }
}

/// Whether a line is numbers with a bad start, like `1O`, `NaN`, `about 3, 4` or `They are {3}`.
fn is_spoilt_data(source: &str, line: &[Token]) -> bool {
    let Some(first) = line.first() else { return false };
    let first_cell = line.iter().take_while(|token| token.kind != Kind::Comma).take(4);
    let first_cell: String = first_cell.map(|token| token.plain(source)).collect();
    let mut entries = line.iter().rev().filter(|token| token.kind != Kind::Comma);
    first.kind == Kind::Word && first_cell.starts_with(char::is_numeric)
        || first_cell.starts_with('#')
        || line.windows(2).any(|two| two[0].kind == Kind::Open && two[1].kind == Kind::Number)
        || MISSING.contains(&first_cell.as_str())
        || [entries.next(), entries.next()]
            .iter()
            .all(|last| last.is_some_and(|token| token.kind == Kind::Number))
}
