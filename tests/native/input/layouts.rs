//! Random small lists, written in every layout, come back as themselves or in a question, and never
//! as other numbers. Small numbers are the hard ones, as they pass for counts, indices and turns.

use std::fmt::Debug;

use piles_and_bowls::{Code, Result};
use proptest::collection::vec;
use proptest::prelude::*;

use super::{candy, offers, piles};

/// What stands above the entries, each entry, what is between two, and what stands below.
///
/// In an entry, `%` is its size, `@` its index from 0, `$` its index from 1 and `?` its letter.
/// Elsewhere, `<…>` is written once for each entry, `¤` is their count, `∑` their total and `€` the
/// extra candies.
type Layout = [&'static str; 4];

/// These must be read, whatever the numbers.
const PLAIN: &[Layout] = &[
    ["", "%", " ", ""],
    ["", "%", ", ", "."],
    ["", "%", "\t", "\r\n"],
    ["[", "%", ",", "]"],
    ["[\n  ", "%", ",\n  ", "\n]"],
    ["My deal\n\n", "%", " ", "\nSaved on 2026-05-04"],
    ["sizes = {", "%", ", ", "};"],
    ["array([", "%", ". ", ".], dtype=int32)"],
    ["[np.int64(", "%", "), np.int64(", ")]"],
    ["$\\lambda=(", "%", ",", ")$"],
    ["7: ", "%", " ", ""],
    ["∑ = ", "%", "+", ""],
    ["∑ cards: ", "%", " ", ""],
    ["¤\n", "%", " ", "\n"],
    ["N = ¤\n", "%", "\n", ""],
    ["Total: ∑\n", "%", "\n", ""],
    ["∑ cards\n", "%", "\n", ""],
    ["Sizes\n", "%", "\n", "\nTotal: ∑"],
    ["#TYPE Deck\n\"Cards\"\n", "\"%\"", "\n", ""],
    ["", "$. %", "\n", ""],
    ["", "?,%", "\n", ""],
    ["", "Heap @: %", "\n", ""],
    ["", "Heap ? %", "\n", ""],
    ["", "Heap @\n%", "\n", ""],
    ["{", "@: %", ", ", "}"],
    ["{\n", " \"?\": %", ",\n", "\n}"],
    ["heap,cards\n", "@,%", "\n", ""],
    ["heap cards\n", "@ %", "\n", ""],
    ["Heap number   Number of cards\n", "@             %", "\n", ""],
    ["#,cards\n", "$,%", "\n", ""],
    ["#\tsize\n", "$\t%", "\n", ""],
    ["# heap cards\n", "@ %", "\n", ""],
    ["# cards\n", "$ %", "\n", ""],
    ["   size\n", "@     %", "\n", ""],
    ["| No. | Size |\n|--|--:|\n", "| $ | % |", "\n", ""],
    ["Report (May 2026)\nname;age;cards\nTotal;;∑\n", "?;1$;%,0", "\r\n", ""],
    ["<?,>\n", "%", ",", ""],
    ["<Heap @\t>Total\n", "%", "\t", "\t∑"],
    ["Heap<,@>\nCards,", "%", ",", ""],
    ["Heap< @>\nCards ", "%", " ", ""],
    ["n,<p@,>expected\n¤,", "%", ",", ",9"],
    [" heap | cards\n------+------\n", "    @ | %", "\n", "\n(¤ rows)"],
    ["game,sizes\n4,\"", "%", ", ", "\""],
];

/// These may be questioned.
const DOUBTFUL: &[Layout] = &[
    ["", "%", "\n", ""],
    ["", "%", ",\n", ""],
    ["", "- %", "\n", ""],
    ["", "%", ",", ""],
    ["", "%", ";", ""],
    ["¤\n", "%", "\n", ""],
    ["¤ | ", "%", " ", ""],
    ["n = ¤ ", "%", " ", ""],
    ["Total\n∑\n", "%", "\n", ""],
    ["", "%", "\n", "\n----\n∑"],
    ["count\n", "%", "\n", ""],
    ["", "@ %", "\n", ""],
    ["", "$,%", "\n", ""],
    [",0\n", "@,%", "\n", ""],
    ["", "@    %", "\n", "\ndtype: int64"],
    ["Data\n", "$\t%", "\n", ""],
    ["x,y\n", "$,%", "\n", ""],
    ["Deal number 9\n", "%", "\n", ""],
    ["step,cards\n", "@,%", "\n", ""],
    ["", "Step $: %", "\n", ""],
    ["", "Heap $: %", "\n", ""],
    ["heap,size\n", "$,%", "\n", ""],
    ["Heap<,$>\nCards,", "%", ",", ""],
    ["Cards,Frequency\n", "%,1", "\n", ""],
    ["size,count\n", "%,1", "\n", ""],
    ["", "0x%", " ", ""],
    ["make(", "%", ", ", ")"],
];

const PLAIN_WITH_EXTRAS: &[Layout] = &[
    ["{", "%", ", ", "} €"],
    ["3)\n{", "%", ",", "}\n\n€\n\nReturns: 4"],
    ["{", "%", ",", "} € -> 4"],
    ["", "%", " ", "\n€"],
    ["¤\n", "%", " ", "\n€\n"],
    ["", "%", " ", " and € extras"],
    ["([", "%", ", ", "], €)"],
    ["N=¤, K=€\n", "%", " ", ""],
    ["E = €\nC = ", "%", " ", ""],
    ["count([", "%", ", ", "], €)"],
    ["{\"bowls\": [", "%", ", ", "], \"extra\": €}"],
    ["", "Bowl @: %", "\n", "\nExtra: €"],
    ["bowl,candies\n", "@,%", "\n", "\nextra,€"],
    ["bowl,candies,extra\n", "@,%,€", "\n", ""],
    ["<bowl @,>extra\n", "%", ",", ",€"],
    ["bowls,extra\n\"", "%", ", ", "\",€"],
];

const DOUBTFUL_WITH_EXTRAS: &[Layout] = &[
    ["¤\n", "%", "\n", "\n€"],
    ["", "%", "\n", "\n\n€"],
    ["", "%", ",\n", "\n€"],
    ["", "%", " ", " | €"],
    ["¤ €\n", "%", " ", ""],
    ["", "Bowl $: %", "\n", "\nExtra: €"],
    ["<Bowl $,>Extra\n", "%", ",", ",€"],
];

fn written([above, entry, between, below]: Layout, list: &[u64], extra: u64) -> String {
    let each = |pattern: &str, between: &str| {
        let one = |(index, size): (u8, &u64)| {
            let sized = pattern.replace('%', &size.to_string());
            let indexed = sized.replace('@', &index.to_string());
            indexed
                .replace('$', &(index + 1).to_string())
                .replace('?', &char::from(b'A' + index).to_string())
        };
        (0..).zip(list).map(one).collect::<Vec<_>>().join(between)
    };
    let above = match above.split(['<', '>']).collect::<Vec<_>>()[..] {
        [before, repeated, after] => [before, &each(repeated, ""), after].concat(),
        _ => above.into(),
    };
    let text = [&above, &each(entry, between), below].concat();
    let text = text.replace('¤', &list.len().to_string()).replace('€', &extra.to_string());
    text.replace('∑', &list.iter().sum::<u64>().to_string())
}

fn assert_read_or_offered<T: Debug + PartialEq>(
    parse: fn(&str) -> Result<T>,
    text: &str,
    truth: &T,
) {
    match parse(text) {
        Ok(read) => assert_eq!(&read, truth, "{text:?}"),
        Err(error) => {
            assert_eq!(error.code(), Code::Ambiguous, "{text:?}: {error}");
            assert!(offers(parse, text).contains(truth), "{text:?}: {error}");
        }
    }
}

/// The puzzles' own input comes first: in Piles, a 1 above one number is its count.
fn is_the_puzzles_own(text: &str) -> bool {
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|one| !one.is_empty()).collect();
    numbers.len() == 2 && numbers[0] == "1" && text.contains('\n')
}

