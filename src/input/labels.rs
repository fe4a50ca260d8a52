//! Finds the labels in a line: the words that say what the numbers after them are.

use super::lexer::{Kind, Token};

/// Words that name a list or a number, and so need no colon after them.
const NAMES: [&str; 24] = [
    "bowl", "bowls", "c", "candies", "candy", "card", "cards", "count", "e", "extra", "extras",
    "heap", "heaps", "initial", "input", "n", "number", "of", "pile", "piles", "position", "size",
    "sizes", "start",
];
/// Names that may be followed by which one is meant, as in `Pile 2`.
const ITEMS: [&str; 3] = ["bowl", "heap", "pile"];
/// A label has at most this many tokens.
const LONGEST: usize = 12;

pub(super) fn is_name(source: &str, token: &Token) -> bool {
    token.kind == Kind::Word && NAMES.contains(&token.plain(source).as_str())
}

/// Copies a line, with each label's tokens joined into one.
pub(super) fn push_labelled(source: &str, mut line: &[Token], output: &mut Vec<Token>) {
    let mut after_number = false;
    while let Some(first) = line.first() {
        let start = &line[..line.len().min(LONGEST)];
        let length =
            if first.kind == Kind::Word { label_length(source, start, after_number) } else { 0 };
        output.push(match length {
            0 => first.clone(),
            _ => Token { kind: Kind::Label, span: first.span.start..line[length - 1].span.end },
        });
        after_number |= first.kind == Kind::Number;
        line = &line[length.max(1)..];
    }
}

/// How many tokens make up the label that opens `line`; 0 if its first word opens none.
///
/// After a number, a word is more likely part of a sentence, like `3 piles of 15`, so less passes.
fn label_length(source: &str, line: &[Token], after_number: bool) -> usize {
    let count = |from: usize, kinds: &[Kind]| {
        from + line[from..].iter().take_while(|token| kinds.contains(&token.kind)).count()
    };
    let kind_at = |index: usize| line.get(index).map(|token| token.kind);
    let first = line[0].plain(source);

    // Before a colon: `int[] C =`, `Pile 1:` or `C[0] =`.
    let words = count(0, &[Kind::Word, Kind::Other, Kind::Open, Kind::Close]);
    let is_numbered =
        kind_at(words) == Some(Kind::Number) && (!after_number || is_name(source, &line[0]));
    let numbered = count(words + usize::from(is_numbered), &[Kind::Close]);
    if kind_at(numbered) == Some(Kind::Colon) {
        return count(numbered, &[Kind::Colon]);
    }
    if after_number && !first.starts_with("extra") {
        return 0;
    }
    // Against a bracket: `vec![` or `np.array(`.
    let call = count(0, &[Kind::Word, Kind::Other]);
    if kind_at(call) == Some(Kind::Open) && line[call - 1].span.end == line[call].span.start {
        return call;
    }
    // One row of a two-column table: `Pile 2`, then its size.
    let size = count(2.min(line.len()), &[Kind::Comma]);
    let is_row = [1, size].map(kind_at) == [Some(Kind::Number); 2] && size + 1 == line.len();
    if is_row && ITEMS.contains(&first.as_str()) {
        return 2;
    }
    // Known names alone, unless they open a longer heading.
    let names = line.iter().take_while(|token| is_name(source, token)).count();
    if kind_at(names) == Some(Kind::Word) { 0 } else { names }
}
