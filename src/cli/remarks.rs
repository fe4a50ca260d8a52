//! What `solitaire` and `candy` say beside their answer.

use piles_and_bowls::Note;
use piles_and_bowls::check::Comparison;

use super::Status;
use super::terminal::{json_string, note};

pub struct Remarks {
    sentences: Vec<String>,
    /// Says whether an expected answer was wrong.
    pub status: Status,
}

impl Remarks {
    /// Writes to stderr what the reader left out, and whether each expected answer agrees.
    pub fn report(notes: &[Note], answers: impl Iterator<Item = Comparison>) -> Self {
        let mut sentences: Vec<String> = notes.iter().map(Note::to_string).collect();
        let mut status = Status::Success;
        for answer in answers {
            sentences.push(answer.to_string());
            if !answer.agrees() {
                status = Status::FoundWrong;
            }
        }
        sentences.iter().for_each(note);
        Self { sentences, status }
    }

    pub fn json(&self) -> String {
        let strings: Vec<String> = self.sentences.iter().map(|one| json_string(one)).collect();
        format!("[{}]", strings.join(","))
    }
}