proptest! {
    #![proptest_config(crate::seeded(1_000))]

    #[test]
    fn piles_and_bowls_come_back(list in vec(0..7_u64, 2..7)) {
        let bowls = (list.clone(), None);
        for &layout in PLAIN {
            let text = written(layout, &list, 0);
            prop_assert_eq!(piles(&text), Ok(list.clone()), "{:?}", text);
            prop_assert_eq!(candy(&text), Ok(bowls.clone()), "{:?}", text);
        }
        for text in DOUBTFUL.iter().map(|&layout| written(layout, &list, 0)) {
            if !is_the_puzzles_own(&text) {
                assert_read_or_offered(piles, &text, &list);
            }
            assert_read_or_offered(candy, &text, &bowls);
        }
    }

    #[test]
    fn so_do_the_extras(list in vec(0..7_u64, 2..7), extra in 0..7_u64) {
        let truth = (list.clone(), Some(extra));
        for &layout in PLAIN_WITH_EXTRAS {
            let text = written(layout, &list, extra);
            prop_assert_eq!(candy(&text), Ok(truth.clone()), "{:?}", text);
        }
        for &layout in DOUBTFUL_WITH_EXTRAS {
            assert_read_or_offered(candy, &written(layout, &list, extra), &truth);
        }
    }
}
