//! Printed games, through the command.

use piles_and_bowls::Code;
use piles_and_bowls::check::Trace;

use crate::run_on;

fn checks(text: &str, positions: usize, first_wrong: Option<usize>) {
    let first = first_wrong.map_or("null".into(), |turn| turn.to_string());
    let json = format!("{{\"positions\":{positions},\"firstWrong\":{first}}}\n");
    let (code, stdout, stderr) = run_on(text, &["trace", "--json"]);
    let status = if first_wrong.is_some() { 3 } else { 0 };
    assert_eq!((code, stdout), (Some(status), json), "{text}\n{stderr}");
}

fn cannot_tell(text: &str, why: &str) {
    let (code, stdout, stderr) = run_on(text, &["trace"]);
    assert!(code == Some(1) && stdout.is_empty(), "{text}\n{stdout}");
    assert!(stderr.contains("Cannot tell") && stderr.contains(why), "{text}\n{stderr}");
}

fn slip(text: &str) -> String {
    Trace::read(text).unwrap().wrong.expect(text).slip.unwrap_or_default()
}

#[test]
fn what_stands_round_a_game_is_no_position() {
    checks("Begin: 7 3\n[1] Now: 6 2 2\n[2] Now: 5 1 1 3\nFinished!", 3, None);
    checks("0: [7, 3]\n1: [6, 2, 2]\n2: [5, 3, 1, 1]\nMoves made: 2", 3, None);
    checks("{{7, 3}, {6, 2, 2},\n {5, 3, 1, 1}, {4, 4, 2}}", 4, None);
    checks("4\n1 0 5 1\n0 0 4 0 4", 2, Some(1));
    checks("Start: 7 3\n[1] Now: 6 2 2\n<Type return to go on>\n[2] Now: 5 1 1 2", 3, Some(2));
    checks("7 3\nPress return to continue\n6 2 2\nPress return to continue\n5 1", 3, Some(2));
    checks("step 0 piles=[7, 3] total=10\nstep 1 piles=[6, 2, 2] total=10", 2, None);
    checks("[7, 3] 2\n[6, 2, 2] 3", 2, None);
    checks("1 5 3\n0 4 2 2", 2, Some(1));
    checks("0 5 3\n1 4 2 2", 2, None);
    checks("3\n2 1\n1 2\n1", 3, None);
    checks("1 1\n2\n1 1\n2", 4, None);
    checks("Turn 0 | 3\nTurn 1 | 2 1\nTurn 2 | 1", 3, Some(2));
}

#[test]
fn a_position_that_is_printed_again_is_counted_once() {
    checks("Enter piles: 7 3\n[7, 3]\n[6, 2, 2]\n[5, 1, 1, 3]", 3, None);
    checks("Before: [7, 3]\nAfter: [6, 2, 2]\nBefore: [6, 2, 2]\nAfter: [5, 1, 1, 3]", 3, None);
    checks("7 3 -> 6 2 2\n6 2 2 -> 5 1 1 3\n5 1 1 3 -> 4 2 2", 4, Some(3));
    checks("7 1\n6 0 2\n6 2\n5 1 2\n5 2 1", 3, None);
    checks("7 3\n6 2\n6 2 2\n5 1 1\n5 1 1 3\n4 0 0 2", 3, None);
    checks("7 3\n6 2\n6 2 3\n5 1 2\n5 1 2 4", 3, Some(1));
    let (_, _, stderr) = run_on("7 3\n7 3\n6 2 2", &["trace"]);
    assert!(stderr.starts_with("note: Left out 1 row that shows a position again"), "{stderr}");
}

#[test]
fn a_program_that_is_stuck_or_makes_no_new_pile_is_not_excused() {
    checks("7 3\n6 2 2\n6 2 2", 3, Some(2));
    checks("7 3\n7 3\n6 2 2\n6 2 2", 3, Some(2));
    checks("7 3\n7 3\n7 3\n7 3", 4, Some(1));
    checks("7 3\n6 2\n5 1\n4 0", 4, Some(1));
    checks("3\n2 1\n2 1\n2 1", 4, None);
}

#[test]
fn a_game_may_stand_under_an_answers_label() {
    checks("Input\n2\n7 3\nOutput\n7 3\n6 2 2\n5 1 1 3\n4 2 2", 4, Some(3));
    checks("2\n7 3\nExpected output:\n[6, 2, 2]\n[5, 1, 1, 3]\nLoop: 1", 3, None);
    checks("Input: 10\nOutput:\n10\n9 1\n8 2", 3, None);
    checks("result = [7, 3]\nresult = [6, 2, 2]\nresult = [5, 1, 1, 2]", 3, Some(2));
    checks("loop 0: [7, 3]\nloop 1: [6, 2, 2]\nloop 2: [5, 1, 1, 3]\nloop length: 1", 3, None);
    checks("5 3\nOutput\n2\nTurn 0 | 5 3\nTurn 1 | 4 2 2", 2, None);
    checks("[5, 3]\n[4, 2, 2]\n[3, 1, 1, 3]\nLoop:\n[4, 2, 2]\n[3, 1, 1, 3]", 5, None);
}

