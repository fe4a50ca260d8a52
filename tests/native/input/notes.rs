use piles_and_bowls::input::About::{Answer, Loop, Tail};
use piles_and_bowls::{Part, parse_candy, parse_piles};

#[test]
fn plain_text_has_none() {
    for text in [
        "6 2 9",
        "[6, 2, 9]",
        "6\n2\n9",
        "3\n6 2 9",
        "1\n3",
        "3: 6 2 9",
        "\"1,500\",3",
        "piles = {6, 2, 9} # mine",
        "Pile sizes\n6\n2\n9",
        "6, 2,\n9",
        "pile,cards\n1,6\n2,2",
        "Turn 2 | 6 2 9",
        "turn,pile 1,pile 2\n0,3,\n1,2,1",
    ] {
        assert_eq!(parse_piles(text).unwrap().notes, [], "{text:?}");
    }
    for text in ["{1, 0, 0} 2", "3\n1 0 0\n2", "Bowl 0: 1\nBowl 1: 0\nExtra: 2"] {
        assert_eq!(parse_candy(text).unwrap().notes, [], "{text:?}");
    }
}

#[test]
fn what_is_left_out_is_named() {
    let lines = |first, last| Part::Lines { first, last };
    for (text, part, span, sentence) in [
        ("Example 2\n6 2", lines(1, 1), "Example 2", "Ignored line 1: “Example 2”."),
        ("6 2\r\nBy\r\nme\r\n", lines(2, 3), "By\r\nme", "Ignored lines 2 and 3: “By / me”."),
        ("age,cards\n12,6\n11,2", Part::Column, "age", "Ignored the column “age”."),
        ("6 2\nOutput\n4", Part::Answer, "Output\n4", "Read “Output / 4” as the expected answer."),
        (
            "f([6, 2])",
            Part::Surroundings,
            "f([6, 2])",
            "Ignored the words round the list in “f([6, 2])”.",
        ),
    ] {
        let read = parse_piles(text).unwrap();
        let [note] = &read.notes[..] else { panic!("{text:?}: {:?}", read.notes) };
        assert_eq!(read.piles, [6, 2], "{text:?}");
        assert_eq!(
            (note.part, &text[note.span.clone()], &*note.to_string()),
            (part, span, sentence)
        );
    }
}

#[test]
fn an_expected_answer_is_one_number_under_its_label() {
    let cases: [(&str, &[_]); 14] = [
        ("4\n1 0 5 1\nOutput 6", &[(Answer, "6")]),
        ("Input\n4\n1 0 5 1\n\nOutput\n\n4\n", &[(Answer, "4")]),
        ("5 3 Returns: 4\nThere are 6 ways.", &[(Answer, "4")]),
        ("5 3\nExpected output: 500,001.", &[(Answer, "500001")]),
        ("5 3\nOutput 1\n2", &[(Answer, "2")]),
        ("5 3\nOutput: -1", &[(Answer, "-1")]),
        ("5 3\nExpected 2, got 4", &[(Answer, "2")]),
        ("5 3\nTail: 1, loop: 2", &[(Tail, "1"), (Loop, "2")]),
        ("Loop: 2\n5 3", &[(Loop, "2")]),
        ("5 3\nOutput:\nTurn 0 | 5 3\nTurn 1 | 4 2 2", &[]),
        ("5 3\nOutput: 4 2 2", &[]),
        ("5 3\nThe loop starts at turn 1", &[]),
        ("int a[] = {5, 3};\nreturn 0;", &[]),
        ("5 3\nOutput", &[]),
    ];
    for (text, expected) in cases {
        let claims = parse_piles(text).expect(text).claims;
        let found: Vec<_> = claims.iter().map(|claim| (claim.about, &*claim.digits)).collect();
        assert_eq!(found, expected, "{text:?}");
    }
}
