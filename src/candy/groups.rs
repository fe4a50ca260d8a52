//! The distributions grouped by j, the number of extras in odd bowls. A group wins or loses as a
//! whole, and its neighbours do the opposite.

use num_bigint::BigUint;

use super::binomial::Binomial;
use super::count::Puzzle;

/// A bin is estimated from at most this many winning groups and as many losing ones.
const SAMPLES: u64 = 8;

/// The groups `from..=to`, for a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bin {
    /// The least j.
    pub from: u64,
    /// The greatest j.
    pub to: u64,
    /// The share of all distributions that lie here and win.
    pub winning: f64,
    /// The share of all distributions that lie here and lose.
    pub losing: f64,
}

impl Puzzle {
    /// The exact number of distributions in group `j`, which is at most the extras.
    pub fn group_size(&self, j: u64) -> BigUint {
        self.group(j).map(|[odd, even]| odd.value() * even.value()).unwrap_or_default()
    }

    /// All groups in at most `most` bins: one each if they fit, and otherwise an even number each,
    /// so that no bin favours a side. Wide bins are estimated from samples.
    pub fn bins(&self, most: u64) -> Vec<Bin> {
        let groups = if self.bowls.candies().len() == 1 { 1 } else { self.extra + 1 };
        let width = if groups <= most { 1 } else { groups.div_ceil(most).next_multiple_of(2) };
        let ln_total = self.spread().total.ln();
        let bin = |index: u64| {
            let (from, to) = (index * width, groups.min((index + 1) * width) - 1);
            let mut shares =
                [from, from + 1].map(|first| self.alternate_share(first, to, ln_total));
            if !self.wins_with(from.into()) {
                shares.reverse();
            }
            Bin { from, to, winning: shares[0], losing: shares[1] }
        };
        (0..groups.div_ceil(width)).map(bin).collect()
    }

    /// The share of all distributions in groups `first`, `first + 2`, … up to `last`.
    fn alternate_share(&self, first: u64, last: u64, ln_total: f64) -> f64 {
        let groups = (last + 2 - first) / 2;
        let samples = groups.min(SAMPLES);
        let sample = |index: u64| {
            let j = first + 2 * ((2 * index + 1) * groups / (2 * samples));
            let share =
                self.group(j).map_or(0.0, |[odd, even]| (odd.ln() + even.ln() - ln_total).exp());
            share * groups as f64 / samples as f64
        };
        (0..samples).map(sample).fold(0.0, |sum, share| sum + share)
    }

    /// The ways to fill the odd bowls and the even ones.
    fn group(&self, j: u64) -> Option<[Binomial; 2]> {
        let bowls = self.bowls.candies().len() as u64;
        let odd = Binomial::placements(j, bowls / 2)?;
        Some([odd, Binomial::placements(self.extra - j, bowls.div_ceil(2))?])
    }
}
