//! The rule of solitaire on a plain list, in which a wrong program may have left negative piles.

/// The non-empty piles, largest first.
pub fn sorted(piles: &[i64]) -> Vec<i64> {
    let mut sorted: Vec<i64> = piles.iter().copied().filter(|&cards| cards != 0).collect();
    sorted.sort_unstable();
    sorted.reverse();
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
