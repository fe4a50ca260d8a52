mod count;
mod outcomes;
mod play;

use crate::oracle::candy::distributions;

/// Every position with up to `most_bowls` bowls and `most_candies` candies.
fn positions(most_bowls: usize, most_candies: u64) -> impl Iterator<Item = Vec<u64>> {
    (1..=most_bowls)
        .flat_map(move |bowls| (0..=most_candies).flat_map(move |n| distributions(bowls, n)))
}
