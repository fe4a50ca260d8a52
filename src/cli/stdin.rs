//! Reads the input, and says where in it a refusal belongs.

use std::io::{self, Read};
use std::num::NonZero;
use std::ops::Range;

use encoding_rs::UTF_8;
use piles_and_bowls::{Error, Reading, limits};

use super::Outcome;
use super::terminal::printable;

/// Reads UTF-8, or UTF-16 with its byte-order mark. Stops once the text is sure to be over the limit.
pub fn read() -> io::Result<String> {
    // UTF-16 takes two bytes for a digit, and two for its mark.
    let most = 2 * (limits::TEXT.most + 2);
    let mut bytes = Vec::new();
    io::stdin().take(most).read_to_end(&mut bytes)?;
    Ok(UTF_8.decode(&bytes).0.into_owned())
}

/// The option that answers a question.
#[derive(clap::Args)]
pub struct Choice {
    /// If the text has several readings, take this one, counted from 1
    #[arg(long, value_name = "N")]
    reading: Option<NonZero<usize>>,
}

impl Choice {
    /// Reads a text with `parse`, or the reading of it that was chosen.
    pub fn read<T>(&self, text: &str, parse: fn(&str) -> Result<T, Error>) -> Outcome<T> {
        let chosen = self.reading.map(NonZero::get);
        match (parse(text), chosen) {
            (Ok(read), None | Some(1)) => Ok(read),
            (Ok(_), Some(number)) => {
                Err(format!("There is no reading {number}: this text has only one.").into())
            }
            (Err(error), _) => match chosen.and_then(|number| error.readings().get(number - 1)) {
                Some(reading) => Ok(parse(&reading.text)?),
                None => {
                    Err(format!("{}{}", located(&error, text), numbered(error.readings(), chosen))
                        .into())
                }
            },
        }
    }
}

fn numbered(readings: &[Reading], chosen: Option<usize>) -> String {
    if readings.is_empty() {
        return String::new();
    }
    let lines = (1..)
        .zip(readings)
        .map(|(number, reading)| format!("\n  {number}. {}", printable(&reading.label)));
    let missing =
        chosen.map(|number| format!("There is no reading {number}. ")).unwrap_or_default();
    format!("{}\n{missing}Add --reading and a number to choose one.", lines.collect::<String>())
}

/// A refusal with its line and column.
pub fn located(error: &Error, text: &str) -> String {
    let location = error.span().map(|span| location(&span, text));
    format!("{}{error}", location.unwrap_or_default())
}

pub fn location(span: &Range<usize>, text: &str) -> String {
    let before = text[..span.start].replace("\r\n", "\n");
    let lines: Vec<&str> = before.split(['\n', '\r']).collect();
    format!("line {}, column {}: ", lines.len(), lines[lines.len() - 1].chars().count() + 1)
}
