use piles_and_bowls::Code;

use super::{assert_refused, candy};

fn assert_reads(texts: &[&str], bowls: &[u64], extra: Option<u64>) {
    for text in texts {
        assert_eq!(candy(text), Ok((bowls.to_vec(), extra)), "{text:?}");
    }
}

#[test]
fn bowls_alone() {
    let texts = [
        "{1, 0, 0}",
        "1 0 0",
        "1,0,0,",
        "Bowls\n1\n0\n0",
        "Bowl 0\t1\nBowl 1\t0\nBowl 2\t0",
        "Bowls\n1\n\n0\n\n0",
        "\t1 0 0",
        "1, 0,\n0",
        "1\t0\t0",
        "1, 0×2",
        "{1,\t0,\t0}",
    ];
    assert_reads(&texts, &[1, 0, 0], None);
    assert_reads(&["4\n3"], &[4, 3], None);
    assert_reads(&["A 1\nB 0\nC 0\nD 0\nE 2", "A,B,C,D,E\n1,0,0,0,2"], &[1, 0, 0, 0, 2], None);
}

#[test]
fn bowls_and_extras() {
    let texts = [
        "1 0 0\n2",
        "{1,0,0} 2\nReturn: 4",
        "bowls 1 0 0 extra 2",
        "1,0,0,\n2,",
        "1,0,0\n2,,",
        "{1, 0, 0}\n2",
        "{1, 0, 0} 2",
        "C = [1,0,0], E = 2",
        "E = 2\nC = 1 0 0",
        "count([1, 0, 0], 2)",
        "{\"bowls\": [1, 0, 0], \"extra\": 2}",
        "3\n1 0 0\n2",
        "Bowls are {1,0,0}\n2",
        "1 0 0 and 2 extras",
        "2 extra candies, bowls 1 0 0",
        "{1,0,0} + 2",
        "7. {1, 0, 0}\n\n2\n\nReturns: 4",
        "count(bowls=[1, 0, 0], extra=2)",
        "Bowl A 1\nBowl B 0\nBowl C 0\nExtra 2",
        "Bowl 2: 0\nBowl 0: 1\nBowl 1: 0\nExtra: 2",
        "\"1, 0, 0\",2",
        "1 0 0\n2\nTotal: 3",
        "Bowls\n1\n0\n0\nExtra candies\n2",
        "3)\n\t\n{1, 0, 0}\n\n2\n\nReturns: 4\n\nThere are 6 ways.",
    ];
    assert_reads(&texts, &[1, 0, 0], Some(2));
    assert_reads(&["{4}\n3\nReturns: 1"], &[4], Some(3));
    let powers = [
        "1e9 0\n1,000,000",
        "{10^9, 0}, 10^6",
        "{10⁹, 0} 1,000,000",
        "{10^{9}, 0} 1e6",
        "{1e9, 0}\n1.000.000",
    ];
    assert_reads(&powers, &[1_000_000_000, 0], Some(1_000_000));
}

#[test]
fn refusals_point_at_the_cause() {
    let cases = [
        ("{}", Code::Empty, "", "no bowls"),
        ("{}\n2", Code::Empty, "", "no bowls"),
        ("{1, -2}", Code::Negative, "-2", "negative"),
        ("{1,,2}", Code::Malformed, ",", "left blank"),
        (",0,4", Code::Malformed, ",", "left blank"),
        ("\t0\t4", Code::Malformed, "\t", "left blank"),
        ("1\n0\n\n4", Code::Ambiguous, "4", "left blank"),
        ("NaN,0,4\n2", Code::WrongType, "NaN", "not a number"),
        ("1 0 0\n2\n4", Code::Ambiguous, "2", "second list"),
        ("{1,0,0}\nN=2", Code::Malformed, "2", "promises 2 bowls"),
        ("Bowl 0: 1\nBowl 2: 0", Code::Malformed, "2", "there is no bowl 1"),
        ("Bowl 0: 1\nBowl 0: 4", Code::Malformed, "0", "a second bowl"),
        ("Bowl 0: 1\nBowl 1:\nBowl 2: 0", Code::Malformed, "Bowl 1:", "has no number"),
        ("1 0 0\nE = 2\nE = 3", Code::Malformed, "3", "a second time"),
        ("{1, 0} 1e9+7", Code::Malformed, "1e9+7", "calculation"),
        ("Turn 0 | 1 0 0", Code::Malformed, "Turn 0 | 1 0 0", "turn table"),
        ("{,1}", Code::Malformed, ",", "left blank"),
        ("1\t\t2", Code::Malformed, "\t", "left blank"),
        ("\"1\",\"\",\"2\"", Code::Malformed, ",", "left blank"),
        ("{1} 2 3", Code::Malformed, "2 3", "not one number"),
        ("2\n1 0 0", Code::Malformed, "2", "promises 2 bowls"),
        ("1,000", Code::Ambiguous, "1,000", "digits grouped"),
        ("{10^19}", Code::OverLimit, "10^19", "10^18 candies in a bowl"),
        ("{1} 9^999999999", Code::OverLimit, "9^999999999", "10^18 extra"),
        ("0×10001", Code::OverLimit, "0×10001", "10,000 bowls"),
    ];
    for case in cases {
        assert_refused(candy, case);
    }
}

#[test]
fn a_list_may_run_on_from_a_label_or_under_a_title() {
    assert_reads(&["Input     3\n          1 0 0\n          2\nExpected  4"], &[1, 0, 0], Some(2));
    assert_reads(&["Input 1\n4\n3"], &[4, 3], None);
    assert_reads(&["n = 2, 4,\n0, E = 2"], &[2, 4, 0], Some(2));
    assert_reads(&["first name, their share\nAnn, 8\nBo, 2\nE = 4"], &[8, 2], Some(4));
}
