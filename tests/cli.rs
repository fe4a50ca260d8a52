//! The native command, run as a user would run it.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, stdout and stderr.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_piles-and-bowls"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn prints(arguments: &str, input: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(run(arguments, input), (Some(0), expected.into(), String::new()));
}

fn refuses(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let (code, stdout, stderr) = run(arguments, input);
    assert_eq!((code, stdout.as_str()), (Some(1), ""));
    assert!(stderr.contains(cause), "{stderr}");
}

#[test]
fn prints_the_answer_alone() {
    prints("solitaire", "4\n1 0 5 1\n", "4\n");
    prints("candy", "{1, 0, 0}\n2\n", "4\n");
}

#[test]
fn prints_the_table() {
    prints("solitaire --table", "3", "Turn 0 | 3\nTurn 1 | 2 1\nTurn 2 | 1 0 2\n");
    prints("solitaire --table --sorted", "3", "Turn 0 | 3\nTurn 1 | 2 1\nTurn 2 | 2 1\n");
}

#[test]
fn prints_json_with_exact_numbers_as_strings() {
    prints(
        "solitaire --json",
        "1e18",
        "{\"tail\":\"999999998585786438\",\"loop\":\"1414213562\",\"notes\":[]}\n",
    );
    prints(
        "candy --json",
        "{1,0,0} 2",
        "{\"modulo\":4,\"winning\":\"4\",\"total\":\"6\",\"notes\":[]}\n",
    );
}

#[test]
fn reads_windows_encodings() {
    let units = || "\u{feff}4\r\n1 0 5 1\r\n".encode_utf16();
    prints("solitaire", units().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(), "4\n");
    prints("solitaire", units().flat_map(u16::to_be_bytes).collect::<Vec<u8>>(), "4\n");
    prints("solitaire", b"name,cards\nJ\xf6rg,5\n\xc9mile,3", "2\n");
    refuses("solitaire", b"5\xa03", "not saved as UTF-8");
    refuses("solitaire", b"5\0 \x003\0", "not saved as UTF-8");
}

#[test]
fn bad_input_names_its_cause_and_fails() {
    refuses("solitaire", "3\r1 abc 2", "line 2, column 3: “abc” is not a number");
    refuses("solitaire", "1 ".repeat(5 << 20), "4 MB");
    refuses("candy", "{1, 0, 0}", "extra candies is missing");
}

#[test]
fn notes_go_to_stderr_and_into_json() {
    let note = "Ignored line 1: “My \"deal”.";
    assert_eq!(
        run("solitaire", "My \"deal\n2\n"),
        (Some(0), "2\n".into(), format!("note: {note}\n"))
    );
    let json: serde_json::Value =
        serde_json::from_str(&run("solitaire --json", "My \"deal\n2").1).unwrap();
    assert_eq!(json["notes"], serde_json::json!([note]));
}

#[test]
fn a_question_numbers_its_readings_and_an_option_chooses_one() {
    let text = "4\n1\n0\n5\n1\n";
    let readings =
        "  1. 4 piles (1, 0, 5, 1), after their count\n  2. 5 piles (4, 1, 0, 5, 1)\nAdd --reading";
    refuses("solitaire", text, readings);
    prints("solitaire --reading 1", text, "4\n");
    prints("solitaire --reading 2", text, "5\n");
    refuses("solitaire --reading 3", text, "There is no reading 3");
    refuses("solitaire --reading 2", "5 3", "has only one");
    assert_eq!(run("solitaire --reading 0", text).0, Some(2));
    prints("candy --reading 1", "Bowl 1: 1\nBowl 2: 0\nBowl 3: 0\nExtra: 2", "4\n");
}

#[test]
fn the_puzzles_own_input_is_never_questioned() {
    prints("solitaire", "1\n3\n", "1\n");
    prints("candy", "1\n4\n3\n", "1\n");
}

#[test]
fn a_wrong_expected_answer_exits_with_3() {
    for (command, text, code) in [
        ("candy", "{1,0,0} 2 Returns: 5", 3),
        ("candy", "{1,0,0} 2 Returns: 4", 0),
        ("solitaire", "4\n1 0 5 1\nOutput\n6", 3),
        ("solitaire", "1 0 5 1\nTail: 2, loop: 4", 0),
        ("solitaire --reading 1", "4\n1\n0\n5\n1\nOutput 6", 3),
    ] {
        let (status, stdout, stderr) = run(command, text);
        assert_eq!((status, &*stdout), (Some(code), "4\n"), "{text}");
        assert_eq!(stderr.contains("does not agree"), code == 3, "{stderr}");
    }
}

#[test]
fn no_control_character_is_echoed() {
    for input in ["1 \u{7}\u{1b}]0 2", "\u{1b}[31m1 \u{9b}2J", "a\u{8}\u{1b}c b\n1 2"] {
        let (_, _, stderr) = run("solitaire", input);
        assert!(
            stderr.contains("\\u{") && !stderr.contains(|c: char| c.is_control() && c != '\n'),
            "{stderr:?}"
        );
    }
}

#[test]
fn a_census_is_a_table_with_no_count_past_the_limit() {
    let header = "cards,positions,loops,gardens,longest_tail,\
        conjectured_longest_tail,largest_basin,loop_lengths,stands_still";
    let rows = "6,11,1,3,6,6,11,1x1,yes\n7,15,1,5,4,4,15,4x1,no\n8,22,2,7,5,5,15,4x1 2x1,no";
    prints("census 6..8", "", &format!("{header}\n{rows}\n"));
    assert!(run("census 136", "").1.ends_with(",,240,,1x1,yes\n"));
    refuses("census 8..6", "", "smaller deck first");
    refuses("census -3", "", "negative");
    refuses("census 1..10001", "", "10,000 cards");
    refuses("census 120..127 --json", "", "limit of 126 cards");
}

#[test]
fn a_census_in_json_is_whole_and_in_order_however_many_threads_count_it() {
    let loops = r#"[{"length":3,"basin":5,"distances":[3,1,1],"necklace":"100"}]"#;
    let totals = r#""cards":4,"positions":5,"gardens":1,"longestTail":2,"distances":[3,1,1]"#;
    prints("census 4 --json", "", &format!("{{{totals},\"loops\":{loops}}}\n"));
    let all: Vec<serde_json::Value> =
        serde_json::from_str(&run("census 74..77 --json", "").1).unwrap();
    assert_eq!(all.len(), 4);
    for (cards, found) in (74..).zip(all) {
        assert_eq!(found["cards"], cards);
        assert_eq!(found["positions"], piles_and_bowls::census(cards).unwrap().positions);
    }
}

#[test]
fn help_names_both_puzzles() {
    let (code, stdout, _) = run("--help", "");
    assert!(code == Some(0) && stdout.contains("solitaire") && stdout.contains("candy"));
}
