mod candy;
mod games;
mod layouts;
mod notes;
mod number;
mod piles;
mod properties;
mod questions;
mod tables;

use piles_and_bowls::{Code, Result, parse_candy, parse_piles};

/// Bowls, and the extra candies.
type Candy = (Vec<u64>, Option<u64>);

fn piles(text: &str) -> Result<Vec<u64>> {
    parse_piles(text).map(|read| read.piles)
}

fn candy(text: &str) -> Result<Candy> {
    parse_candy(text).map(|read| (read.bowls, read.extra))
}

/// Checks that each text is read as these piles.
fn assert_piles(expected: &[u64], texts: &[&str]) {
    for text in texts {
        assert_eq!(piles(text).as_deref(), Ok(expected), "{text:?}");
    }
}

/// The readings that a question offers, each read in its turn.
fn offers<T: std::fmt::Debug>(parse: impl Fn(&str) -> Result<T>, text: &str) -> Vec<T> {
    let error = parse(text).expect_err(text);
    assert_eq!(error.code(), Code::Ambiguous, "{text:?}: {error}");
    error.readings().iter().map(|one| parse(&one.text).expect(&one.text)).collect()
}

/// Checks an error's code, the text it points at, and a phrase of its message.
fn assert_refused<T: std::fmt::Debug>(
    parse: impl Fn(&str) -> Result<T>,
    (text, code, culprit, phrase): (&str, Code, &str, &str),
) {
    let error = parse(text).expect_err(text);
    assert_eq!(error.code(), code, "{text:?}: {error}");
    assert_eq!(&text[error.span().unwrap_or_default()], culprit, "{text:?}: {error}");
    assert!(error.to_string().contains(phrase), "{text:?}: {error}");
}
