use piles_and_bowls::check::Trace;
use piles_and_bowls::input::{parse_big_number, parse_number, print_list};
use piles_and_bowls::printed::{Game, Likelihood};
use piles_and_bowls::{Code, Error, Part, Result, limits, parse_piles};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{candy, piles};

/// Pieces that mean something to the reader, so that random text gets past its first check.
const PIECES: &[&str] = &[
    "0",
    "1",
    "3",
    "000",
    "250",
    "99999999999999999999",
    " ",
    " ",
    ",",
    ",",
    "\n",
    "\r",
    "\t",
    ".",
    "x",
    "^",
    "e",
    "-",
    "+",
    "_",
    "'",
    "{",
    "}",
    ":",
    "=",
    "|",
    "#",
    "²",
    "５",
    "×",
    "\u{feff}",
    "Turn",
    "pile",
    "N",
    ";",
    "Input",
    "Output",
    "E",
    "piles",
    "é",
    "🂡",
    "\"",
    "[",
    "]",
    "(",
    ")",
    "..",
    "->",
    "\\",
    "\u{1b}[",
    "cards",
    "extra",
    "Total",
    "A",
    "range",
    "/",
    "*",
    ">",
    "turn,pile 1\n",
    "name,cards\n",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![9 => vec(select(PIECES), 0..16).prop_map(|pieces| pieces.concat()), 1 => any::<String>()]
}

/// Lists with long repeats, and with the three-digit numbers that look like groups.
fn list() -> impl Strategy<Value = Vec<u64>> {
    let size = prop_oneof![0..3_u64, 0..1_100_u64, 0..10_u64.pow(15)];
    let repeats = vec((size, prop_oneof![Just(1_usize), 1..20_usize]), 1..12);
    repeats.prop_map(|repeats| repeats.into_iter().flat_map(|(size, n)| vec![size; n]).collect())
}

fn assert_points_into(text: &str, error: Option<Error>) {
    let span = error.and_then(|error| error.span());
    assert!(span.is_none_or(|span| text.get(span).is_some()), "{text:?}");
}

proptest! {
    #![proptest_config(crate::seeded(100_000))]

    #[test]
    fn no_text_panics_and_errors_point_into_it(text in text()) {
        assert_points_into(&text, piles(&text).err());
        assert_points_into(&text, candy(&text).err());
        assert_points_into(&text, Trace::read(&text).err());
        assert_points_into(&text, parse_number(&text, limits::TURN).err());
    }
}

proptest! {
    #![proptest_config(crate::seeded(1_000))]

    #[test]
    fn no_rank_panics(text in text()) {
        assert_points_into(&text, parse_big_number(&text).err());
    }

    #[test]
    fn printing_then_reading_gives_the_same_list(list in list()) {
        let text = print_list(&list);
        prop_assert_eq!(&piles(&text).unwrap(), &list);
        prop_assert_eq!(candy(&text), Ok((list, None)));
    }

    #[test]
    fn the_puzzles_formats_never_ask(list in list(), extra in 0..2_000_000_u64) {
        let numbers: Vec<String> = list.iter().map(u64::to_string).collect();
        let solitaire = format!("{}\n{}\n", list.len(), numbers.join(" "));
        prop_assert_eq!(&piles(&solitaire).unwrap(), &list);
        let text = format!("{{{}}}\n{extra}", numbers.join(","));
        prop_assert_eq!(candy(&text), Ok((list, Some(extra))));
    }
}

/// Lines as people write them. `%` is a number, and `@` is one inside a label or a comment.
const LINES: &str = "%|%|%|% %|% % %|%, %,|%,%|%;%|%\t%|[%, %]|{%}|- %|%x%|%..%|%+%|% = %+%|@: % %|\
    @. %|@)|[@] Now: % %|(%, %) -> (%, %)|\"%, %\",%|N = %|Total: %|Extra %|% cards|% piles: % %|\
    % % and % extras|piles: % %|Ann %|Bo,%|B,%,%|Pile @: %|Bowl @,%|a[@] = {%, %}|Example @|Test @:|\
    f([%, %], k=%)|% % // @|# note @|l%|about %|Class @ of %|Output %|% % loop %|Loop: %||---|cards|\
    x,y|A,B,C|Pile @,Pile @";

/// A few such lines, and the places of the digits that lie in labels and comments.
fn lines() -> impl Strategy<Value = (String, Vec<usize>)> {
    let lines = select(LINES.split('|').collect::<Vec<_>>());
    (vec(lines, 1..5), vec(1..5_u8, 24)).prop_map(|(lines, digits)| {
        let mut digits = digits.into_iter().map(|digit| char::from(b'0' + digit)).cycle();
        let pattern = lines.join("\n");
        let filled = |c| if "%@".contains(c) { digits.next().unwrap() } else { c };
        (
            pattern.chars().map(filled).collect(),
            pattern.match_indices('@').map(|(at, _)| at).collect(),
        )
    })
}

fn assert_offers_are_sure<T>(parse: fn(&str) -> Result<T>, text: &str) {
    let Err(error) = parse(text) else { return };
    assert!(error.code() != Code::Ambiguous || !error.readings().is_empty(), "{text:?}");
    for reading in error.readings() {
        assert!(parse(&reading.text).is_ok(), "{text:?} offers {reading:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(30_000))]

    #[test]
    fn a_question_has_offers_and_each_has_one_reading((text, _) in lines()) {
        assert_offers_are_sure(piles, &text);
        assert_offers_are_sure(candy, &text);
    }

    /// A digit is used if changing it changes the result or has the text refused. A game is left
    /// out, as only its start is used.
    #[test]
    fn every_digit_is_used_or_lies_in_a_note_or_a_label((text, labelled) in lines()) {
        let is_game = Game::read(&text).is_ok_and(|game| game.likelihood == Likelihood::Plain);
        if let Some(read) = parse_piles(&text).ok().filter(|_| !is_game) {
            for (at, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
                let changed = |digit| [&text[..at], digit, &text[at + 1..]].concat();
                let is_used = ["0", "9"].into_iter().any(|digit| piles(&changed(digit)).as_ref() != Ok(&read.piles));
                let is_noted = read.notes.iter().any(|note| note.span.contains(&at) || note.part == Part::Column);
                prop_assert!(is_used || is_noted || labelled.contains(&at), "{:?} loses byte {}", text, at);
            }
        }
    }
}
