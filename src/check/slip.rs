//! Sets a wrong position beside the right one, and names the slip that would explain it.

use crate::printed::Mistake;
use crate::printed::rule::{cards, kept_and_lost, marked, next, piles_of, sorted, taken_from};
use crate::words::counted;

/// A longer row is cut down to the piles that differ.
const MOST_SHOWN: usize = 12;

/// Some of a position's piles, for showing.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// Each pile's cards, and whether the other position has no pile to match it.
    pub piles: Vec<(i64, bool)>,
    /// How many piles are left out.
    pub more: usize,
}

impl Row {
    pub(super) fn plain(piles: &[i64]) -> Self {
        Self::of(piles.iter().map(|&cards| (cards, false)).collect(), piles.len())
    }

    /// Both positions must be sorted, largest first.
    pub(super) fn against(piles: &[i64], other: &[i64]) -> Self {
        let mut marked = marked(piles, other);
        if piles.len().max(other.len()) > MOST_SHOWN {
            marked.retain(|&(_, differs)| differs);
        }
        Self::of(marked, piles.len())
    }

    fn of(mut piles: Vec<(i64, bool)>, length: usize) -> Self {
        piles.truncate(MOST_SHOWN);
        Self { more: length - piles.len(), piles }
    }
}

/// Why a program might make this mistake.
pub(super) fn slip(mistake: &Mistake) -> Option<String> {
    let Mistake { before, theirs, .. } = mistake;
    if theirs.iter().any(|&cards| cards < 0) {
        return Some("A card was taken from a pile that was already empty.".into());
    }
    let change = cards(theirs) - cards(before);
    if change == 0 {
        let cause = if *theirs == sorted(before) {
            "Nothing changed. The same position may have been printed twice."
        } else if *theirs == next(&next(before)) {
            "This position comes one turn later, so a turn may not have been printed."
        } else {
            return None;
        };
        return Some(cause.into());
    }

    let amount = counted(change.unsigned_abs(), "card");
    let effect = if change < 0 { "went missing" } else { "appeared from nowhere" };
    let cause = new_pile(before, theirs).map(|made| cause_in_new_pile(mistake, made));
    Some(match cause {
        Some(cause) => format!("{cause}, so {amount} {effect}."),
        None => format!("{amount} {effect}."),
    })
}

/// The size of the new pile, which is 0 if there is none, provided that the old piles are right.
fn new_pile(before: &[i64], theirs: &[i64]) -> Option<i64> {
    let (kept, lost) = kept_and_lost(before, theirs);
    (lost == 0 && theirs.len() <= kept + 1).then(|| cards(theirs) - cards(&taken_from(before)))
}

fn cause_in_new_pile(Mistake { before, turn, emptied, .. }: &Mistake, made: i64) -> &'static str {
    let taken: i64 = before.iter().map(|&cards| i64::from(cards > 0)).sum();
    let ran_out = piles_of(1, before);
    let empty = piles_of(0, before).max(*emptied);
    // A slip that would spoil every turn is ruled out by one right turn.
    let is_first = *turn == 1;
    match made - taken {
        surplus if (1..=empty).contains(&surplus) => "An empty pile was counted",
        -1 if ran_out == 1 && is_first => {
            "A pile that ran out was not counted, or the new pile lost a card too"
        }
        surplus if surplus == -ran_out => "A pile that ran out was not counted",
        _ if made == 0 => "No new pile was made",
        -1 => "The new pile lost a card too",
        1 if is_first => "The new pile counted itself",
        _ => "The new pile has the wrong size",
    }
}
