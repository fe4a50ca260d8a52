//! Games too long to simulate in a test.

use std::collections::BTreeMap;
use std::iter::successors;

use piles_and_bowls::limits::TURN;
use piles_and_bowls::solitaire::deck::Deck;
use piles_and_bowls::solitaire::engine::Marks;
use piles_and_bowls::solitaire::game::Game;
use piles_and_bowls::{Orbit, Run, orbit, parse_piles, position_at};

use super::{crowded_start, random_start};

/// Start, tail and loop, each confirmed once by playing every turn.
const SIMULATED: &[(&str, u64, u64)] = &[
    ("1 1", 0, 2),
    ("1000 950", 2_632, 62),
    ("3000 2050", 7_325, 1),
    ("8 8 7 6 5 4 3 2 1 1", 72, 1),
    ("5 3", 1, 2),
    ("1000000000", 999_955_279, 44_721),
    ("123456789 98765432 5", 123_435_707, 21_082),
    ("10000000x10", 117_099_093, 14_142),
];

/// The same from an independent implementation of marks and jumps.
const JUMPED: &[(&str, u64, u64)] = &[
    (
        "10472809142356767 244432483327703689 170673453890952830 127456697471976322",
        440_540_723_524_241_322,
        1_051_699_048,
    ),
    ("1000000000000000000", 999_999_998_585_786_438, 1_414_213_562),
    ("500000000000000000 500000000000000000", 1_246_190_094_743_480_751, 1_414_213_562),
    ("10000000000000000x100", 1_736_190_095_361_751_493, 1_414_213_562),
    (
        "7112505144773944 869849637299281 1695698339729452 3867658884173558 1548284331643097 \
         7533121096607579 4335396123184016",
        29_965_609_439_159_070,
        232_217_629,
    ),
    (
        "9926782207195098 1064840180091431 1114410644737450 893320541559317 3982658647087821 \
         2399065044457164 7550536570361239 9740127453439653 1856483210040716 3384385433752904 \
         1755152869847556 8942608126162400 9578621805965653 8387535607427824 6513689217983537 \
         4475254130706350 3238391573148712 1474566400318460 5408809401806512 8919223400351522 \
         6187509738963656 8085480931126561 1318670838840633 9222158580027153 2971693962893545 \
         6161932701924608 7596643900501891 1398285307752913 6127098612793805 6308253382140048",
        259_653_123_724_783_594,
        558_541_297,
    ),
];

#[test]
fn known_tails_and_loops() {
    for &(text, tail, loop_length) in SIMULATED.iter().chain(JUMPED) {
        assert_eq!(
            orbit(&parse_piles(text).unwrap().piles),
            Ok(Orbit { tail, loop_length }),
            "{text}"
        );
    }
    let powers_of_two: Vec<u64> = (0..59).map(|power| 1 << power).collect();
    let expected = Orbit { tail: 387_045_757_972_081_662, loop_length: 1 << 30 };
    assert_eq!(orbit(&powers_of_two), Ok(expected));
}

/// A position as the change in the number of piles from each size to the next, which is unique.
fn steps(runs: impl IntoIterator<Item = Run>) -> BTreeMap<u64, i128> {
    let mut steps = BTreeMap::new();
    for run in runs {
        *steps.entry(run.from).or_default() += i128::from(run.count);
        *steps.entry(run.to + 1).or_default() -= i128::from(run.count);
    }
    steps.retain(|_, step| *step != 0);
    steps
}

/// One turn by the rules, on runs.
fn plain_turn(runs: &[Run]) -> BTreeMap<u64, i128> {
    let piles = runs.iter().map(|run| (run.to - run.from + 1) * run.count).sum();
    let lowered =
        runs.iter().map(|run| Run { from: (run.from - 1).max(1), to: run.to - 1, ..*run });
    steps(lowered.chain([Run { from: piles, to: piles, count: 1 }]))
}

fn cards(runs: &[Run]) -> u64 {
    runs.iter().map(|run| (run.from + run.to) * (run.to - run.from + 1) / 2 * run.count).sum()
}

#[test]
fn the_rules_hold_at_a_quintillion_cards() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..40 {
        let mut start = random_start(&mut random, 60, 10_u64.pow(16));
        start.push(10_u64.pow(18) - start.iter().sum::<u64>());
        let mut game = Game::solve(&start, |_| {}).unwrap();
        let Orbit { tail, loop_length } = game.orbit();
        let at = |turn| position_at(&start, turn).unwrap();

        assert_eq!(at(tail), at(tail + loop_length), "{start:?}");
        assert_ne!(at(tail - 1), at(tail - 1 + loop_length), "{start:?}");

        let anywhere = [0; 4].map(|_| random.u64(..tail));
        for turn in [0, start[0] - 1, tail - 1, tail, (1 << 63) - 2].into_iter().chain(anywhere) {
            let runs = at(turn);
            assert_eq!(cards(&runs), 10_u64.pow(18), "{start:?} at {turn}");
            assert_eq!(plain_turn(&runs), steps(at(turn + 1)), "{start:?} at {turn}");
            assert_eq!(game.position_at(turn).runs(), runs, "{start:?} at {turn}");
        }
        assert_eq!(game.position_at(tail).energy(), game.deck().least_energy());
        assert!(game.position_at(tail - 1).energy() > game.deck().least_energy());
    }
}

#[test]
fn work_does_not_grow_with_the_cards() {
    let work = |scale: u64| {
        let mut random = fastrand::Rng::with_seed(6);
        let start: Vec<u64> = (0..100).map(|_| random.u64(1..scale)).collect();
        Game::solve(&start, |_| {}).unwrap().effort().marks
    };
    assert!(work(10_u64.pow(16)) < 3 * work(10_u64.pow(7)));
}

#[test]
fn jumps_leave_only_a_few_laps_for_each_pile() {
    // Each pile joins, meets a clump and cancels, and each of those may take a jump and two laps.
    let mut random = fastrand::Rng::with_seed(10);
    let start: Vec<u64> = (0..200).map(|_| random.u64(1..10_u64.pow(15))).collect();
    let deck = Deck::new(start.iter().sum());
    let mut marks = Marks::new(&start);
    let mut laps = 0;
    while !marks.is_on_loop(deck) {
        marks.stride(TURN.most);
        laps += 1;
    }
    assert!(laps <= 2 * 3 * start.len(), "{laps} laps, {:?}", marks.effort());
}

#[test]
fn a_crowded_start_takes_little_work_for_each_pile() {
    // The benchmark confirms this tail by playing every turn.
    let crowded = Game::solve(&crowded_start(44_716), |_| {}).unwrap();
    assert_eq!(crowded.orbit(), Orbit { tail: 1_999_475_938, loop_length: 44_717 });

    let beside_a_tall_pile = [crowded_start(31_000), vec![500_000_000]].concat();
    for game in [crowded, Game::solve(&beside_a_tall_pile, |_| {}).unwrap()] {
        let effort = game.effort();
        assert!(effort.marks + effort.trains < 200 * game.start().len() as u64, "{effort:?}");
    }
}

#[test]
fn long_trains_of_distant_marks_are_left_to_jumps() {
    // These piles make such trains, and running them would spoil jump after jump.
    let start: Vec<u64> =
        successors(Some(10_u64.pow(16)), |size| Some(size / 39 * 38)).take(400).collect();
    let effort = Game::solve(&start, |_| {}).unwrap().effort();
    assert!(effort.marks + effort.trains < 20 * 400 * 400, "{effort:?}");
}
