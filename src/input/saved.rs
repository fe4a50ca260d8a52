//! Refuses what the page saved as results, whose numbers would otherwise pass for a start.

use super::Field;
use super::run::has_data;
use super::tokens::{Kind, Text, Token, Tokens, lines};
use super::vocabulary::Sense;
use crate::error::{Code, Result};

pub fn refuse_results(text: Text, field: Field) -> Result<()> {
    let Some(top) = lines(text.tokens).next() else { return Ok(()) };
    let refuse = |tokens, fault| Err(text.refuse(Code::Malformed, tokens, fault));
    if text.spells(top[0], "digraph") {
        return refuse(
            &top[..1],
            "opens a graph of many positions, not one start. Copy one position from it",
        );
    }
    if let Some(at) = top.iter().position(|token| token.kind == Kind::Word(Sense::Report))
        && top.count(Token::is_divider) > 0
        && !has_data(text, top)
    {
        return refuse(&top[at..=at], "heads a table of results, not a start");
    }
    match lines(text.tokens).find(|line| text.spells(line[0], "turn")) {
        Some(line) if field.has_bowls() => {
            refuse(line, "is from solitaire’s turn table, so its numbers are piles, not bowls")
        }
        _ => Ok(()),
    }
}
