use std::collections::HashMap;

/// The position after each legal move.
pub fn successors(bowls: &[u64]) -> Vec<Vec<u64>> {
    let mut all = Vec::new();
    for from in 0..bowls.len() {
        if bowls[from] >= 2 {
            let mut next = bowls.to_vec();
            next[from] -= 2;
            all.push(next);
        }
        for carried in 1..=from {
            if carried % 2 == 1 && bowls[from] >= carried as u64 {
                let mut next = bowls.to_vec();
                next[from] -= carried as u64;
                next[from - carried] += carried as u64;
                all.push(next);
            }
        }
    }
    all
}

/// A game-tree search that remembers what it has seen.
#[derive(Default)]
pub struct Tree(HashMap<Vec<u64>, (bool, u32, u32)>);

impl Tree {
    /// Whether the player to move wins, and the shortest and longest finish.
    pub fn solve(&mut self, bowls: &[u64]) -> (bool, u32, u32) {
        if let Some(&known) = self.0.get(bowls) {
            return known;
        }
        let after: Vec<_> = successors(bowls).iter().map(|next| self.solve(next)).collect();
        let solved = (
            after.iter().any(|next| !next.0),
            after.iter().map(|next| next.1 + 1).min().unwrap_or(0),
            after.iter().map(|next| next.2 + 1).max().unwrap_or(0),
        );
        self.0.insert(bowls.to_vec(), solved);
        solved
    }

    pub fn wins_with(&mut self, bowls: &[u64], extras: &[u64]) -> bool {
        self.solve(&bowls.iter().zip(extras).map(|(a, b)| a + b).collect::<Vec<_>>()).0
    }
}

/// Every way to put `extra` candies in `bowls` bowls, in descending lexicographic order.
pub fn distributions(bowls: usize, extra: u64) -> Vec<Vec<u64>> {
    if bowls == 1 {
        return vec![vec![extra]];
    }
    let starting_with = |first: u64| {
        distributions(bowls - 1, extra - first)
            .into_iter()
            .map(move |rest| [vec![first], rest].concat())
    };
    (0..=extra).rev().flat_map(starting_with).collect()
}

/// The puzzle's answer as a sum over the extras in odd bowls, from tables of factorials: O(E).
pub fn count_by_sum(bowls: &[u64], extra: usize) -> u64 {
    const PRIME: u64 = 1_000_000_007;
    let size = extra + bowls.len();
    let mut factorial = vec![1; size + 1];
    for n in 1..=size {
        factorial[n] = factorial[n - 1] * n as u64 % PRIME;
    }
    let mut inverse = vec![1; size + 1];
    for bit in (0..30).rev() {
        let factor = if (PRIME - 2) >> bit & 1 == 1 { factorial[size] } else { 1 };
        inverse[size] = inverse[size] * inverse[size] % PRIME * factor % PRIME;
    }
    for n in (1..=size).rev() {
        inverse[n - 1] = inverse[n] * n as u64 % PRIME;
    }
    let ways = |candies: usize, bowls: usize| {
        factorial[candies + bowls - 1] * inverse[candies] % PRIME * inverse[bowls - 1] % PRIME
    };
    let odd_bowls = bowls.len() / 2;
    let parity = (bowls.iter().sum::<u64>() + extra as u64) >> 1;
    let parity = parity + bowls.iter().skip(1).step_by(2).sum::<u64>();
    let winning = (0..=extra).filter(|&j| (parity + j as u64) % 2 == 1);
    winning.fold(0, |sum, j| {
        (sum + ways(j, odd_bowls) * ways(extra - j, bowls.len() - odd_bowls)) % PRIME
    })
}
