//! Random games, printed as programs print them. A right game is never called wrong, and a mistake
//! is found on the turn where it was planted.

use piles_and_bowls::check::Trace;
use piles_and_bowls::parse_piles;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::oracle::solitaire::{sorted, turn};

/// A start, each later position, and what stands between two piles. `%` is the piles, `@` the turn,
/// `<` the piles before the turn, `¤` their count and `∑` their total.
const STYLES: &[[&str; 3]] = &[
    ["%\n", "%\n", " "],
    ["%\r\n\r\n", "%\r\n\r\n", " "],
    ["[%]\n", "[%]\n", ", "],
    ["[np.int64(%)]\n", "[np.int64(%)]\n", "), np.int64("],
    ["\u{1b}[32m%\u{1b}[0m\n", "\u{1b}[32m%\u{1b}[0m\n", "\u{1b}[0m \u{1b}[32m"],
    ["{{%}", ",\n {%}", ", "],
    ["(%)", " ⇒ (%)", ", "],
    ["", "< -> %\n", " "],
    ["Turn @ | %\n", "Turn @ | %\n", " "],
    ["Turn @ - % (so far)\n", "Turn @ - % (so far)\n", " "],
    ["Iteration @ => {%}\n", "Iteration @ => {%}\n", ", "],
    ["{ turn: @, piles: [ % ] }\n", "{ turn: @, piles: [ % ] }\n", ", "],
    ["step @ piles=[%] total=∑\n", "step @ piles=[%] total=∑\n", ", "],
    ["(@, [%])\n", "(@, [%])\n", ", "],
    ["@: %\n", "@: %\n", " "],
    ["@ [%]\n", "@ [%]\n", ", "],
    ["@ -> [%]\n", "@ -> [%]\n", ", "],
    ["turn,piles\n@,%\n", "@,%\n", ","],
    ["∑ (%)\n", "∑ (%)\n", ", "],
    ["Array(¤) [ % ]\n", "Array(¤) [ % ]\n", ", "],
    ["Number of piles: ¤\nPiles: %\n", "Number of piles: ¤\nPiles: %\n", " "],
    ["Piles: %\n", "New pile: 77\nPiles: %\n", " "],
    ["Current: [%]\nTarget: [1, 2, 3, 4]\n", "Current: [%]\nTarget: [1, 2, 3, 4]\n", ", "],
    ["Round @: [%]\nEmpty piles: []\n", "Round @: [%]\nEmpty piles: []\n", ", "],
    ["Start: [%]\n", "After the @th move: [%]\n", ", "],
    ["Round  Sizes  Total\n@  %  ∑\n", "@  %  ∑\n", " "],
    ["Table:\n%, \n", "after move @:\n%, \n", ", "],
    ["Dealt: [%]\n", "\tThen: [%]\n", "] ["],
    ["Dealt %\nRound 0: %\n", "Round @: %\n", "-"],
    ["Start: %\n", "After @ moves: % (∑ cards)\n", " "],
    ["Opening: %\n", "<Hit Enter>[@] Now: %\n", " "],
    ["Opening: %\n", "Press return to go on\n[@] Now: %\n", " "],
    ["", "--- Round @ ---\nBefore: [<]\nAfter: [%]\n", ", "],
    ["", "Round @\n<\n%\n", " "],
    ["Start: [%]\n", "Round #@: [%]\nSorted: [%]\n", ", "],
];

/// What programs print before a game, and after it.
const SURROUNDINGS: &[[&str; 2]] = &[
    ["", ""],
    ["Bulgarian solitaire, version 2\n\n", "\nFinished!"],
    ["How many cards? 99\nHow many piles? 77\n", "\nMoves made: 31"],
    ["1) Deal at random\n2) Type a deal\nChoose 1 or 2: 1\n", "\nIt took 0.02 s."],
    ["Type the cards: 50 60\nThose do not add up.\n", "\nPlay again? n"],
    ["Python 3.12.1 (Dec  7 2023, 22:03:25)\n", "\nProcess returned 0 (0x0)"],
    ["The goal is 1 2 3 4 5 6 7 8 9\n", "\nThe loop starts at turn 2"],
];

fn printed(
    game: &[Vec<u64>],
    [first, later, separator]: [&str; 3],
    [above, below]: [&str; 2],
) -> String {
    let listed =
        |piles: &[u64]| piles.iter().map(u64::to_string).collect::<Vec<_>>().join(separator);
    let row = |(turn, piles): (usize, &Vec<u64>)| {
        let row = if turn == 0 {
            first.into()
        } else {
            later.replace("<H", "«H").replace('<', &listed(&game[turn - 1]))
        };
        let row =
            row.replace("«H", "<H").replace('%', &listed(piles)).replace('@', &turn.to_string());
        row.replace('¤', &piles.len().to_string())
            .replace('∑', &piles.iter().sum::<u64>().to_string())
    };
    [above, &game.iter().enumerate().map(row).collect::<String>(), below].concat()
}

