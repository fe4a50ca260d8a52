//! Equal piles in words: `3 piles of 4 coins each and 1 pile of 2`.

use super::Input;
use crate::input::draft::{Draft, Outcome};
use crate::input::tokens::Kind::{Newline, Number, Stop, Word};
use crate::input::tokens::{Token, Tokens};
use crate::input::vocabulary::Sense::{Filler, Item, Items, Unit};

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let is_between = |token: Token| {
        token.is_separator() || matches!(token.kind, Word(Unit | Filler) | Stop | Newline)
    };
    let mut repeats = Vec::new();
    let mut rest = input.body;
    while !rest.is_empty() {
        let [Some(Number), Some(Word(Item | Items)), Some(Word(Filler)), Some(Number)] =
            [0, 1, 2, 3].map(|at| rest.kind_at(at))
        else {
            return Ok(Vec::new());
        };
        repeats.push((&rest[3..4], &rest[..1]));
        rest = rest[4..].without_leading(is_between);
    }
    Ok(vec![Draft::default().with_repeats(input.text, repeats)?])
}
