//! Ranking, groups and shares, against enumeration.

use num_bigint::BigUint;
use piles_and_bowls::Code;
use piles_and_bowls::candy::count::Puzzle;
use piles_and_bowls::candy::ranking::Filter;

use super::positions;
use crate::oracle::candy::{Tree, distributions};

fn list(puzzle: &Puzzle, filter: Filter, rank: &BigUint, most: usize) -> Vec<Vec<u64>> {
    puzzle.distributions(filter, rank).unwrap().take(most).collect()
}

fn close(a: f64, b: f64, tolerance: f64) -> bool {
    (a - b).abs() < tolerance
}

#[test]
fn every_rank_agrees_with_enumeration() {
    let mut tree = Tree::default();
    for (bowls, extra) in positions(6, 1).flat_map(|bowls| (0..=6).map(move |e| (bowls.clone(), e)))
    {
        let puzzle = Puzzle::new(&bowls, extra).unwrap();
        for (filter, wanted) in
            [(Filter::All, None), (Filter::Winning, Some(true)), (Filter::Losing, Some(false))]
        {
            let mut expected = distributions(bowls.len(), extra);
            expected
                .retain(|extras| wanted.is_none_or(|wins| tree.wins_with(&bowls, extras) == wins));
            for rank in 0..=expected.len() {
                let page = &expected[rank..expected.len().min(rank + 4)];
                assert_eq!(
                    list(&puzzle, filter, &rank.into(), 4),
                    page,
                    "{bowls:?} {extra} {filter:?}"
                );
            }
        }
    }
}

#[test]
fn deep_ranks_agree_with_stepping() {
    for (bowls, extra) in [(100, 1_000_000), (7, 10_u64.pow(18)), (2, 10_u64.pow(18)), (300, 9)] {
        let puzzle = Puzzle::new(&vec![1; bowls], extra).unwrap();
        let count = puzzle.count();
        for (filter, length) in [(Filter::All, &count.total), (Filter::Winning, &count.winning)] {
            let rank = length * 5_u8 / 7_u8;
            let stepped = list(&puzzle, filter, &rank, 6);
            assert_eq!(list(&puzzle, filter, &(rank + 5_u8), 1), stepped[5..]);
            assert_eq!(stepped[0].iter().sum::<u64>(), extra);
            assert_eq!(list(&puzzle, filter, &(length - 1_u8), 9).len(), 1);
        }
        assert_eq!(list(&puzzle, Filter::All, &(count.total - 1_u8), 1)[0][bowls - 1], extra);
    }
}

#[test]
fn at_the_limits_early_ranks_work_and_deep_ones_say_why_not() {
    let puzzle = Puzzle::new(&vec![0; 10_000], 10_u64.pow(18)).unwrap();
    let found = list(&puzzle, Filter::All, &9_999_u32.into(), 1);
    assert_eq!((found[0][0], found[0][9_999]), (10_u64.pow(18) - 1, 1));
    let refusal = puzzle.distributions(Filter::All, &(BigUint::from(1_u8) << 100_000)).err();
    assert_eq!(refusal.map(|error| error.code()), Some(Code::OverLimit));
}

#[test]
fn groups_agree_with_enumeration() {
    let mut tree = Tree::default();
    for bowls in positions(5, 2) {
        for extra in 0..=7 {
            let puzzle = Puzzle::new(&bowls, extra).unwrap();
            let all = distributions(bowls.len(), extra);
            let mut share = 0.0;
            for bin in puzzle.bins(8) {
                let in_group =
                    |extras: &&Vec<u64>| extras.iter().skip(1).step_by(2).sum::<u64>() == bin.from;
                let group: Vec<_> = all.iter().filter(in_group).collect();
                let winning = group.iter().filter(|extras| tree.wins_with(&bowls, extras)).count();
                assert_eq!(puzzle.group_size(bin.from), group.len().into());
                assert!(close(bin.winning, winning as f64 / all.len() as f64, 1e-12));
                assert!(close(
                    bin.losing,
                    (group.len() - winning) as f64 / all.len() as f64,
                    1e-12
                ));
                share += bin.winning;
            }
            assert!(close(puzzle.winning_share(), share, 1e-12));
        }
    }
}

#[test]
fn groups_sum_to_the_exact_totals() {
    for (bowls, extra) in [(100, 500), (31, 777), (1, 9), (2, 40)] {
        let puzzle = Puzzle::new(&vec![3; bowls], extra).unwrap();
        let count = puzzle.count();
        let winning = (0..=extra).filter(|&j| puzzle.wins_with(j.into()));
        assert_eq!((0..=extra).map(|j| puzzle.group_size(j)).sum::<BigUint>(), count.total);
        assert_eq!(winning.map(|j| puzzle.group_size(j)).sum::<BigUint>(), count.winning);
    }
}

#[test]
fn sampled_bins_cover_every_group_and_add_up() {
    for (bowls, extra) in
        [(2, 1_001), (3, 10_u64.pow(18)), (100, 1_000_000), (10_000, 10_u64.pow(18))]
    {
        let bins = Puzzle::new(&vec![0; bowls], extra).unwrap().bins(48);
        assert!(bins.len() <= 48 && bins.windows(2).all(|two| two[0].to + 1 == two[1].from));
        assert_eq!((bins[0].from, bins[bins.len() - 1].to), (0, extra));
        assert!(close(bins.iter().map(|bin| bin.winning).sum(), 0.5, 0.002), "{bowls} bowls");
        assert!(close(bins.iter().map(|bin| bin.losing).sum(), 0.5, 0.002), "{bowls} bowls");
    }
}
