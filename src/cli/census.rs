//! `census`: the table of decks as CSV, or each deck's whole census as JSON.

use std::io::Write;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::thread;

use piles_and_bowls::atlas::census::Survey;
use piles_and_bowls::atlas::decks::{CSV_HEADER, Counted, parse_decks, rows};
use piles_and_bowls::atlas::levels::Blocks;
use piles_and_bowls::input::parse_number;
use piles_and_bowls::{Census, Loop, limits};

use super::{Outcome, Status};

/// A deck of fewer cards is counted too quickly to be worth a thread.
const WORTH_A_THREAD: u64 = 75;

/// Prints the positions, loops, Gardens of Eden and longest tail of whole decks, as CSV
#[derive(clap::Args)]
#[command(after_help = "longest_tail and largest_basin are counted, and are empty for a deck too \
    large to count. conjectured_longest_tail is a conjecture of Griggs and Ho, and is not proved.\n\n\
    Example: piles-and-bowls census 1..40")]
pub struct Options {
    /// A number of cards, as 52, or a range with both ends included, as 1..40
    #[arg(allow_negative_numbers = true)]
    decks: String,
    /// Print the whole census as JSON: an object for one deck, and an array for a range
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Outcome<Status> {
    let decks = parse_decks(&options.decks)?;
    let first = *decks.start();
    let last = *decks.end();
    if options.json {
        limits::CENSUS.check(last, || format!("With --json, a deck of {last}"))?;
        let all: Vec<String> = count(decks).iter().map(|(cards, one)| json(*cards, one)).collect();
        // The form follows what was typed, so that a script which gives 5..5 still gets an array.
        if parse_number(&options.decks, limits::CENSUS).is_ok() {
            writeln!(out, "{}", all[0])?;
        } else {
            writeln!(out, "[{}]", all.join(",\n"))?;
        }
    } else {
        let mut counted = count(first..=last.min(limits::CENSUS.most)).into_iter();
        writeln!(out, "{CSV_HEADER}")?;
        for row in rows(decks) {
            writeln!(out, "{}", row.csv(counted.next().map(|(_, census)| Counted::from(&census))))?;
        }
    }
    Ok(Status::Success)
}

/// The census of each deck, in order. Threads take the largest first, so that they end together.
fn count(decks: RangeInclusive<u64>) -> Vec<(u64, Census)> {
    let large = decks.clone().filter(|&cards| cards >= WORTH_A_THREAD).count();
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(large).max(1);
    let waiting = Mutex::new(decks.rev());
    let work = || {
        let mut blocks = Blocks::default();
        let decks = std::iter::from_fn(|| waiting.lock().ok()?.next());
        let count = |cards| {
            let survey = Survey::new(cards, &mut blocks, |_| {});
            (cards, survey.expect("the decks are within the limit").census)
        };
        decks.map(count).collect::<Vec<_>>()
    };
    let mut all = thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let helpers: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let mut all = work();
        all.extend(
            helpers.into_iter().flat_map(|one| one.join().expect("a census does not panic")),
        );
        all
    });
    all.sort_by_key(|&(cards, _)| cards);
    all
}

/// The keys of the JavaScript `census`, in its order, after the number of cards.
fn json(cards: u64, census: &Census) -> String {
    let Census { positions, gardens, longest_tail, distances, loops, .. } = census;
    let one_loop = |Loop { length, basin, distances, necklace, .. }: &Loop| {
        format!(
            r#"{{"length":{length},"basin":{basin},"distances":{distances:?},"necklace":"{necklace}"}}"#
        )
    };
    let loops = loops.iter().map(one_loop).collect::<Vec<_>>().join(",");
    let totals =
        format!(r#""positions":{positions},"gardens":{gardens},"longestTail":{longest_tail}"#);
    format!(r#"{{"cards":{cards},{totals},"distances":{distances:?},"loops":[{loops}]}}"#)
        .replace(' ', "")
}
