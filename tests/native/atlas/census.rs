use std::collections::BTreeMap;

use piles_and_bowls::atlas::census::Survey;
use piles_and_bowls::atlas::decks::rows;
use piles_and_bowls::atlas::levels::Blocks;
use piles_and_bowls::atlas::walk::Walk;
use piles_and_bowls::{Code, census, orbit};

use crate::oracle::solitaire::{History, partitions, turn};

// From the On-Line Encyclopedia of Integer Sequences (oeis.org, CC BY-SA 4.0), for 1 to 48 cards.
/// A000041, by N. J. A. Sloane.
const POSITIONS: [u32; 48] = [
    1, 2, 3, 5, 7, 11, 15, 22, 30, 42, 56, 77, 101, 135, 176, 231, 297, 385, 490, 627, 792, 1_002,
    1_255, 1_575, 1_958, 2_436, 3_010, 3_718, 4_565, 5_604, 6_842, 8_349, 10_143, 12_310, 14_883,
    17_977, 21_637, 26_015, 31_185, 37_338, 44_583, 53_174, 63_261, 75_175, 89_134, 105_558,
    124_754, 147_273,
];
/// A123975, by Vladeta Jovovic.
const GARDENS: [u32; 48] = [
    0, 0, 1, 1, 2, 3, 5, 7, 10, 14, 20, 27, 37, 49, 66, 86, 113, 147, 190, 243, 311, 394, 499, 627,
    786, 980, 1_220, 1_510, 1_865, 2_294, 2_816, 3_443, 4_202, 5_110, 6_203, 7_507, 9_067, 10_923,
    13_135, 15_755, 18_865, 22_540, 26_885, 32_001, 38_032, 45_112, 53_430, 63_171,
];
/// A037306, by Jens Voß.
const LOOPS: [usize; 48] = [
    1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 2, 2, 1, 1, 1, 3, 4, 3, 1, 1, 1, 3, 5, 5, 3, 1, 1, 1, 4, 7,
    10, 7, 4, 1, 1, 1, 4, 10, 14, 14, 10, 4, 1, 1, 1, 5, 12,
];
/// A183110, by John W. Layman.
const LONGEST_LOOP: [u32; 48] = [
    1, 2, 1, 3, 3, 1, 4, 4, 4, 1, 5, 5, 5, 5, 1, 6, 6, 6, 6, 6, 1, 7, 7, 7, 7, 7, 7, 1, 8, 8, 8, 8,
    8, 8, 8, 1, 9, 9, 9, 9, 9, 9, 9, 9, 1, 10, 10, 10,
];

#[test]
fn agrees_with_the_published_sequences() {
    for (index, cards) in (1..=48).enumerate() {
        let found = census(cards).unwrap();
        assert_eq!((found.positions, found.gardens), (POSITIONS[index], GARDENS[index]));
        assert_eq!(found.loops.len(), LOOPS[index]);
        assert_eq!(found.loops.iter().map(|one| one.length).max(), Some(LONGEST_LOOP[index]));
        assert_eq!(found.loops.iter().map(|one| one.basin).sum::<u32>(), found.positions);
    }
    assert_eq!(census(45).unwrap().longest_tail, 72);
}

#[test]
fn agrees_with_playing_every_position_forwards() {
    for cards in 0..=25 {
        let all = partitions(cards);
        let mut by_distance = BTreeMap::new();
        let mut loops = BTreeMap::new();
        for start in &all {
            let History { positions, tail, loop_length } = History::of(start);
            *by_distance.entry(tail).or_insert(0) += 1;
            let name = positions.into_iter().skip(tail.try_into().unwrap()).min();
            loops.entry(name).or_insert((loop_length, 0)).1 += 1;
        }
        let reached: std::collections::HashSet<_> = all.iter().map(|piles| turn(piles)).collect();

        let survey = Survey::new(cards, &mut Blocks::default(), |_| {}).unwrap();
        let census = &survey.census;
        assert_eq!(census.positions as usize, all.len());
        assert_eq!(census.gardens as usize, all.len() - reached.len());
        assert_eq!(Some(&census.longest_tail.into()), by_distance.keys().last());
        assert_eq!(census.distances, by_distance.into_values().collect::<Vec<u32>>());
        let mut found: Vec<_> =
            census.loops.iter().map(|one| (u64::from(one.length), one.basin)).collect();
        let mut expected: Vec<_> = loops.into_values().collect();
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected);
        let farthest: Vec<u64> = survey.farthest().sizes().map(u64::from).collect();
        assert_eq!(History::of(&farthest).tail, census.longest_tail.into());
    }
}

