//! Sets aside the words that come with pasted numbers: titles, labels, comments and the answer.
//!
//! Words are dropped only where they cannot be a mistyped number. The rest stay as tokens, for
//! `rows` to refuse.

use super::lexer::{Kind, Token};

/// Words that name a list or a number, and so need no colon after them.
const NAMES: [&str; 24] = [
    "bowl", "bowls", "c", "candies", "candy", "card", "cards", "count", "e", "extra", "extras",
    "heap", "heaps", "initial", "input", "n", "number", "of", "pile", "piles", "position", "size",
    "sizes", "start",
];
/// What programs write for a missing number. A line that starts with one is no title.
const MISSING: [&str; 8] = ["inf", "infinity", "n/a", "na", "nan", "none", "null", "undefined"];
/// Words that open the expected answer.
const ANSWERS: [&str; 5] = ["answer", "expected", "output", "result", "returns"];

/// The tokens that carry input, and the width of the heading above them.
pub(super) struct Body {
    pub(super) tokens: Vec<Token>,
    /// How many cells the last title line has, which tells a table from a wrapped list.
    pub(super) heading_cells: usize,
}

pub(super) fn body(source: &str, tokens: &[Token]) -> Body {
    let lines = tokens.split_inclusive(|token| token.kind == Kind::Newline);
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
        let answer = line.iter().position(|token| {
            started |= token.kind == Kind::Number;
            started && token.kind == Kind::Word && ANSWERS.contains(&token.plain(source).as_str())
        });
        push_labelled(source, &line[..answer.unwrap_or(line.len())], &mut body.tokens);
        if answer.is_some() {
            break;
        }
        let end = line.last().map_or(0, |token| token.span.end);
        body.tokens.push(Token { kind: Kind::Newline, span: end..end });
    }
    body
}

fn has_number(line: &[Token]) -> bool {
    line.iter().any(|token| token.kind == Kind::Number)
}

fn is_name(source: &str, token: &Token) -> bool {
    token.kind == Kind::Word && NAMES.contains(&token.plain(source).as_str())
}

/// The line up to its end or its comment. The `#` of `Test #2` or of `#DIV/0!` opens none.
fn without_comment<'a>(source: &str, line: &'a [Token]) -> &'a [Token] {
    let ends_line = |token: &Token| {
        let rest = &source[token.span.start..];
        let is_hash =
            rest.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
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
        [label, next, ..] if label.kind == Kind::Label => next.kind == Kind::Word,
        [first, ..] => first.kind == Kind::Word,
        [] => false,
    }
}

/// Whether a line is numbers with a bad first entry, like `1O`, `NaN`, `#REF!` or `about 3, 4`.
fn is_spoilt_data(source: &str, line: &[Token]) -> bool {
    let Some(first) = line.first() else { return false };
    let first_cell = line.iter().take_while(|token| token.kind != Kind::Comma).take(4);
    let first_cell: String = first_cell.map(|token| token.plain(source)).collect();
    let mut entries = line.iter().rev().filter(|token| token.kind != Kind::Comma);
    first.kind == Kind::Word && first_cell.starts_with(char::is_numeric)
        || first_cell.starts_with('#')
        || MISSING.contains(&first_cell.as_str())
        || [entries.next(), entries.next()]
            .iter()
            .all(|last| last.is_some_and(|token| token.kind == Kind::Number))
}

/// Copies a line, with each label's tokens joined into one.
fn push_labelled(source: &str, mut line: &[Token], output: &mut Vec<Token>) {
    while let Some(first) = line.first() {
        let length = if first.kind == Kind::Word { label_length(source, line) } else { 0 };
        if length == 0 {
            output.push(first.clone());
        } else {
            output.push(Token {
                kind: Kind::Label,
                span: first.span.start..line[length - 1].span.end,
            });
        }
        line = &line[length.max(1)..];
    }
}

/// How many tokens make up the label that opens `line`; 0 if its first word opens none.
fn label_length(source: &str, line: &[Token]) -> usize {
    const LONGEST: usize = 12;
    let line = &line[..line.len().min(LONGEST)];
    let count = |from: usize, kinds: &[Kind]| {
        from + line[from..].iter().take_while(|token| kinds.contains(&token.kind)).count()
    };
    let kind_at = |index: usize| line.get(index).map(|token| token.kind);

    // Before a colon: `int[] C =`, `Pile 1:` or `C[0] =`.
    let words = count(0, &[Kind::Word, Kind::Other, Kind::Open, Kind::Close]);
    let numbered = count(words + usize::from(kind_at(words) == Some(Kind::Number)), &[Kind::Close]);
    if kind_at(numbered) == Some(Kind::Colon) {
        return count(numbered, &[Kind::Colon]);
    }
    // Against a bracket: `vec![` or `np.array(`.
    let call = count(0, &[Kind::Word, Kind::Other]);
    if kind_at(call) == Some(Kind::Open) && line[call - 1].span.end == line[call].span.start {
        return call;
    }
    // Known names alone, unless they open a longer heading.
    let names = line.iter().take_while(|token| is_name(source, token)).count();
    if kind_at(names) == Some(Kind::Word) { 0 } else { names }
}
