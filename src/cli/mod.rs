//! Reads the command line, runs one subcommand, and turns its outcome into the exit status.

mod candy;
mod cases;
mod census;
mod check;
mod remarks;
mod solitaire;
mod stdin;
mod terminal;
mod trace;

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// Solves Bulgarian solitaire and the candy-bowl game, and checks your own programs for them.
#[derive(Parser)]
#[command(version)]
enum Command {
    Solitaire(solitaire::Options),
    Candy(candy::Options),
    Census(census::Options),
    Trace(trace::Options),
    Check(check::Options),
    Cases(cases::Options),
}

type Outcome<T> = Result<T, Box<dyn Error>>;

/// How a subcommand that did its job exits. Bad input exits with 1, and a bad option with 2.
#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    FoundWrong = 3,
}

pub fn main() -> ExitCode {
    let command = Command::parse();
    let out = &mut BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let outcome = match &command {
        Command::Solitaire(options) => solitaire::run(options, out),
        Command::Candy(options) => candy::run(options, out),
        Command::Census(options) => census::run(options, out),
        Command::Trace(options) => trace::run(options, out),
        Command::Check(options) => check::run(options, out),
        Command::Cases(options) => cases::run(options, out),
    };
    let status = outcome.as_ref().map_or(Status::Success, |&status| status);
    match outcome.and_then(|_| Ok(out.flush()?)) {
        Err(error) if !is_broken_pipe(&*error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::from(status as u8),
    }
}

/// A reader such as `head` has simply had enough.
fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
