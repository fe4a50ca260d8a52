//! The rule of solitaire on a plain list, in which a wrong program may have left negative piles.

/// The non-empty piles, largest first.
pub fn sorted(piles: &[i64]) -> Vec<i64> {
    let mut sorted: Vec<i64> = piles.iter().copied().filter(|&cards| cards != 0).collect();
    sorted.sort_unstable_by(|a, b| b.cmp(a));
    sorted
}

/// The piles halfway through a turn: each has given a card, and the new pile is still to come.
pub fn taken_from(piles: &[i64]) -> Vec<i64> {
    piles.iter().filter(|&&cards| cards > 0).map(|cards| cards - 1).collect()
}

/// The position after one turn, sorted.
pub fn next(piles: &[i64]) -> Vec<i64> {
    let mut after = taken_from(piles);
    after.push(after.iter().map(|_| 1).sum());
    sorted(&after)
}

/// The positions from these piles on, sorted. They end when `work` more piles have been played.
pub fn future(piles: &[i64], work: &mut u64) -> impl Iterator<Item = Vec<i64>> {
    std::iter::successors(Some(sorted(piles)), |piles| {
        *work = work.checked_sub(piles.len() as u64 + 1)?;
        Some(next(piles))
    })
}

/// The fewest turns that lead to a sorted position. A game repeats within three for each card.
pub fn turns_until(piles: &[i64], goal: &[i64], work: &mut u64) -> Option<u64> {
    let turns = 0..=3 * cards(piles).unsigned_abs();
    turns.zip(future(piles, work)).find(|(_, piles)| piles == goal).map(|(turns, _)| turns)
}

pub fn cards(piles: &[i64]) -> i64 {
    piles.iter().sum()
}

/// How many of the piles have exactly so many cards.
pub fn piles_of(cards: i64, piles: &[i64]) -> i64 {
    piles.iter().map(|&pile| i64::from(pile == cards)).sum()
}

/// Each pile, and whether the other position has none to match it. Both must be sorted.
pub fn marked(piles: &[i64], other: &[i64]) -> Vec<(i64, bool)> {
    let mut others = other.iter().peekable();
    let mark = |&cards| {
        while others.next_if(|&&other| other > cards).is_some() {}
        (cards, others.next_if_eq(&&cards).is_none())
    };
    piles.iter().map(mark).collect()
}

/// How many of the old piles should be left after a turn, and how many of those `after` lacks.
pub fn kept_and_lost(before: &[i64], after: &[i64]) -> (usize, usize) {
    let kept = marked(&sorted(&taken_from(before)), &sorted(after));
    (kept.len(), kept.iter().filter(|&&(_, is_lost)| is_lost).count())
}

/// Whether `after` could be an attempt at the turn from `before`: half its old piles are right,
/// it has at most one more, and its cards are within a factor of two.
pub fn resembles(before: &[i64], after: &[i64]) -> bool {
    let (kept, lost) = kept_and_lost(before, after);
    let is_near =
        cards(before).abs_diff(cards(after)) <= cards(before).min(cards(after)).unsigned_abs();
    kept > 0 && 2 * lost <= kept && is_near && sorted(after).len() <= before.len() + 1
}

/// Whether some piles have given their card, in place, and the new pile is still to come.
pub fn is_partway(before: &[i64], row: &[i64]) -> bool {
    let is_in_place = before.len() == row.len()
        && before.iter().zip(row).all(|(&was, &is)| is == was || is == was - 1);
    is_in_place || sorted(row) == sorted(&taken_from(before))
}
