use piles_and_bowls::Code;

use super::{assert_piles, assert_refused, piles};

fn assert_reads(cases: &[(&str, &[u64])]) {
    for (text, expected) in cases {
        assert_eq!(piles(text).as_deref(), Ok(*expected), "{text:?}");
    }
}

#[test]
fn separators_and_brackets() {
    let forms = [
        "6 2 9",
        "6, 2, 9",
        "6,2,9",
        "6;2;9;",
        "6\t2 9",
        "6+2+9",
        "6 | 2 | 9",
        "6, 2, and 9.",
        "{6, 2, 9}",
        "(6,2,9)",
        "⟨6, 2, 9⟩",
        "[[6, 2, 9]]",
        "[\n\t6,\n\t2,\n\t9\n]",
        "6,,2,9",
        "\"6\",\"2.0\",'9'",
        "６，２、９",
        "٦ ٢ ٩",
        "6\u{a0}2\u{3000}9",
        "[6n, 2n, 9n]",
        "6,\n2, 9",
        "• 6\n• 2\n• 9",
    ];
    assert_reads(&forms.map(|text| (text, &[6, 2, 9][..])));
}

#[test]
fn labels_titles_comments_and_answers() {
    let forms = [
        "piles = [6, 2, 9]",
        "Piles 6 2 9",
        "My deal: 6 2 9",
        "{\"piles\": [6, 2, 9]}",
        "let piles = vec![6, 2, 9];",
        "np.array([6, 2, 9])",
        "int[] a = {6, 2, 9};",
        "Pile sizes\n6\n\n2\n9\n",
        "Example 2\n6 2 9",
        "Test #4:\n6 2 9",
        "# 3 piles\n6 2 9 // odd",
        "Pile 1: 6\nPile 2: 2\nPile 3: 9",
        "######\n# My deal\n######\n6 2 9",
        "```text\n6 2 9\n```",
        "Report (May 2026)\n\nsize\n6\n2\n9",
        "Input\n3\n6 2 9\nOutput\n6",
        "3\n6 2 9\nExpected output: 6",
        "> 6 2 9",
        "**6 2 9**",
        "Q2) 6, 2, 9",
        "Game 2 - 6, 2, 9",
        "6 2 9, 10 turns",
        "6 2 9 (17 cards)",
        "Start with 17 cards in piles of 6, 2 and 9.",
        "Piles (3): 6 2 9",
        "Player 1 6\nPlayer 2 2\nPlayer 3 9",
        "N = 3, C = [6, 2, 9]",
        "Turn 4 | 6 2 9\nTurn 5 | 5 1 8 3",
        "Turn 1,000 | 6 2 9",
        "Input 1\n3\n6 2 9",
        "Example 1: 3\n6 2 9",
        "Pile 1\t6\nPile 2\t2\nPile 3\t9",
        "Sample Input\n3\n6 2 9\nSample Output\n6",
        "6 2 9\nloop: 6",
        "6 2 9 #note",
        "6 2 9\nOutput\nTurn 1 | 5 1 8 3",
    ];
    assert_reads(&forms.map(|text| (text, &[6, 2, 9][..])));
}

#[test]
fn the_puzzles_format_and_columns() {
    assert_reads(&[
        ("1\n3\n", &[3]),
        ("1 3", &[1, 3]),
        ("5\n3", &[5, 3]),
        ("Pile 1: 1\nPile 2: 3", &[1, 3]),
        ("\u{feff}4\r\n1 0 5 1\r\n\r\n", &[1, 0, 5, 1]),
        ("4\r1 0\r5 1", &[1, 0, 5, 1]),
        ("9 1 7\n3 3 8\n6 5", &[9, 1, 7, 3, 3, 8, 6, 5]),
        ("Pile sizes\n2\n5\n3", &[2, 5, 3]),
        ("Input\n1\n3\nOutput\n1", &[3]),
        ("2\n1 500", &[1, 500]),
        ("2\n250,500", &[250, 500]),
        ("2\n1 000", &[1, 0]),
        ("2,\n5,3", &[5, 3]),
        ("0 0", &[0, 0]),
        ("Pile A: 1\nPile B: 5", &[1, 5]),
        ("N = 1\nC = 5", &[5]),
        ("4,,,\n1,0,5,1", &[1, 0, 5, 1]),
        ("4,\n1,0,5,1,", &[1, 0, 5, 1]),
    ]);
}

