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
    prints("solitaire --table", "1\n3", "Turn 0 | 3\nTurn 1 | 2 1\nTurn 2 | 1 0 2\n");
    prints("solitaire --table --sorted", "1\n3", "Turn 0 | 3\nTurn 1 | 2 1\nTurn 2 | 2 1\n");
}

#[test]
fn prints_json_with_exact_numbers_as_strings() {
    prints(
        "solitaire --json",
        "1e18",
        "{\"tail\":\"999999998585786438\",\"loop\":\"1414213562\"}\n",
    );
    prints("candy --json", "{1,0,0} 2", "{\"modulo\":4,\"winning\":\"4\",\"total\":\"6\"}\n");
}

#[test]
fn reads_windows_encodings() {
    let units = || "\u{feff}4\r\n1 0 5 1\r\n".encode_utf16();
    prints("solitaire", units().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(), "4\n");
    prints("solitaire", units().flat_map(u16::to_be_bytes).collect::<Vec<u8>>(), "4\n");
    prints("solitaire", b"Gr\xf6\xdfe\n\x935\x94\xa03", "2\n");
}

#[test]
fn bad_input_names_its_cause_and_fails() {
    refuses("solitaire", "3\r1 abc 2", "line 2, column 3: “abc” is not a number");
    refuses("solitaire", "10^9", "for 9 piles of 10, write: 10x9");
    refuses("solitaire", "1 ".repeat(5 << 20), "4 MB");
    refuses("candy", "{1, 0, 0}", "extra candies is missing");
}

#[test]
fn help_names_both_puzzles() {
    let (code, stdout, _) = run("--help", "");
    assert!(code == Some(0) && stdout.contains("solitaire") && stdout.contains("candy"));
}
