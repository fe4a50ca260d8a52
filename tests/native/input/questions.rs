//! Text that has several readings is refused, and offers each.

use piles_and_bowls::input::parse_candy_with_extra;
use piles_and_bowls::{Code, parse_candy, parse_piles};

use super::{candy, offers, piles};

fn assert_offers(cases: &[(&str, &[&[u64]])]) {
    for &(text, readings) in cases {
        assert_eq!(offers(piles, text), readings, "{text:?}");
    }
}

#[test]
fn digits_may_be_one_number_or_several() {
    assert_offers(&[
        ("1,000", &[&[1_000], &[1, 0]]),
        ("[1,000]", &[&[1_000], &[1, 0]]),
        ("7 1 000 000", &[&[7, 1_000_000], &[7, 1, 0, 0]]),
        ("1,500, 2,250", &[&[1_500, 2_250], &[1, 500, 2, 250]]),
        ("250,500", &[&[250_500], &[250, 500]]),
        ("1,500.00", &[&[1_500], &[1, 500]]),
        ("1\u{202f}500", &[&[1_500], &[1, 500]]),
        ("1,00,000", &[&[100_000], &[1, 0, 0]]),
        ("1.000", &[&[1_000], &[1]]),
        ("10^9", &[&[1_000_000_000], &[10; 9]]),
        ("(8,4^3,1)", &[&[8, 64, 1], &[8, 4, 4, 4, 1]]),
        ("4³ 2²", &[&[64, 4], &[4, 4, 4, 2, 2]]),
        ("(6,2^{3})", &[&[6, 8], &[6, 2, 2, 2]]),
        ("2x10^1", &[&[20], &[2; 10]]),
        ("6,0;2,0", &[&[6, 2], &[6, 0, 2, 0]]),
        ("{6+2, 9}", &[&[8, 9], &[6, 2, 9]]),
        ("1e3+7", &[&[1_007], &[1_000, 7]]),
        ("0x10 7", &[&[16, 7], &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7]]),
    ]);
}

#[test]
fn a_first_number_may_be_a_count_a_total_or_an_index() {
    assert_offers(&[
        ("4\n1\n0\n5\n1", &[&[1, 0, 5, 1], &[4, 1, 0, 5, 1]]),
        ("n = 2 6 9", &[&[6, 9], &[2, 6, 9]]),
        ("n = 2,\n5,\n3", &[&[5, 3], &[2, 5, 3]]),
        ("2 | 0 1 2", &[&[0, 1, 2], &[2, 0, 1, 2]]),
        ("Total\n9\n5\n4", &[&[5, 4], &[9, 5, 4]]),
        ("1 5\n2 4\n3 1\n4 1", &[&[5, 4, 1, 1], &[1, 5, 2, 4, 3, 1, 4, 1]]),
        ("12:30", &[&[30], &[12, 30]]),
    ]);
}

#[test]
fn several_lists_may_be_one() {
    assert_offers(&[
        ("1 3 3 4\n1 0 5 1", &[&[1, 3, 3, 4], &[1, 0, 5, 1], &[1, 3, 3, 4, 1, 0, 5, 1]]),
        ("5 3\n4 2 2", &[&[5, 3], &[4, 2, 2], &[5, 3, 4, 2, 2]]),
        ("5,3,\n4,2,2", &[&[5, 3], &[4, 2, 2], &[5, 3, 4, 2, 2]]),
        ("(1, 2) (3, 4)", &[&[1, 2], &[3, 4], &[1, 2, 3, 4]]),
        ("A,B\n6,2\n9,1", &[&[6, 2], &[6, 9], &[2, 1]]),
        ("size,count\n4,2\n1,3", &[&[4, 1], &[4, 4, 1, 1, 1]]),
        ("Step 1: 1\nStep 2: 1", &[&[1], &[1, 1]]),
    ]);
}

#[test]
fn code_that_makes_a_list_is_never_run() {
    assert_offers(&[
        ("range(2, 5)", &[&[2, 5], &[2, 3, 4]]),
        ("vec![7; 2]", &[&[7, 7], &[7, 2]]),
        ("vector<int> v(2, 7);", &[&[7, 7], &[2, 7]]),
    ]);
}

#[test]
fn a_last_number_may_be_the_extras() {
    for (text, bowls) in [
        ("1 0 0 | 2", &[1, 0, 0, 2][..]),
        ("1,0,0;2", &[1, 0, 0, 2]),
        ("1 0 0 + 2", &[1, 0, 0, 2]),
        ("3 2\n1 0 0", &[3, 2, 1, 0, 0]),
        ("1\n0\n0\n\n2", &[1, 0, 0, 2]),
        ("1,\n0,\n0\n2", &[1, 0, 0, 2]),
        ("3\n1\n0\n0\n2", &[3, 1, 0, 0, 2]),
    ] {
        let readings = offers(candy, text);
        assert!(readings.contains(&(vec![1, 0, 0], Some(2))), "{text:?}");
        assert!(readings.contains(&(bowls.to_vec(), None)), "{text:?}");
    }
}

#[test]
fn one_counted_bowl_is_a_question_unless_the_extras_are_needed() {
    assert_eq!(offers(candy, "1\n4\n3"), [(vec![4], Some(3)), (vec![1, 4, 3], None)]);
    let report = "Input     1\n          4\n          3\nExpected  1\nGot       0";
    for text in ["1\n4\n3", report] {
        let read = parse_candy_with_extra(text).unwrap();
        assert_eq!((read.bowls, read.extra), (vec![4], Some(3)));
    }
}

#[test]
fn bowls_that_are_numbered_from_one_may_leave_bowl_zero_empty() {
    let readings = offers(candy, "Bowl 1: 1\nBowl 2: 0\nExtra: 2");
    assert_eq!(readings, [(vec![1, 0], Some(2)), (vec![0, 1, 0], Some(2))]);
}

#[test]
fn a_count_or_a_total_settles_a_doubt() {
    assert_eq!(piles("2\n10^3 7"), Ok(vec![1_000, 7]));
    assert_eq!(piles("Total: 37\n10^3 7"), Ok(vec![10, 10, 10, 7]));
    assert_eq!(piles("5\n1\n0\n5\n1"), Ok(vec![5, 1, 0, 5, 1]));
}

#[test]
fn a_reading_that_would_be_refused_is_not_offered_but_still_raises_the_question() {
    assert_offers(&[("2x10^9", &[&[2_000_000_000]]), ("1.500", &[&[1_500]])]);
    assert_eq!(parse_piles("10^1000000").unwrap_err().code(), Code::OverLimit);
}

#[test]
fn a_question_names_the_doubt_and_each_reading() {
    let error = parse_piles("4\n1\n0\n5\n1").unwrap_err();
    assert_eq!(error.to_string(), "“4” could be the count of the piles, or a pile.");
    let labels: Vec<_> = error.readings().iter().map(|one| &one.label).collect();
    assert_eq!(labels, ["4 piles (1, 0, 5, 1), after their count", "5 piles (4, 1, 0, 5, 1)"]);
}

#[test]
fn a_reading_keeps_the_expected_answer() {
    let error = parse_candy("1\n4\n3\nReturns: 1").unwrap_err();
    assert_eq!(parse_candy(&error.readings()[0].text).unwrap().claims[0].digits, "1");
}