#[test]
fn numbers_and_repeats() {
    assert_reads(&[
        ("1e9 2_000 1'000", &[1_000_000_000, 2_000, 1_000]),
        ("1.5E+3 120e-1 0e99 007", &[1_500, 12, 0, 7]),
        ("999999999999999999 1", &[999_999_999_999_999_999, 1]),
        ("1\u{200b}2", &[12]),
        ("1x4 2×2", &[1, 1, 1, 1, 2, 2]),
        ("4 x 2, 3*1", &[4, 4, 3]),
        ("[100,200]", &[100, 200]),
        ("100, 200", &[100, 200]),
        ("100 200 300", &[100, 200, 300]),
        ("1234,567", &[1_234, 567]),
        ("5,3,100", &[5, 3, 100]),
        ("2.500.000", &[2_500_000]),
        ("0x1F 0xa 0×2", &[31, 10, 0, 0]),
        ("5.000000000000000000e+00 1E+11", &[5, 100_000_000_000]),
        ("3 piles of 4 coins each and 1 pile of 2", &[4, 4, 4, 2]),
        ("piles of 6 and 5 stones", &[6, 5]),
    ]);
}

#[test]
fn refusals_point_at_the_cause() {
    let cases = [
        ("", Code::Empty, "", "no piles"),
        ("[ ]", Code::Empty, "", "no piles"),
        ("3\n1 2", Code::Malformed, "3", "promises 3 piles, but the list has 2"),
        ("4 -1", Code::Negative, "-1", "negative"),
        ("4 −１", Code::Negative, "−１", "negative"),
        ("Piles: 4 -1\n5", Code::Negative, "-1", "negative"),
        ("2.5", Code::NotWhole, "2.5", "not a whole number"),
        ("1 .5", Code::NotWhole, ".5", "not a whole number"),
        ("1e-3", Code::NotWhole, "1e-3", "not a whole number"),
        ("3 abc 4", Code::WrongType, "abc", "“abc” is not a number"),
        ("four 3 2", Code::WrongType, "four", "not a number"),
        ("5\nsix\n7", Code::WrongType, "six", "not a number"),
        ("l0\n20\n30", Code::WrongType, "l0", "not a number"),
        ("5\n########\n3", Code::WrongType, "########", "too narrow"),
        ("###\n5\n3", Code::WrongType, "###", "too narrow"),
        ("1.23457E+11\n4", Code::Malformed, "1.23457E+11", "rounded"),
        ("0b101 3", Code::WrongType, "0b101", "not a number"),
        ("5\u{fffd}3", Code::WrongType, "5\u{fffd}3", "UTF-8"),
        ("1O\n2", Code::WrongType, "1O", "not a number"),
        ("size\nNaN\n30", Code::WrongType, "NaN", "not a number"),
        ("size\n#DIV/0!\n30", Code::WrongType, "#DIV/0!", "not a number"),
        ("size\nn/a\n30", Code::WrongType, "n/a", "not a number"),
        ("size\nabout 12\n30", Code::WrongType, "about", "not a number"),
        ("about 1, 2\n3, 4", Code::WrongType, "about", "not a number"),
        ("1'2", Code::WrongType, "1'2", "not a number"),
        ("piles: 4 4 1\nmine: 5", Code::Malformed, "5", "second list"),
        ("piles = [7, 3]\npiles.append(9)", Code::WrongType, "append", "not a number"),
        ("int piles[3];", Code::WrongType, "int", "not a number"),
        ("52 cards: 20 20 11", Code::Malformed, "52", "total, but the piles add up to 51"),
        ("6+2 = 9", Code::Malformed, "9", "add up to 8"),
        ("N = 3\n6\n2", Code::Malformed, "3", "promises 3 piles, but the list has 2"),
        ("4 piles", Code::Malformed, "4", "the list is missing"),
        ("6\n2\nnine", Code::WrongType, "nine", "not a number"),
        ("6\n-\n9", Code::WrongType, "-", "not a number"),
        ("6\n- 2\n- 9", Code::Negative, "- 2", "negative"),
        ("6-2-9", Code::WrongType, "6-2-9", "Put commas between"),
        ("1, 2, ..., 9", Code::Malformed, "...", "leaves numbers out"),
        ("[3]*4", Code::Malformed, "*4", "calculation"),
        ("9e17 2e17", Code::OverLimit, "2e17", "takes the total over the limit"),
        ("1..1e18", Code::OverLimit, "1..1e18", "over the limit"),
        ("6 \u{7} 2", Code::WrongType, "\u{7}", "“\\u{7}” is not a number"),
        ("1/2", Code::WrongType, "1/2", "not a number"),
        ("1.2.3", Code::WrongType, "1.2.3", "not a number"),
        ("4x", Code::Malformed, "4x", "needs a whole number"),
        ("[1, 2", Code::Malformed, "[", "never closed"),
        ("1, 2]", Code::Malformed, "]", "closes nothing"),
        ("(1, 2) (3, 4)", Code::Ambiguous, "3, 4", "second list"),
        ("1e19", Code::OverLimit, "1e19", "10^18 cards"),
        ("1e99999999999999", Code::OverLimit, "1e99999999999999", "10^18 cards"),
        ("1x1e18", Code::OverLimit, "1x1e18", "100,000 piles"),
        ("0×1e18", Code::OverLimit, "0×1e18", "1,000,000 piles"),
        ("1e7x1001", Code::OverLimit, "1e7x1001", "1,000 non-empty piles"),
    ];
    for case in cases {
        assert_refused(piles, case);
    }
}

