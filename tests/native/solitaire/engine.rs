//! The engine against plain simulation and published figures.

use std::collections::HashSet;

use piles_and_bowls::solitaire::engine::{Effort, Marks};
use piles_and_bowls::solitaire::game::Game;
use piles_and_bowls::{Orbit, orbit, position_at};

use super::{crowded_start, random_start, sizes};
use crate::oracle::solitaire::{History, partitions};

/// Checks the orbit, and positions before, in and far past the loop. Returns the work done.
fn check(start: &[u64], random: &mut fastrand::Rng) -> Effort {
    let history = History::of(start);
    let History { tail, loop_length, .. } = history;
    let mut game = Game::solve(start, |_| {}).unwrap();
    assert_eq!(game.orbit(), Orbit { tail, loop_length }, "{start:?}");

    let edges = [0, tail.saturating_sub(1), tail, tail + loop_length, (1 << 63) - 1];
    let before = [0; 6].map(|_| random.u64(0..=tail));
    let later = [tail + random.u64(0..loop_length), random.u64(..1 << 63)];
    for turn in edges.into_iter().chain(before).chain(later) {
        let runs = position_at(start, turn).unwrap();
        assert_eq!(sizes(&runs), history.at(turn), "{start:?} at turn {turn}");
        assert_eq!(game.position_at(turn).runs(), runs, "{start:?} at turn {turn}");
        let could_merge =
            runs.windows(2).any(|two| two[0].to + 1 == two[1].from && two[0].count == two[1].count);
        assert!(!could_merge, "{runs:?} are not maximal");
    }
    game.effort()
}

#[test]
fn the_puzzles_examples() {
    // From CodinGame's "Bulgarian solitaire".
    for (piles, tail, loop_length) in
        [(&[3][..], 1, 1), (&[1, 3, 3, 4], 0, 5), (&[1, 0, 5, 1], 2, 4)]
    {
        assert_eq!(orbit(piles), Ok(Orbit { tail, loop_length }));
    }
}

#[test]
fn no_cards_loop_at_once() {
    assert_eq!(orbit(&[0, 0]), Ok(Orbit { tail: 0, loop_length: 1 }));
    assert_eq!(position_at(&[0], 7), Ok(vec![]));
}

#[test]
fn every_position_of_up_to_30_cards() {
    let mut random = fastrand::Rng::with_seed(1);
    for start in (1..=30).flat_map(partitions) {
        check(&start, &mut random);
    }
}

#[test]
fn random_starts_that_need_jumps() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut jumped = 0;
    for round in 0..400 {
        let (most_piles, largest) = [(4, 3_000), (12, 800), (40, 250), (150, 60)][round % 4];
        let start = random_start(&mut random, most_piles, largest);
        jumped += usize::from(check(&start, &mut random).jumps > 0);
    }
    assert!(jumped > 300, "only {jumped} of 400 games made a jump");
}

/// A few groups of piles whose sizes step by 0 or 1, so that each group arrives as one clump.
fn clumped_start(random: &mut fastrand::Rng) -> Vec<u64> {
    let mut start = Vec::new();
    for _ in 0..random.u8(1..5) {
        let mut size = random.u64(1..700);
        for _ in 0..random.u8(1..8) {
            size += random.u64(0..2);
            start.push(size);
        }
    }
    start
}

#[test]
fn every_stride_among_clumps_lands_on_the_true_position() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut jumps = 0;
    for _ in 0..200 {
        let start = clumped_start(&mut random);
        let history = History::of(&start);
        let end = history.tail + 10 * history.loop_length;
        let mut marks = Marks::new(&start);
        while marks.turn() < end {
            marks.stride(end);
            let turn = marks.turn();
            assert_eq!(sizes(marks.position().runs()), history.at(turn), "{start:?} at {turn}");
        }
        jumps += marks.effort().jumps;
    }
    assert!(jumps > 1_000, "only {jumps} jumps in 200 games");
}

#[test]
fn crowded_starts_run_as_trains() {
    let mut random = fastrand::Rng::with_seed(7);
    for piles in 2..=100 {
        let effort = check(&crowded_start(piles), &mut random);
        assert!(piles < 30 || effort.trains > 0, "{piles} piles made no train");
    }
}

