//! Parts the question from an expected answer that was pasted with it, as in `Returns: 4`.

use std::ops::Range;

use super::Field;
use super::literal::Ceiling;
use super::note::{Note, Part};
use super::numerals::one;
use super::run::{Run, has_data, runs};
use super::tokens::Kind::{Arrow, Minus, Newline, Number, Open, Semicolon, Word};
use super::tokens::{Text, Token, Tokens, lines};
use super::vocabulary::Sense;

/// An answer that a text gives for its own question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// Its label and its number.
    pub span: Range<usize>,
    pub about: About,
    /// The number in plain digits, with any minus sign.
    pub digits: String,
}

/// What a claim's label calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Answer,
    Loop,
    Tail,
}

/// The question, the claims, and notes on all that is not the question.
pub fn part(text: Text<'_>, field: Field) -> (&[Token], Vec<Claim>, Vec<Note>) {
    let (question, answer) = split(text, field).unwrap_or((text.tokens, &text.tokens[..0]));
    let (claims, claimed) = claims_at(text, answer);
    let mut notes = Vec::from_iter(Note::ignored(text, &answer[claimed.len()..]));
    notes.extend(claims.first().map(|_| Note::new(text, claimed, Part::Answer)));
    (question, claims, notes)
}

/// Everything from an answer's label on is no part of the question. The answer may also come first,
/// on a line of its own.
fn split(text: Text<'_>, field: Field) -> Option<(&[Token], &[Token])> {
    let is_claims =
        |tokens| !text.joined(&text.after(claims_at(text, tokens).1)[..0], tokens).has(Number);
    // In `{1, 0, 0} 2 -> 4`, the arrow comes after the extras.
    let follows_extra =
        |line| field.has_bowls() && runs(text, line).nth(1).is_some_and(|run| run.label.is_empty());
    let mut has_question = false;
    for line in lines(text.tokens) {
        let opens = |token: Token| token.means(Sense::is_answer) || token.kind == Arrow;
        let ending =
            line.without_leading(|token| !token.is_number()).without_leading(|token| !opens(token));
        let is_ending = ending.has(Number) && (ending[0].kind != Arrow || follows_extra(line));
        let is_labelled = line[..line.leading(is_in_label)].says_any(Sense::is_answer);
        let start = if has_question && is_labelled {
            line
        } else if is_ending && is_claims(ending) && has_data(text, text.between(&line[..0], ending))
        {
            ending
        } else if is_labelled && line.has(Number) && is_claims(line) && text.after(line).has(Number)
        {
            return Some((text.after(line), text.joined(text.before(line), line)));
        } else {
            has_question = has_question || has_data(text, line);
            continue;
        };
        return Some((text.before(start), text.joined(start, text.after(line))));
    }
    None
}

/// Whether a token can be part of a label like `The loop length is:`.
fn is_in_label(token: Token) -> bool {
    use Sense::{Count, Filler, Input, Size};
    token.means(|sense| sense.is_answer() || matches!(sense, Count | Filler | Input | Size))
        || token.ends_label()
        || matches!(token.kind, Arrow | Newline)
}

/// The claims that the tokens start with, and the tokens that make them. After the first, only a
/// tail or a loop adds anything.
pub fn claims_at<'a>(text: Text<'a>, tokens: &'a [Token]) -> (Vec<Claim>, &'a [Token]) {
    let mut claims: Vec<Claim> = Vec::new();
    let mut claimed = &tokens[..0];
    let mut all = runs(text, tokens).peekable();
    while let Some(mut run) = all.next() {
        // In `Sample Output 1` above the answer, the first number belongs to the label.
        let is_below = |next: &Run| next.label.iter().all(|token| token.kind == Newline);
        if run.label.last().is_some_and(|last| last.is_word()) {
            run.numbers = all.next_if(is_below).map_or(run.numbers, |below| below.numbers);
        }
        let is_new = |claim: &Claim| {
            claims.iter().all(|other| ![other.about, About::Answer].contains(&claim.about))
        };
        let Some(claim) = claim(text, &run).filter(is_new) else { break };
        claims.push(claim);
        claimed = text.joined(tokens, run.numbers);
    }
    (claims, claimed)
}

/// One number under an answer's label. A list, a whole game or a `return 0;` claims nothing.
fn claim(text: Text, run: &Run) -> Option<Claim> {
    let label = run.label.without_leading(|token| token.kind == Newline);
    let is_plain = label.iter().all(|&token| is_in_label(token) || token.is_number());
    let is_length = label.says(Sense::Loop)
        && label.without_trailing(Token::ends_label).last_kind() == Some(Word(Sense::Count));
    let is_label = is_length || is_plain && (label.says_any(Sense::is_answer) || label.has(Arrow));
    let after = text.after(run.numbers);
    let opens_rows = label.has(Newline)
        && lines(after).next().is_some_and(|below| matches!(below[0].kind, Number | Open));
    if !is_label || opens_rows || run.bracket.is_some() || after.kind_at(0) == Some(Semicolon) {
        return None;
    }
    let sign = if run.numbers.kind_at(0)? == Minus { "-" } else { "" };
    let value = one(text, &run.numbers[sign.len()..], Ceiling::BIG).ok()?;
    let about = match [Sense::Tail, Sense::Loop].map(|sense| label.says(sense)) {
        [true, _] => About::Tail,
        [_, true] => About::Loop,
        _ => About::Answer,
    };
    Some(Claim {
        span: text.joined(label, run.numbers).span(),
        about,
        digits: format!("{sign}{value}"),
    })
}
