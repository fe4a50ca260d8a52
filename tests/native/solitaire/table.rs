use piles_and_bowls::parse_piles;
use piles_and_bowls::solitaire::game::Game;
use piles_and_bowls::solitaire::table::{Order, Room, row, written};

use super::random_start;
use crate::oracle::solitaire::{next_row, sorted};

fn game(start: &[u64]) -> Game {
    Game::solve(start, |_| {}).unwrap()
}

/// Alone, a row's `0x20` could be hexadecimal, so it is read as the table has it.
fn piles_of(row: &str) -> Vec<u64> {
    parse_piles(&format!("Turn 0 | {row}")).unwrap().piles
}

#[test]
fn the_puzzles_own_table() {
    let expected = [
        "1 0 5 1",
        "0 0 4 0 3",
        "0 0 3 0 2 2",
        "0 0 2 0 1 1 3",
        "0 0 1 0 0 0 2 4",
        "0 0 0 0 0 0 1 3 3",
        "0 0 0 0 0 0 0 2 2 3",
    ];
    let mut game = game(&[1, 0, 5, 1]);
    for (turn, text) in (0..).zip(expected) {
        assert_eq!(written(&row(&mut game, turn, Order::Puzzle, Room::SCREEN)), text);
    }
}

#[test]
fn rows_read_back_as_the_simulated_ones() {
    let mut random = fastrand::Rng::with_seed(7);
    let random_starts = (0..60).map(|_| random_start(&mut random, 30, 40));
    for start in random_starts.chain([vec![0], vec![0, 0], vec![1; 300], vec![2; 90]]) {
        let mut game = game(&start);
        let mut expected = start.clone();
        for turn in 0..350 {
            let mut read = |order| piles_of(&written(&row(&mut game, turn, order, Room::SCREEN)));
            assert_eq!(read(Order::Puzzle), expected, "{start:?} at {turn}");
            assert_eq!(sorted(&read(Order::Sorted)), sorted(&expected));
            assert!(read(Order::Sorted).is_sorted_by(|a, b| a >= b));
            expected = next_row(&expected);
        }
    }
}

#[test]
fn zeros_fold_at_any_turn() {
    let text = written(&row(&mut game(&[3]), (1 << 63) - 1, Order::Puzzle, Room::SCREEN));
    assert_eq!(text, "0×9223372036854775806 1 2");
}

#[test]
fn long_rows_become_runs() {
    let runs =
        |start: &[u64], turn| written(&row(&mut game(start), turn, Order::Puzzle, Room::SCREEN));
    assert_eq!(runs(&[18_003_000], 18_003_000), "6000…1");
    assert_eq!(runs(&[5; 2_000], 2), "2001 1999 3×2000");
    let evens: Vec<u64> = (1..=1_200).map(|half| 2 * half).collect();
    assert!(runs(&evens, 0).ends_with(" 2002 and 1,000 smaller piles"));
}

#[test]
fn a_saved_row_leaves_nothing_out() {
    let saved =
        |start: &[u64], turn| written(&row(&mut game(start), turn, Order::Puzzle, Room::FILE));
    assert_eq!(saved(&[3], 50), format!("{}1 2", "0 ".repeat(49)));
    let evens: Vec<u64> = (1..=1_200).rev().map(|half| 2 * half).collect();
    assert_eq!(piles_of(&saved(&evens, 0)), evens);
}
