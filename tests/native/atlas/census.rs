use std::collections::BTreeMap;

use piles_and_bowls::atlas::census::Survey;
use piles_and_bowls::{Code, Loop, census};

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
            loops
                .entry(name)
                .or_insert(Loop { length: loop_length.try_into().unwrap(), basin: 0 })
                .basin += 1;
        }
        let reached: std::collections::HashSet<_> = all.iter().map(|piles| turn(piles)).collect();

        let survey = Survey::new(cards, |_| {}).unwrap();
        let census = survey.census;
        assert_eq!(census.positions as usize, all.len());
        assert_eq!(census.gardens as usize, all.len() - reached.len());
        assert_eq!(Some(&census.longest_tail.into()), by_distance.keys().last());
        assert_eq!(survey.by_distance, by_distance.into_values().collect::<Vec<u32>>());
        let sorted = |mut loops: Vec<Loop>| {
            loops.sort_by_key(|one| (one.basin, one.length));
            loops
        };
        assert_eq!(sorted(census.loops), sorted(loops.into_values().collect()));
        let farthest: Vec<u64> = survey.farthest.sizes().map(u64::from).collect();
        assert_eq!(History::of(&farthest).tail, census.longest_tail.into());
    }
}

#[test]
fn decks_past_64_bits_report_true_progress() {
    let mut shares = Vec::new();
    let survey = Survey::new(70, |share| shares.push(share)).unwrap();
    assert_eq!(survey.census.positions, 4_087_968);
    assert!(shares.is_sorted() && (0.95..=1.0).contains(shares.last().unwrap()), "{shares:?}");
}

#[test]
fn more_than_100_cards_are_refused() {
    assert_eq!(census(101).unwrap_err().code(), Code::OverLimit);
}
