//! What is read off a position's runs, against the same read off its piles.

use piles_and_bowls::solitaire::deck::Deck;
use piles_and_bowls::solitaire::engine::Marks;

use crate::oracle::solitaire::{energy, partitions};

#[test]
fn measures_agree_with_counting_cards() {
    for piles in (0..=18).flat_map(partitions) {
        let position = Marks::new(&piles).position();
        let count = piles.len() as u64;
        assert_eq!(position.sizes().collect::<Vec<_>>(), piles);
        assert_eq!(position.pile_count(), count);
        assert_eq!(position.profile(count, 99), piles);
        assert_eq!(position.energy(), energy(&piles), "{piles:?}");
        for line in 0..8 {
            let taller = piles.iter().filter(|&&size| size > line).count();
            assert_eq!(position.taller_than(line), taller as u64);
            let crossing = (0..line).zip(&piles).filter(|&(rank, &size)| rank + size >= line);
            let ranges = position.on_diagonal(line);
            assert!(ranges.windows(2).all(|two| two[0].end < two[1].start));
            assert!(ranges.into_iter().flatten().eq(crossing.map(|(rank, _)| rank)), "{piles:?}");
        }
    }
}

#[test]
fn a_profile_samples_evenly() {
    let staircase: Vec<u64> = (1..=101).collect();
    assert_eq!(Marks::new(&staircase).position().profile(101, 5), [101, 76, 51, 26, 1]);
}

#[test]
fn the_least_energy_is_the_least_of_any_position() {
    for cards in 0..=20 {
        let least = partitions(cards).iter().map(|piles| energy(piles)).min();
        assert_eq!(Some(Deck::new(cards).least_energy()), least);
    }
}

#[test]
fn a_deal_uses_the_whole_deck() {
    for cards in [0, 1, 2, 3, 45, 1_000_000, 10_u64.pow(18)] {
        for seed in 0..20 {
            let piles = Deck::new(cards).deal(seed);
            assert_eq!(piles.iter().sum::<u64>(), cards);
            assert!((1..=100).contains(&piles.len()));
        }
    }
    assert_ne!(Deck::new(45).deal(1), Deck::new(45).deal(2));
}