#[test]
fn a_number_under_the_game_is_compared_with_the_loop() {
    for game in ["5 3\n4 2 2\n3 3 1 1\n4 2 2", "0 [5, 3]\n1 [4, 2, 2]\n2 [3, 3, 1, 1]\n3 [4, 2, 2]"]
    {
        assert_eq!(
            run_on(game, &["trace"]),
            (Some(0), "All 4 positions are right.\n".into(), String::new())
        );
        for right in
            ["2", "Loop length: 2", "Tail: 1\nLoop: 2", "Output\n2", "Result: 3", "Done in 9 moves"]
        {
            checks(&format!("{game}\n{right}\n"), 4, None);
        }
        for wrong in [
            "Loop length: 5",
            "Tail: 2\nLoop: 2",
            "The answer is 7.",
            "Output\n7",
            "Found a loop of length 3",
        ] {
            let (code, stdout, _) = run_on(&format!("{game}\n{wrong}"), &["trace"]);
            assert!(code == Some(3) && stdout.contains("does not agree"), "{wrong}: {stdout}");
        }
        cannot_tell(&format!("{game}\n7"), "a wrong position or a wrong answer");
    }
    let json = run_on("5 3\n4 2 2\nLoop: 5", &["trace", "--json"]).1;
    assert_eq!(json, "{\"positions\":2,\"firstWrong\":null,\"wrongAnswer\":true}\n");
}

#[test]
fn a_count_before_each_position_is_its_label() {
    for text in [
        "Number of piles: 2\nPiles: 5 3\nNumber of piles: 3\nPiles: 4 2 2",
        "Turn 0: 2 piles: 5 3\nTurn 1: 3 piles: 4 2 2",
        "(2) [5, 3]\n(3) [4, 2, 2]",
        "Array(2) [ 5, 3 ]\nArray(3) [ 4, 2, 2 ]",
    ] {
        checks(text, 2, None);
        checks(&text.replace('4', "9"), 2, Some(1));
    }
}

#[test]
fn a_start_of_one_pile_is_not_taken_for_a_count() {
    checks("[1]\n[0]\n[0]\n[0]\n[0]", 5, Some(1));
    checks("[2]\n[1, 1]\n[2]\n[1, 1]", 4, None);
    checks("Turn 0: 2\nTurn 1: 1 2", 2, Some(1));
    checks("Piles: 2\nPiles: 1 2\nPiles: 1 2", 3, Some(1));
    checks("(2) [1, 1]\n(3) [1, 1, 2]", 2, Some(1));
    checks("Number of piles: 2\nPiles: 1 1\nNumber of piles: 1\nPiles: 2", 2, None);
}

#[test]
fn no_turn_at_either_end_goes_unchecked_in_silence() {
    checks("Turn 0: 5 3\nTurn 1: 4 2 2\nTurn 2: 5 3 (seen before)", 3, Some(2));
    checks("Round 0: 6\nRound 1: 5 1\nRound 2: 1 2 4 Game over!", 3, Some(2));
    checks("Turn 0: 3\nTurn 1: 2 1\nTurn 2: game over", 2, None);
    checks("Initial piles: 10\nRound 1: 8 1\nRound 2: 7 2", 3, Some(1));
    checks("Number of cards: 10\nThe first piles are 7 3\nRound 1: 6 2 2", 2, None);
    for spoilt in ["Turn 2: 3, 1, NaN", "Turn 2: None", "Turn 2:\nTurn 3:"] {
        cannot_tell(&format!("Turn 0: 5, 3\nTurn 1: 4, 2, 2\n{spoilt}"), "line 3");
    }
    let stderr = run_on("Turn 0: 5, 3\nTurn 1: 4, 2, 2\nSeconds: 2", &["trace"]).2;
    assert_eq!(stderr, "note: Ignored line 3: “Seconds: 2”.\n");
}

#[test]
fn the_commands_own_tables_are_right() {
    for (start, positions) in [("1 0 5 1", 7), ("100", 101), ("1", 2)] {
        for arguments in [&["solitaire", "--table"][..], &["solitaire", "--table", "--sorted"]] {
            checks(&run_on(start, arguments).1, positions, None);
        }
    }
}

#[test]
fn a_negative_pile_is_a_wrong_turn() {
    checks("1 5\n0 4 2\n-1 3 1 2\n-2 2 0 1 3", 4, Some(2));
    let text = "Turn 0 | 1 0 5\nTurn 1 | 0 -1 4 2";
    let wrong = Trace::read(text).unwrap().wrong.unwrap();
    assert_eq!(&text[wrong.span], "0 -1 4 2");
    assert_eq!(wrong.theirs.piles, [(4, false), (2, false), (-1, true)]);
    assert_eq!(Trace::read("3 -1\n2 1").unwrap_err().code(), Code::Negative);
}

