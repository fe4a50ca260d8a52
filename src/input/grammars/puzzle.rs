//! The puzzles' own input: a count above the list, and the extra candies after the bowls.

use super::Input;
use crate::input::Field;
use crate::input::draft::Outcome;
use crate::input::facts::Role;
use crate::input::run::Run;
use crate::input::term::terms;
use crate::input::tokens::{Kind, Tokens};
use crate::input::vocabulary::Sense;

#[expect(clippy::unnecessary_wraps, reason = "every grammar has the same type")]
pub fn read<'a>(input: &Input<'a>) -> Outcome<'a> {
    let &Input { text, field, .. } = input;
    let Ok(listing) = &input.listing else { return Ok(Vec::new()) };
    let runs = &listing.runs[..];
    // A line that ends in a comma goes on below, unless a spreadsheet has only padded it.
    let bottom = runs[runs.len() - 1];
    let is_padded = bottom.runs_on(text)
        || bottom.numbers.has(Kind::Comma) && !text.written(bottom.numbers).contains(' ');
    let ends_line = |run: &Run, next: &Run| {
        text.between(run.numbers, next.numbers).has(Kind::Newline)
            && (!run.runs_on(text) || is_padded)
    };
    let counts = |run: &Run, list: &Run| {
        let is_bare = run.numbers.len() == 1 && run.bracket.is_none() && run.index().is_none();
        is_bare && ends_line(run, list) && !listing.draft.has_count()
    };
    let is_extra = |run: &Run, list: &Run| {
        let stands_apart = list.bracket.is_some() || run.is_single(text) && ends_line(list, run);
        field.has_bowls() && run.label.is_empty() && run.bracket.is_none() && stands_apart
    };
    let is_list = |run: &Run| {
        (run.bracket.is_some() || terms(run.numbers).nth(1).is_some())
            && !run.label.says(Sense::Turn)
    };
    // A 1 counts the one number below it, unless a heading calls them both piles or bowls.
    let counts_one = text.written(runs[0].numbers) == "1"
        && runs[1..].iter().all(|run| run.label.is_empty())
        && !runs[0].label.says_any(|sense| sense.heads_column() && sense != Sense::Count);
    let is_counted = |list: &Run, by: Field| {
        counts(&runs[0], list) && (is_list(list) || counts_one && field == by)
    };

    let (list, facts) = match runs {
        [count, list] if is_counted(list, Field::Piles) => {
            (list, vec![(Role::Count, count.numbers)])
        }
        [list, extra] if !list.is_single(text) && is_extra(extra, list) => {
            (list, vec![(Role::Extra, extra.numbers)])
        }
        [count, list, extra] if is_counted(list, Field::BowlsAndExtra) && is_extra(extra, list) => {
            (list, vec![(Role::Count, count.numbers), (Role::Extra, extra.numbers)])
        }
        _ => return Ok(Vec::new()),
    };
    let mut draft = listing.whole(text).with([list.numbers]);
    draft.facts.extend(facts);
    Ok(vec![draft])
}
