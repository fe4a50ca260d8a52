//! `solitaire`: the loop of the piles on stdin.

use std::io::Write;

use piles_and_bowls::check::Comparison;
use piles_and_bowls::solitaire::game::Game;
use piles_and_bowls::solitaire::table::{Order, Room, row, written};
use piles_and_bowls::{Orbit, parse_piles};

use super::remarks::Remarks;
use super::stdin::{self, Choice};
use super::terminal::note;
use super::{Outcome, Status};

/// A table of more turns than this may take longer than anyone means to wait.
const LONG_TABLE: u64 = 1_000_000;

/// Prints the length of the loop that the piles on stdin end in
#[derive(clap::Args)]
#[command(after_help = "Example: printf '4\\n1 0 5 1\\n' | piles-and-bowls solitaire")]
pub struct Options {
    /// Print every turn through the first repeat, as the puzzle does
    #[arg(long)]
    table: bool,
    /// In the table, put the largest pile first and leave out the zeros
    #[arg(long, requires = "table")]
    sorted: bool,
    /// Print the tail and the loop as JSON
    #[arg(long, conflicts_with = "table")]
    json: bool,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(options: &Options, out: &mut impl Write) -> Outcome<Status> {
    let &Options { table, sorted, json, ref choice } = options;
    let read = choice.read(&stdin::read()?, parse_piles)?;
    let mut game = Game::solve(&read.piles, |_| {})?;
    let orbit @ Orbit { tail, loop_length } = game.orbit();
    let answers = read.claims.iter().map(|claim| Comparison::with_orbit(claim, orbit));
    let remarks = Remarks::report(&read.notes, answers);
    if table {
        if tail + loop_length >= LONG_TABLE {
            note(format!("This table has {} rows. Ctrl-C stops it.", tail + loop_length + 1));
        }
        let order = if sorted { Order::Sorted } else { Order::Puzzle };
        for turn in 0..=tail + loop_length {
            let cells = row(&mut game, turn, order, Room::FILE);
            writeln!(out, "Turn {turn} | {}", written(&cells))?;
        }
    } else if json {
        writeln!(out, r#"{{"tail":"{tail}","loop":"{loop_length}","notes":{}}}"#, remarks.json())?;
    } else {
        writeln!(out, "{loop_length}")?;
    }
    Ok(remarks.status)
}
