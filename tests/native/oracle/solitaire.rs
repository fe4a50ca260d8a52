use std::collections::HashMap;

/// The non-empty piles, largest first.
pub fn sorted(piles: &[u64]) -> Vec<u64> {
    let mut piles: Vec<u64> = piles.iter().copied().filter(|&size| size > 0).collect();
    piles.sort_by(|a, b| b.cmp(a));
    piles
}

/// One turn as the puzzle prints it: piles keep their places and the new one goes last.
pub fn next_row(row: &[u64]) -> Vec<u64> {
    let taken = row.iter().filter(|&&size| size > 0).count() as u64;
    row.iter().map(|size| size.saturating_sub(1)).chain([taken]).collect()
}

pub fn turn(piles: &[u64]) -> Vec<u64> {
    sorted(&next_row(piles))
}

/// Every position until one comes back.
pub struct History {
    pub positions: Vec<Vec<u64>>,
    pub tail: u64,
    pub loop_length: u64,
}

impl History {
    pub fn of(start: &[u64]) -> Self {
        let mut seen = HashMap::new();
        let mut positions = Vec::new();
        let mut piles = sorted(start);
        while !seen.contains_key(&piles) {
            seen.insert(piles.clone(), positions.len() as u64);
            positions.push(piles.clone());
            piles = turn(&piles);
        }
        let tail = seen[&piles];
        Self { loop_length: positions.len() as u64 - tail, positions, tail }
    }

    pub fn at(&self, turn: u64) -> &[u64] {
        let turn =
            if turn < self.tail { turn } else { self.tail + (turn - self.tail) % self.loop_length };
        &self.positions[usize::try_from(turn).unwrap()]
    }
}

/// Every position of a deck.
pub fn partitions(cards: u64) -> Vec<Vec<u64>> {
    fn extend(piles: &mut Vec<u64>, left: u64, all: &mut Vec<Vec<u64>>) {
        if left == 0 {
            all.push(piles.clone());
        }
        for size in 1..=left.min(piles.last().copied().unwrap_or(left)) {
            piles.push(size);
            extend(piles, left - size, all);
            piles.pop();
        }
    }
    let mut all = Vec::new();
    extend(&mut Vec::new(), cards, &mut all);
    all
}

/// The sum of every card's diagonal, card by card.
pub fn energy(piles: &[u64]) -> u128 {
    let cards = (0..).zip(piles).flat_map(|(rank, &size)| (1..=size).map(move |up| rank + up));
    cards.map(u128::from).sum()
}
