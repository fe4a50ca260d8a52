use piles_and_bowls::Code;

use super::{assert_piles, assert_refused, offers, piles};

/// Ways to print the game 6 3, then 5 2 2, then 4 1 1 3.
const PRINTED: &[&str] = &[
    "6 3\n5 2 2\n4 1 1 3",
    "2\n6 3\n\n5 2 2\n\n4 1 1 3",
    "Turn 0 | 6 3\nTurn 1 | 5 2 2\nTurn 2 | 4 1 1 3",
    "Turn 0 6 3\nTurn 1 5 2 2\nTurn 2 4 1 1 3",
    "Start: 6 3\nTurn 1: 5 2 2\nTurn 2: 4 1 1 3",
    "0,6,3\n1,5,2,2\n2,4,1,1,3",
    "turn,pile 1,pile 2,pile 3,pile 4\r\n0,6,3,,\r\n1,5,2,2,\r\n2,4,1,1,3\r\n",
    "A,B,C,D\n6,3,,\n5,2,2,\n4,1,1,3",
    "First: 6 3\n[1] Next: 5 2 2\nthinking\n[2] Next: 4 1 1 3\nDone!",
    "0: [6, 3]\n1: [5, 2, 2]\n2: [4, 1, 1, 3]\nRounds played: 2",
    "Deal:\n6, 3, \nround 1:\n5, 2, 2, \nround 2:\n4, 1, 1, 3, ",
    "Deal: [6] [3]\n\tNow: [5] [2] [2]\n\tNow: [4] [1] [1] [3]",
    "\u{1b}[34m6 3\u{1b}[0m\n\u{1b}[34m5 2 2\u{1b}[0m\n4 1 1 3",
    "[[6, 3], [5, 2, 2],\n [4, 1, 1, 3]]",
    "(6, 3) → (5, 2, 2) → (4, 1, 1, 3) → ...",
    "6 3 -> 5 2 2 -> 4 1 1 3",
];

#[test]
fn a_printed_game_starts_from_its_first_position() {
    assert_piles(&[6, 3], PRINTED);
    assert_piles(&[2, 1], &["turn,pile 1,pile 2\n9000000000,2,1\n9000000001,2,1"]);
    assert_piles(&[3, 2, 1], &["turn,piles\n0,3..1\n1,3..1"]);
    assert_piles(&[4], &["4\n3 1\n2 2", "4 → 3 1"]);
    assert_piles(&[1], &["Turn 0 | 1\nTurn 1 | 1", "turn,pile 1\n0,1\n1,1"]);
    assert_piles(&[0, 0, 2], &["turn,piles\n0,0x2 2\n1,0x2 1 1", "Turn 0 | 0x2 2"]);
}

#[test]
fn rows_that_go_wrong_are_a_game_only_if_something_says_so() {
    let said = [
        "Turn 0 | 6 3\nTurn 1 | 9",
        "0: 6 3\n1: 5 2 1",
        "(6, 3) ⇒ (5, 2)",
        "Printed game\n6 3\n5 2 1",
    ];
    assert_piles(&[6, 3], &said);
    for text in ["6 3\n5 2 1\n4 1 2", "[6, 3]\n[5, 2, 1]", "6 3\n5 2 2\n4 1 2"] {
        assert!(offers(piles, text).contains(&vec![6, 3]), "{text:?}");
    }
    assert_refused(piles, ("Printed game\n6 3", Code::Empty, "", "two positions"));
}

#[test]
fn a_column_or_a_count_that_happens_to_follow_the_rule_is_no_game() {
    assert_piles(&[1, 1, 1], &["1\n1\n1"]);
    assert_piles(&[1, 1], &["2\n1 1", "2\nPiles: 1 1"]);
    assert_refused(piles, ("3\n2 1", Code::Malformed, "3", "promises 3 piles"));
}
