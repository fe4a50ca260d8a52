//! Says why a token cannot stand in a list.

use super::tokens::Kind::{Caret, Close, Dots, Minus, Number, Open, Times};
use super::tokens::{Text, Token, Tokens};
use crate::error::Code::{Malformed, Negative, WrongType};
use crate::error::Error;

/// The refusal of the first of some tokens.
pub fn misfit(text: Text, tokens: &[Token]) -> Error {
    let line = text.line_of(tokens);
    let at = text.between(&line[..0], tokens).len();
    let follows = |kind| line[..at].last_kind() == Some(kind);
    let leads_number = line.kind_at(at + 1) == Some(Number);
    // The mark belongs with whatever touches it, as in `1/2`.
    let is_glued = |two: &&[Token]| {
        let stands_apart = |token: &Token| {
            token.is_separator() || token.is_word() || matches!(token.kind, Open | Close)
        };
        two[0].touches(two[1]) && !two.iter().any(stands_apart)
    };
    let start = at - line[..=at].windows(2).rev().take_while(is_glued).count();
    let whole = &line[start..=at + line[at..].windows(2).take_while(is_glued).count()];
    let written = text.written(whole);
    let refuse = |code, culprit, fault| text.refuse(code, culprit, fault);
    match line[at].kind {
        Minus if follows(Number) && start < at && leads_number => {
            let fault = "is not a number. Put commas between numbers, or write a range as 1..5";
            refuse(WrongType, whole, fault)
        }
        Minus if leads_number => refuse(Negative, &line[at..at + 2], "is negative"),
        Times | Caret if follows(Number) && !leads_number => {
            refuse(Malformed, &line[at - 1..=at], "needs a whole number after it")
        }
        Times | Caret if (follows(Number) || follows(Close)) && leads_number => {
            let fault = "is part of a calculation. Write the numbers themselves";
            refuse(Malformed, &line[at..at + 2], fault)
        }
        Dots => {
            let fault = "leaves numbers out. Write them all, or a range with no spaces, as in 1..5";
            refuse(Malformed, &line[at..=at], fault)
        }
        Open if !line[at..].has(Close) => refuse(Malformed, whole, "is never closed"),
        Close => refuse(Malformed, whole, "closes nothing"),
        _ if written.starts_with("##") => {
            let fault = "hides a number, because its column in the spreadsheet was too narrow";
            refuse(WrongType, whole, fault)
        }
        _ if written.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
            refuse(WrongType, whole, "cannot be read, because the text is not saved as UTF-8")
        }
        _ => refuse(WrongType, whole, "is not a number"),
    }
}