#[test]
fn a_slip_is_named_only_when_the_numbers_show_it() {
    let cases = [
        ("1 0 5 1\n0 0 4 0 4", "An empty pile was counted, so 1 card appeared from nowhere."),
        ("5 1\n4 2\n3 1 3", "An empty pile was counted, so 1 card appeared from nowhere."),
        ("5 1 1 3\n4 2 2", "A pile that ran out was not counted, so 2 cards went missing."),
        ("5 2\n4 1 2\n3 1 2", "A pile that ran out was not counted, so 1 card went missing."),
        ("7 3\n6 2 1", "The new pile lost a card too, so 1 card went missing."),
        ("7 3\n6 2", "No new pile was made, so 2 cards went missing."),
        ("7 3\n6 2 3", "The new pile counted itself, so 1 card appeared from nowhere."),
        (
            "7 3\n6 2 2\n5 1 1 9",
            "The new pile has the wrong size, so 6 cards appeared from nowhere.",
        ),
        ("7 3\n4 1 2", "3 cards went missing."),
        ("7 0\n6 -1 1", "A card was taken from a pile that was already empty."),
        ("7 3\n3 7", "Nothing changed. The same position may have been printed twice."),
        (
            "7 3\n5 3 1 1\n4 4 2",
            "This position comes one turn later, so a turn may not have been printed.",
        ),
        ("7 3\n5 5", ""),
    ];
    for (text, expected) in cases {
        assert_eq!(slip(text), expected, "{text}");
    }
    assert!(slip("5 3 1\n4 2 2").contains("was not counted, or the new pile lost a card"));
}

#[test]
fn a_long_position_shows_only_the_piles_that_differ() {
    let wrong = Trace::read("Turn 0 | 1..500\nTurn 1 | 1..499 501").unwrap().wrong.unwrap();
    assert_eq!((wrong.theirs.piles, wrong.theirs.more), (vec![(501, true)], 499));
    assert_eq!((wrong.right.piles, wrong.right.more), (vec![(500, true)], 499));
}

#[test]
fn the_report_sets_the_rows_side_by_side() {
    let (_, report, _) = run_on("[7, 3]\n[6, 2, 2]\n[5, 1, 1, 3]\n[4, 2, 2]", &["trace"]);
    assert!(report.starts_with("line 4, column 2: turn 3 is wrong."), "{report}");
    assert!(
        report.contains("Before    5 1 1 3\nYours     4 2 [2]\nRight     4 [4] 2\n"),
        "{report}"
    );
    assert_eq!(run_on("7 3\n6 2 2", &["trace"]).1, "All 2 positions are right.\n");
}

#[test]
fn a_text_that_cannot_be_lined_up_gets_no_verdict() {
    for (text, why) in [
        ("7 3", "at least two positions"),
        ("4\n1 0 5 1", "at least two positions"),
        ("4\n1 0 5 1\nOutput\n4", "at least two positions"),
        ("7\n3\n\n6\n2\n2", "one number"),
        ("7 3\n6 2 2\n5 1 1 3.5", "line 3, column 7"),
        ("7 3\n\n1 2 4 3\nFinished, moves used: 8", "are not printed"),
        ("7 3\n6 2 2\n...\n5 5", "never comes"),
        ("Turn 0: 7 3\nTurn 1: 6 2 2\nTurn 0: 9 1\nTurn 1: 8 2", "second game"),
        ("7 3\n6 2 2\nOnce more\n9 9 9\n8 8 8 3", "second game"),
        ("[7, 3]\n[6, 2, 2]\nLast: [5, 1, 1, 2]", "not printed as the others are"),
        ("Start: 7 3\nTurn 1: 6 2 2\nFinal: 9 9", "not printed as the others are"),
        ("Game 1\n6 4\n5 3 2\nGame 2\n1 6 3\n5 2 3", "second game"),
        ("Start: 6 4\nRound 1: 5 3 (2)\nRound 2: 4 2 1 (3)", "lacks the new pile"),
        ("10 2\n6 4\n5 3 2", "may be no position"),
        ("1 1\n2\n1 1\n3", "a wrong position or a wrong answer"),
        ("Turn 0: 1,000\nTurn 1: 999 1", "digits grouped"),
        (&"1..40000\n".repeat(300), "limit of 10,000,000 piles"),
    ] {
        cannot_tell(text, why);
    }
}

#[test]
fn a_game_without_end_is_judged_by_its_beginning() {
    let endless = "2 1\n".repeat(3 << 20);
    let (code, _, stderr) = run_on(&format!("3\n{endless}"), &["trace"]);
    assert!(code == Some(0) && stderr.contains("only its first 1 MB"), "{stderr}");
    assert_eq!(run_on(&format!("7 3\n6 2 2\n{endless}"), &["trace"]).0, Some(3));
}
