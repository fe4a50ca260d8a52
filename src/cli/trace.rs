//! `trace`: checks a game of solitaire that a program printed.

use std::io::Write;

use piles_and_bowls::check::{Row, Trace, WrongTurn};
use piles_and_bowls::limits;

use super::stdin::{self, located, location};
use super::terminal::note;
use super::{Outcome, Status};

/// The bytes that are checked of a game that is over the limit.
const BEGINNING: usize = 1 << 20;

/// Finds the first wrong turn in a game of solitaire that your program printed
#[derive(clap::Args)]
#[command(after_help = "Example: python3 mine.py | piles-and-bowls trace")]
pub struct Options {
    /// Print the number of positions and the first wrong one as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Outcome<Status> {
    let text = beginning(stdin::read()?);
    let cannot_tell =
        |error| format!("Cannot tell whether this game is right.\n{}", located(&error, &text));
    let trace = Trace::read(&text).map_err(cannot_tell)?;
    let Trace { positions, wrong, answers, notes } = &trace;
    notes.iter().for_each(note);

    if options.json {
        let first = wrong.as_ref().map_or("null".into(), |wrong| wrong.turn.to_string());
        let answer = if trace.has_wrong_answer() { r#","wrongAnswer":true"# } else { "" };
        writeln!(out, r#"{{"positions":{positions},"firstWrong":{first}{answer}}}"#)?;
        answers.iter().for_each(note);
    } else if let Some(WrongTurn { turn, span, before, theirs, right, slip }) = wrong {
        writeln!(out, "{}turn {turn} is wrong. The start is turn 0.\n", location(span, &text))?;
        writeln!(out, "Before    {}", written(before))?;
        writeln!(out, "Yours     {}", written(theirs))?;
        writeln!(out, "Right     {}", written(right))?;
        writeln!(out, "\nThe piles in brackets differ. Order and empty piles do not matter.")?;
        if let Some(slip) = slip {
            writeln!(out, "{slip}")?;
        }
    } else {
        writeln!(out, "All {positions} positions are right.")?;
        answers.iter().try_for_each(|answer| writeln!(out, "{answer}"))?;
    }
    let is_wrong = wrong.is_some() || trace.has_wrong_answer();
    Ok(if is_wrong { Status::FoundWrong } else { Status::Success })
}

/// A program that never finds its loop prints for ever, so too long a text is cut at a line's end.
fn beginning(mut text: String) -> String {
    if text.len() as u64 > limits::TEXT.most {
        let ends = text.match_indices('\n').map(|(at, _)| at).take_while(|&at| at < BEGINNING);
        if let Some(end) = ends.last() {
            text.truncate(end);
            note("The game goes on for more than 4 MB, so only its first 1 MB is checked.");
        }
    }
    text
}

fn written(Row { piles, more }: &Row) -> String {
    let pile = |&(cards, differs)| if differs { format!("[{cards}]") } else { format!("{cards}") };
    let rest = (*more > 0).then(|| format!("(and {more} more)"));
    let words: Vec<String> = piles.iter().map(pile).chain(rest).collect();
    if words.is_empty() { "(no cards)".into() } else { words.join(" ") }
}
