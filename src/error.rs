//! The one error type: a code for programs and a sentence for people.

use std::fmt;
use std::ops::Range;

/// The result of anything that can refuse its input.
pub type Result<T> = std::result::Result<T, Error>;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Code {
    /// There are no numbers at all.
    Empty,
    /// Something else stands where a number, a list or a text belongs.
    WrongType,
    /// A number is below zero.
    Negative,
    /// A number has a fraction, or is not finite.
    NotWhole,
    /// A JavaScript `number` is too large to be exact.
    UnsafeNumber,
    /// The input is larger than a stated limit.
    OverLimit,
    /// The text can be read in several ways; see [`Error::readings`].
    Ambiguous,
    /// The numbers are fine but do not fit together, as when a count disagrees with its list.
    Malformed,
}

impl Code {
    /// The code as JavaScript sees it, such as `"over-limit"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::WrongType => "wrong-type",
            Self::Negative => "negative",
            Self::NotWhole => "not-whole",
            Self::UnsafeNumber => "unsafe-number",
            Self::OverLimit => "over-limit",
            Self::Ambiguous => "ambiguous",
            Self::Malformed => "malformed",
        }
    }
}

/// One way to read an ambiguous text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The reading in words, such as "9 piles of 10".
    pub label: String,
    /// A text that has only this reading.
    pub text: String,
}

/// A refused input. Its `Display` is a sentence that names the value and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: Code,
    message: String,
    span: Option<Range<usize>>,
    readings: Vec<Reading>,
}

impl Error {
    pub(crate) fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), span: None, readings: Vec::new() }
    }

    pub(crate) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(crate) fn offering(self, readings: Vec<Reading>) -> Self {
        Self { readings, ..self }
    }

    /// The kind of refusal.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The offending bytes, when the input was text and one part is to blame.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// The ways to read an ambiguous text, or to read part of a malformed one. None of them is
    /// refused in its turn.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
