use num_bigint::BigUint;
use piles_and_bowls::input::{parse_big_number, parse_number};
use piles_and_bowls::{Code, limits};

use super::assert_refused;

#[test]
fn grouping_is_simply_read() {
    let texts = [
        "2000000",
        " 2,000,000 ",
        "2 000 000",
        "2.000.000",
        "20,00,000",
        "2e6",
        "0x1E8480",
        "2×10^6",
        "E = 2_000_000",
        "# my deck\n2000000",
        "Deck\n2,000,000\n",
        "2,000,000 cards",
    ];
    for text in texts {
        assert_eq!(parse_number(text, limits::EXTRA), Ok(2_000_000), "{text}");
    }
    assert_eq!(parse_number("123456789012345678", limits::TURN), Ok(123_456_789_012_345_678));
}

#[test]
fn ranks_may_have_hundreds_of_digits() {
    let big = |text: &str| parse_big_number(text).map(|(number, _)| number);
    assert_eq!(big("10^400"), Ok(BigUint::from(10_u8).pow(400)));
    assert_eq!(big(&"9".repeat(400)), Ok(BigUint::from(10_u8).pow(400) - 1_u8));
}

#[test]
fn refusals_name_the_cause() {
    let cases = [
        ("", Code::Empty, "", "Enter a number"),
        ("-1,000", Code::Negative, "-1", "negative"),
        ("0.500", Code::NotWhole, "0.500", "not a whole number"),
        ("1,5", Code::NotWhole, "1,5", "not a whole number"),
        ("15\n16", Code::Malformed, "15\n16", "not one number"),
        ("1..5", Code::Malformed, "1..5", "not one number"),
        ("2^63", Code::OverLimit, "2^63", "2^63 − 1"),
    ];
    for case in cases {
        assert_refused(|text| parse_number(text, limits::TURN), case);
    }
}
