use num_bigint::BigUint;
use piles_and_bowls::{count_winning, is_winning};

use super::positions;
use crate::oracle::candy::{Tree, count_by_sum, distributions};

#[test]
fn the_puzzles_examples() {
    // From TopCoder's CandyBowlGame, by misof.
    let examples = [
        (&[4][..], 3, 1),
        (&[0, 0, 0, 0, 0, 0, 1], 0, 0),
        (&[0, 0, 0, 0, 0, 5, 0], 0, 1),
        (&[1, 0, 0], 2, 4),
        (&[0, 0, 0], 0, 0),
    ];
    for (bowls, extra, answer) in examples {
        assert_eq!(count_winning(bowls, extra).unwrap().modulo, answer);
    }
}

#[test]
fn large_counts_from_an_independent_program() {
    let cases = [
        (&[0; 100][..], 1_000_000, 922_328_798),
        (&[1_000_000_000; 99], 1_000_000, 448_719_734),
        (&[1, 2, 3, 4], 999_999, 750_164_926),
        (&[0, 0, 0], 10_u64.pow(18), 750_000_630),
        (&[7; 6], 1_000_000_007, 500_000_004),
        (&[1, 0, 0, 0, 0], 2_000_000_012, 0),
    ];
    for (bowls, extra, answer) in cases {
        assert_eq!(count_winning(bowls, extra).unwrap().modulo, answer);
    }
}

#[test]
fn the_winner_agrees_with_a_game_tree_search() {
    let mut tree = Tree::default();
    let mut checked = 0;
    for bowls in positions(7, 9) {
        assert_eq!(is_winning(&bowls), Ok(tree.solve(&bowls).0), "{bowls:?}");
        checked += 1;
    }
    assert_eq!(checked, 19_447);
}

#[test]
fn the_count_agrees_with_enumeration() {
    let mut tree = Tree::default();
    for bowls in positions(6, 3) {
        for extra in 0..=6 {
            let all = distributions(bowls.len(), extra);
            let winning = all.iter().filter(|extras| tree.wins_with(&bowls, extras)).count();
            let count = count_winning(&bowls, extra).unwrap();
            assert_eq!((count.winning, count.total), (winning.into(), all.len().into()));
            assert_eq!(count.modulo as usize, winning);
        }
    }
}

#[test]
fn the_count_agrees_with_a_linear_sum_at_the_puzzles_limits() {
    let mut random = fastrand::Rng::with_seed(8);
    for (length, extra) in [(100, 1_000_000), (100, 999_999), (99, 1_000_000), (99, 999_999)] {
        let mut bowls: Vec<u64> = (0..length).map(|_| random.u64(..1_000_000_000)).collect();
        for _ in 0..2 {
            let count = count_winning(&bowls, extra as u64).unwrap();
            assert_eq!(u64::from(count.modulo), count_by_sum(&bowls, extra));
            bowls[1] += 1;
            bowls[0] -= 1;
        }
    }
}

#[test]
fn counts_are_exact_at_the_limits() {
    let (most, extra) = (vec![10_u64.pow(18); 10_000], 10_u64.pow(18));
    let count = count_winning(&most, extra).unwrap();
    let one_by_one = (1..10_000).fold(BigUint::from(1_u8), |ways, n| ways * (extra + n) / n);
    assert_eq!(count.total, one_by_one);

    // Moving one candy to an odd bowl swaps the winner of every distribution.
    let shifted =
        |candies: [u64; 2]| count_winning(&[&candies, &most[2..]].concat(), extra).unwrap();
    assert_eq!(shifted([1, 0]).winning + shifted([0, 1]).winning, count.total);
}
