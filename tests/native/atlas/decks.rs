use num_bigint::BigUint;
use piles_and_bowls::atlas::decks::{CSV_HEADER, Counted, parse_decks, rows};
use piles_and_bowls::{Code, census};

#[test]
fn a_range_is_read_however_it_is_written() {
    for text in ["1..40", " 1 .. 40 ", "1..=40", "1...40", "1…40", "1-40", "1 – 40", "1 To 4e1"]
    {
        assert_eq!(parse_decks(text).unwrap(), 1..=40, "{text}");
    }
    assert_eq!(parse_decks("52").unwrap(), 52..=52);
    assert_eq!(parse_decks("0..10,000").unwrap(), 0..=10_000);
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    for (text, code, words) in [
        ("", Code::Empty, ""),
        ("1..", Code::Malformed, "both ends"),
        ("..40", Code::Malformed, "both ends"),
        ("40..1", Code::Malformed, "as in 1..40"),
        ("-3", Code::Negative, "negative"),
        ("-3..5", Code::Negative, "negative"),
        ("1..2.5", Code::NotWhole, "2.5"),
        ("1..10001", Code::OverLimit, "10,000 cards"),
    ] {
        let error = parse_decks(text).unwrap_err();
        assert_eq!(error.code(), code, "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
    for text in ["1..5..9", "1 2", "é..ü", "1, 2..5"] {
        assert!(parse_decks(text).is_err(), "{text}");
    }
}

#[test]
fn a_line_of_csv_keeps_the_conjecture_apart_from_the_count() {
    let line = |cards| {
        let counted = census(cards).ok().as_ref().map(Counted::from);
        rows(cards..=cards).next().unwrap().csv(counted)
    };
    assert!(CSV_HEADER.starts_with("cards,positions,loops,gardens,longest_tail,conjectured_"));
    assert_eq!(line(1), "1,1,1,0,0,,1,1x1,yes");
    assert_eq!(line(8), "8,22,2,7,5,5,15,4x1 2x1,no");
    assert!(line(136).starts_with("136,10015581680,1,") && line(136).ends_with(",,240,,1x1,yes"));
}

#[test]
fn the_largest_decks_are_exact() {
    let all: Vec<_> = rows(0..=10_000).collect();
    // The partition numbers again, by allowing one more size of pile at a time.
    let mut ways = vec![BigUint::ZERO; 1001];
    ways[0] = 1_u8.into();
    for size in 1..ways.len() {
        for total in size..ways.len() {
            let without = ways[total - size].clone();
            ways[total] += without;
        }
    }
    assert!(all.iter().zip(&ways).all(|(row, ways)| row.positions == *ways));
    // Ramanujan's congruences reach the rest.
    for (modulus, offset) in [(5_u8, 4), (7, 5), (11, 6)] {
        let mut chosen = all.iter().skip(offset).step_by(modulus.into());
        assert!(chosen.all(|row| &row.positions % modulus == BigUint::ZERO));
    }
    let still = all.iter().filter(|row| row.stands_still()).map(|row| row.cards);
    assert!(still.eq((0..=140).map(|rim| rim * (rim + 1) / 2)));
    // Every way to fill a rim of 140 places, but the empty one, is on exactly one loop.
    let on_loops = all[9731..=9870].iter().flat_map(|row| &row.lengths);
    let total: BigUint = on_loops.map(|(length, count)| count * length).sum();
    assert_eq!(total + 1_u8, BigUint::from(2_u8).pow(140));
}
