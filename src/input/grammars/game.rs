//! A game of solitaire that a program printed. Its first position is the start.

use super::Input;
use crate::input::draft::{Draft, Outcome};
use crate::input::run::has_data;
use crate::input::term::Entries;
use crate::input::tokens::{Token, Tokens, lines};
use crate::input::vocabulary::Sense;
use crate::printed::{Likelihood, beginning, is_declared, line_up};

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let text = input.text;
    if input.field.has_bowls() || is_headed_table(input) && !is_declared(text) {
        return Ok(Vec::new());
    }
    let game = match line_up(beginning(text)) {
        Ok(game) if game.likelihood == Likelihood::Plain => game,
        Err(error) if is_declared(text) => return Err(error.into()),
        _ => return Ok(Vec::new()),
    };
    let repeat = |equal: &[u64]| Entries::repeated(equal[0].into(), equal.len() as u128);
    let made = game.start.chunk_by(|a, b| a == b).map(repeat).collect();
    let draft = Draft { made, notes: Vec::from_iter(game.ignored), ..Draft::default() };
    Ok(vec![
        draft.called("at the start of a game").doubting(input.body, "a printed game, or one list"),
    ])
}

/// Pairs under a heading like `pile, cards` are no game, even if they happen to follow the rule.
fn is_headed_table(&Input { text, body, .. }: &Input) -> bool {
    let mut lines = lines(body);
    let is_heading = |top: &[Token]| {
        top.says_any(Sense::holds_entries) && !top.says(Sense::Turn) && !has_data(text, top)
    };
    lines.next().is_some_and(is_heading) && lines.all(|line| line.count(Token::is_number) <= 2)
}