#[test]
fn one_list_amid_code_or_latex_is_the_list() {
    assert_piles(
        &[6, 2, 9],
        &[
            "long[] deal = new long[]{6, 2, 9};",
            "array([6, 2, 9], dtype=uint8)",
            ">>> [6, 2, 9]",
            "let a: [u64; 3] = [6, 2, 9];",
            "x <- c(6, 2, 9)",
            "[1] 6 2 9",
            "int main() {\n  int a[] = {6, 2, 9};\n  return 0;\n}",
            "{\"name\": \"mine\", \"piles\": [6, 2, 9]}",
            "The piles are (6, 2, 9) today.",
            "$\\mu=(6,2,9)$",
            "\\left\\langle 6,\\,2,\\,9 \\right\\rangle",
            "\\begin{pmatrix}6&2&9\\end{pmatrix}",
            "7: [6, 2, 9]",
            "[4] Then: 6 2 9",
            "[6] [2] [9]",
            "\u{1b}[1;31m6\u{1b}[0m 2 9",
        ],
    );
}

#[test]
fn counts_and_totals_are_checked_and_are_no_piles() {
    assert_piles(
        &[6, 2, 9],
        &[
            "N = 3\n6\n2\n9",
            "Number of piles: 3\n6\n2\n9",
            "3 piles: 6 2 9",
            "6\n2\n9\nTotal: 17",
            "6\n2\n9\nSum\n17",
            "6\n2\n9\nMean: 5.7",
            "17 = 6+2+9",
            "6+2+9 = 17",
            "17 cards: 6 2 9",
            "17 cards\n6 2 9",
            "n = 17\n6 2 9",
            "Piles: 6 2 9\nCards: 17",
            "6 cards, 2 cards, 9 cards",
            "count\n6\n2\n9",
        ],
    );
    assert_piles(&[45], &["45 cards", "n = 45", "45^1"]);
}

#[test]
fn bullets_ordinals_and_titles_mark_lines() {
    assert_piles(
        &[6, 2, 9],
        &[
            "- 6\n- 2\n- 9",
            "* 6\n* 2\n* 9",
            "1. 6\n2. 2\n3. 9",
            "1) 6\n2) 2\n3) 9",
            "{0: 6, 1: 2, 2: 9}",
            "Pile 1\n6\nPile 2\n2\nPile 3\n9",
            "Task 2: how long is the loop?\n6 2 9",
            "Loop test 3\n6 2 9",
            "Loop: 6\n6 2 9",
            "Sample Input 1\n3\n6 2 9",
            "=== Test 1 ===\n6 2 9",
            "Monday, room B\n6, 2,\n9",
            "6\n2\n9\n\nSaved on 2026-05-04",
        ],
    );
}

#[test]
fn ranges_run_either_way() {
    assert_piles(&[4, 3, 2], &["4..2", "4…2", "4...2"]);
    assert_piles(&[9, 2, 2, 1, 1], &["9 (2…1)×2", "9, (2..1)x2"]);
    assert_piles(&[0, 1, 2], &["0..2"]);
}