/// Five positions. On the turn `wrong`, the new pile gets a card too many.
fn played(start: Vec<u64>, wrong: Option<usize>) -> Vec<Vec<u64>> {
    let mut game = vec![start];
    for at in 1..5 {
        let mut after = turn(&game[at - 1]);
        let new = game[at - 1].len() as u64;
        if wrong == Some(at) {
            *after.iter_mut().find(|pile| **pile == new).unwrap() += 1;
        }
        game.push(after);
    }
    game
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_right_game_is_right_and_opens_at_its_start(start in vec(1..9_u64, 1..5)) {
        // A 2 may be a menu's answer, and a staircase with its total is the next staircase.
        prop_assume!(start.iter().sum::<u64>() > 2 && turn(&start) != sorted(&start));
        let game = played(start.clone(), None);
        for (&style, &round) in STYLES.iter().flat_map(|style| SURROUNDINGS.iter().map(move |round| (style, round))) {
            let text = printed(&game, style, round);
            let trace = Trace::read(&text).map(|trace| trace.wrong.map(|wrong| wrong.turn));
            prop_assert_eq!(trace, Ok(None), "{}", text);
            prop_assert_eq!(parse_piles(&text).map(|read| sorted(&read.piles)), Ok(sorted(&start)), "{}", text);
        }
    }

    #[test]
    fn a_planted_mistake_is_found(start in vec(2..9_u64, 2..5), at: Index) {
        let wrong = 1 + at.index(4);
        let game = played(start, Some(wrong));
        // Where a position stands still, its echo cannot be told from a turn.
        prop_assume!(game[..wrong].iter().all(|piles| turn(piles) != sorted(piles)));
        for (&style, &round) in STYLES.iter().flat_map(|style| SURROUNDINGS.iter().map(move |round| (style, round))) {
            let text = printed(&game, style, round);
            let trace = Trace::read(&text).map(|trace| trace.wrong.map(|wrong| wrong.turn));
            prop_assert_eq!(trace, Ok(Some(wrong as u64)), "{}", text);
        }
    }
}

#[test]
fn turns_that_are_left_out_are_played_in_between() {
    let wrong = |text| Trace::read(text).expect(text).wrong.map(|wrong| wrong.turn);
    assert_eq!(wrong("0: 7 3\n1: 6 2 2\n. . .\n7: 2 3 5\n8: 1 2 4 3"), None);
    assert_eq!(wrong("Turn 0: 7 3\nTurn 7: 2 3 5"), None);
    assert_eq!(wrong("7 3\n6 2 2\n…\n2 3 5\n1 2 4 3"), None);
    assert_eq!(wrong("Turn 0: 7 3\nTurn 1: 6 2 2\nTurn 6: 2 3 5"), Some(6));
    assert_eq!(wrong("7 3\n6 2 2\n…\n2 3 5\n1 2 4 4"), Some(8));
}

#[test]
fn a_numbered_turn_is_always_judged() {
    let wrong = |text| Trace::read(text).expect(text).wrong.map(|wrong| wrong.turn);
    assert_eq!(wrong("Turn 0: 7 3\nTurn 1: 6 2 2\nTurn 2: 6 2 2\nTurn 3: 5 1 1 3"), Some(2));
    assert_eq!(wrong("Turn 0: 7 3\nTurn 1: 6 2\nTurn 2: 6 2 2\nTurn 3: 5 1 1 3"), Some(1));
    assert_eq!(wrong("Turn 0: 7 3\nTurn 1: 6 2 2\nTurn 2 (final): [9, 9]"), Some(2));
    assert_eq!(wrong("Initial piles: [7, 1, 1]\nRound 0: [6, 1]\nRound 1: [5, 2]"), Some(1));
    assert_eq!(wrong("[5, 3]\n[4, 2, 2]\n[]"), Some(2));
}

#[test]
fn piles_may_have_labels_and_other_numbers_may_stand_among_them() {
    for text in [
        "Round 0\nPile 1 has 6\nRound 1\nPile 1 has 5\nPile 2 has 1\nRound 2\nPile 1 has 4\nPile 2 has 2",
        "Enter pile 1: 5\nEnter pile 2: 3\nRound 1: 4 2 2",
        "{0=6, 1=4}\n{0=5, 1=3, 2=2}",
        "Enter piles, -1 to stop: 6 4 -1\nRound 1: 5 3 2\nRound 2: 4 2 1 3",
        "Piles?\n6 3\nThey must make ten cards.\n6 4\n5 3 2\n4 2 1 3",
        "7, 3 | 10\n6, 2, 2 | 10",
        "{0: 5, 1: 3}\n{0: 4, 1: 2, 2: 2}",
        "[4, 3, 2]\n[3, 3, 2] taken=1\n[3, 2, 2] taken=2\n[3, 2, 1] taken=3\n[3, 2, 1, 3]",
        "[9, 6, 1]\n3\n[8, 5, 3]\n[7, 4, 2, 3]",
    ] {
        assert!(Trace::read(text).expect(text).wrong.is_none(), "{text}");
    }
}