#[test]
fn equals_the_plain_walk_loop_by_loop_and_level_by_level() {
    let mut blocks = Blocks::default();
    for cards in (0..=60).chain([75]) {
        let survey = Survey::new(cards, &mut blocks, |_| {}).unwrap();
        let mut gardens = 0;
        for (found, necklace) in survey.census.loops.iter().zip(&survey.necklaces) {
            let walk = Walk::of_basin(necklace);
            assert_eq!(found.distances, walk.distances, "{cards} cards, {}", found.necklace);
            assert_eq!(found.basin, walk.distances.iter().sum::<u32>());
            gardens += walk.gardens;
        }
        assert_eq!(survey.census.gardens, gardens, "{cards} cards");
        assert_eq!(survey.census, census(cards).unwrap(), "with blocks of its own");
    }
}

/// The benchmark goes through all the decks that this leaves out.
#[test]
fn equals_the_formulas_and_finds_a_slowest_start() {
    let mut blocks = Blocks::default();
    for row in rows(0..=126).filter(|row| row.cards <= 90 || [120, 126].contains(&row.cards)) {
        let survey = Survey::new(row.cards, &mut blocks, |_| {}).unwrap();
        let census = &survey.census;
        assert_eq!(row.positions, census.positions.into());
        assert_eq!(row.gardens, census.gardens.into());
        assert_eq!(census.distances.iter().sum::<u32>(), census.positions);
        assert_eq!(row.loops(), census.loops.len().into());
        for (length, count) in &row.lengths {
            let alike = census.loops.iter().filter(|one| u64::from(one.length) == *length);
            assert_eq!(*count, alike.count().into());
        }
        let tail = u64::from(census.longest_tail);
        assert_eq!(row.conjectured_tail, (row.cards >= 3).then_some(tail));
        let start: Vec<u64> = survey.farthest().sizes().map(u64::from).chain([0]).collect();
        assert_eq!((start.iter().sum(), orbit(&start).unwrap().tail), (row.cards, tail));
    }
}

#[test]
fn repeating_the_necklace_of_the_loop_of_3_multiplies_its_basin_by_5() {
    for (cards, necklace, basin) in [(4, "100", 5), (17, "100100", 25), (39, "100100100", 125)] {
        let loops = census(cards).unwrap().loops;
        let found = loops.iter().find(|one| one.length == 3).unwrap();
        assert_eq!((&found.necklace[..], found.basin), (necklace, basin));
    }
}

#[test]
fn a_necklace_spells_a_position_on_its_loop() {
    for one in census(32).unwrap().loops {
        let beads = one.necklace.bytes().rev().map(|bead| u64::from(bead == b'1'));
        let piles: Vec<u64> = beads.zip(0..).map(|(bead, step)| bead + step).collect();
        let History { tail, loop_length, .. } = History::of(&piles);
        assert_eq!((piles.iter().sum(), tail, loop_length), (32, 0, one.length.into()));
    }
}

#[test]
fn progress_rises_in_small_steps_to_the_end() {
    let mut shares = vec![0.0];
    Survey::new(110, &mut Blocks::default(), |share| shares.push(share)).unwrap();
    shares.push(1.0);
    assert!(shares.windows(2).all(|pair| (0.0..0.1).contains(&(pair[1] - pair[0]))), "{shares:?}");
}

#[test]
fn more_than_126_cards_are_refused() {
    assert_eq!(census(127).unwrap_err().code(), Code::OverLimit);
}
