//! `candy`: the winning distributions of the bowls and extras on stdin.

use std::io::Write;

use piles_and_bowls::check::Comparison;
use piles_and_bowls::input::parse_candy_with_extra;
use piles_and_bowls::{CandyInput, Count, count_winning};

use super::remarks::Remarks;
use super::stdin::{self, Choice};
use super::{Outcome, Status};

/// Prints how many distributions the first player wins, modulo 1,000,000,007
#[derive(clap::Args)]
#[command(after_help = "Example: echo '{1, 0, 0} 2' | piles-and-bowls candy")]
pub struct Options {
    /// Print the exact counts too, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(Options { json, choice }: &Options, out: &mut impl Write) -> Outcome<Status> {
    let CandyInput { bowls, extra, notes, claims, .. } =
        choice.read(&stdin::read()?, parse_candy_with_extra)?;
    let missing =
        "The number of extra candies is missing. Put it after the bowls, as in {1, 0, 0} 2.";
    let count = count_winning(&bowls, extra.ok_or(missing)?)?;
    let remarks =
        Remarks::report(&notes, claims.iter().map(|claim| Comparison::with_count(claim, &count)));
    let Count { modulo, winning, total } = count;
    if *json {
        let counts = format!(r#""modulo":{modulo},"winning":"{winning}","total":"{total}""#);
        writeln!(out, r#"{{{counts},"notes":{}}}"#, remarks.json())?;
    } else {
        writeln!(out, "{modulo}")?;
    }
    Ok(remarks.status)
}