/// A staircase with random beads on it, in stretches that stand at different heights, and perhaps
/// with a clump of equal piles and some tall ones that keep spares waiting.
fn beaded_start(random: &mut fastrand::Rng) -> Vec<u64> {
    let piles = random.u64(20..90);
    let steepest = random.u64(1..5);
    let mut height = 0;
    let mut start = Vec::new();
    for step in 1..=piles {
        if random.u64(..piles) < 3 {
            height = random.u64(0..=steepest);
        }
        start.push(step + height + (step + u64::from(random.u8(..8) == 0)) % 2);
    }
    if random.bool() {
        start.extend(vec![random.u64(1..piles); random.usize(1..6)]);
    }
    if random.bool() {
        start.extend((0..random.u8(1..4)).map(|_| random.u64(piles..20 * piles)));
    }
    start
}

#[test]
fn trains_that_meet_clumps_and_waiting_spares() {
    let mut random = fastrand::Rng::with_seed(8);
    let mut ran = 0;
    for _ in 0..200 {
        ran += usize::from(check(&beaded_start(&mut random), &mut random).trains > 0);
    }
    assert!(ran > 80, "only {ran} of 200 games ran a train");
}

#[test]
fn equal_piles() {
    let mut random = fastrand::Rng::with_seed(3);
    for count in [2, 3, 4, 5, 9, 16, 33] {
        assert!(check(&vec![12_000 / count as u64; count], &mut random).jumps > 0);
    }
    for (size, count) in [(1, 3_000), (2, 1_000), (7, 500), (80, 80)] {
        check(&vec![size; count], &mut random);
    }
}

#[test]
fn the_worst_case_takes_k_squared_minus_k_turns() {
    // The bound is Igusa's and Etienne's.
    for k in [3, 4, 9, 40, 1_000, 44_720] {
        let start: Vec<u64> = [k - 1].into_iter().chain((1..k).rev()).chain([1]).collect();
        assert_eq!(orbit(&start), Ok(Orbit { tail: k * k - k, loop_length: 1 }));
        if k <= 40 {
            check(&start, &mut fastrand::Rng::with_seed(k));
        }
    }
}

#[test]
fn symmetric_necklaces_loop_in_fewer_than_k_turns() {
    let mut random = fastrand::Rng::with_seed(4);
    for beads in [&[1, 0][..], &[1, 1, 0], &[1, 0, 0, 1, 0], &[1, 1, 0, 1, 0, 0]] {
        let on_loop: Vec<u64> =
            (0..60).rev().zip(beads.iter().cycle()).map(|(a, b)| a + b).collect();
        assert_eq!(orbit(&on_loop), Ok(Orbit { tail: 0, loop_length: beads.len() as u64 }));
        // The same loop, entered from the position before, whose turn made the first pile.
        let rest = on_loop[1..].iter().filter(|&&size| size > 0).map(|size| size + 1);
        let before: Vec<u64> =
            rest.chain([1; 60]).take(usize::try_from(on_loop[0]).unwrap()).collect();
        assert_eq!(orbit(&before).unwrap().loop_length, beads.len() as u64);
        check(&before, &mut random);
    }
}

#[test]
fn loops_match_the_published_sequences() {
    // OEIS A037306 (Jens Voß) and A183110 (John W. Layman), CC BY-SA 4.0.
    let loops = [1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 2, 2, 1, 1, 1, 3, 4, 3, 1, 1, 1, 3, 5, 5];
    let longest = [1, 2, 1, 3, 3, 1, 4, 4, 4, 1, 5, 5, 5, 5, 1, 6, 6, 6, 6, 6, 1, 7, 7, 7, 7];
    for (cards, (loops, longest)) in (1..).zip(loops.into_iter().zip(longest)) {
        let found: HashSet<_> = partitions(cards)
            .iter()
            .map(|start| {
                let Orbit { tail, loop_length } = orbit(start).unwrap();
                let round = (tail..tail + loop_length)
                    .map(|turn| sizes(&position_at(start, turn).unwrap()));
                (loop_length, round.min())
            })
            .collect();
        assert_eq!(found.len(), loops, "{cards} cards");
        assert_eq!(found.iter().map(|found| found.0).max(), Some(longest), "{cards} cards");
    }
}

#[test]
fn progress_only_rises() {
    let mut shares = Vec::new();
    Game::solve(&[900, 700, 700, 31, 8], |share| shares.push(share)).unwrap();
    assert!(shares.len() > 3 && shares.is_sorted(), "{shares:?}");
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
}
