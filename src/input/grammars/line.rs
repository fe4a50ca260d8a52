//! One list on a line or in brackets, under any label: `4, 4, 1` or `piles = [4, 4, 1]`.

use super::Input;
use crate::error::{Code, Error};
use crate::input::draft::{Outcome, Refusal};
use crate::input::facts::Role;
use crate::input::term::terms;
use crate::input::tokens::Kind::{Bar, Plus, Semicolon};
use crate::input::tokens::{Token, Tokens};
use crate::input::vocabulary::Sense;

pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let &Input { text, field, .. } = input;
    let listing = input.listing.as_ref().map_err(Error::clone)?;
    let [run] = listing.runs[..] else { return Ok(Vec::new()) };
    if run.index().is_some() && run.is_single(text) {
        return Ok(Vec::new());
    }
    let whole = listing.whole(text);
    if run.bracket.is_some() || run.is_single(text) {
        return Ok(vec![whole]);
    }
    if let Some((list, number)) = at_lone_mark(run.numbers, field.has_bowls()) {
        let with_extra = whole.with([list, number]).last_as_extra(text, field);
        let alone = whole.with([list]).called("without it");
        let error = text.refuse(Code::Ambiguous, number, "is set apart from the list");
        let is_last = number.span().start > list.span().start;
        return Err(Refusal {
            error,
            offers: vec![with_extra.filter(|_| is_last).unwrap_or(alone), whole],
        });
    }
    // `n = 2 5 3` may be a count and its list, or a list that is called n.
    let role = Role::of(&run, field).filter(|_| !run.has_label_above(text));
    let (first, rest) = run.numbers.split_at(1);
    let parted = whole.with([first, rest.without_leading(Token::is_separator)]);
    let counted = role.and_then(|role| parted.first_as(role, field));
    // `5, 3, 8 cards` may end in its total.
    let (rest, last) = run.numbers.split_at(run.numbers.len() - 1);
    let parted = whole.with([rest.without_trailing(Token::is_separator), last]);
    let is_summed = run.unit.says(Sense::Unit) && terms(rest).nth(1).is_some();
    let summed = parted.last_as_total(text, field).filter(|_| is_summed);
    Ok([Some(whole), counted, summed].into_iter().flatten().collect())
}

/// The list and the number of `2 | 0 1 2` or `1 0 0 + 2`, where one mark sets a number apart.
fn at_lone_mark(all: &[Token], may_end_in_extra: bool) -> Option<(&[Token], &[Token])> {
    terms(all).nth(2)?;
    let is_lone = |mark: &Token| all.count(|token| token.kind == mark.kind) == 1;
    match all {
        [list @ .., mark, _]
            if may_end_in_extra && matches!(mark.kind, Bar | Semicolon | Plus) && is_lone(mark) =>
        {
            Some((list, &all[all.len() - 1..]))
        }
        [_, mark, list @ ..] if matches!(mark.kind, Bar | Semicolon) && is_lone(mark) => {
            Some((list, &all[..1]))
        }
        _ => None,
    }
}
