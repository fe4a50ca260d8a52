//! Results and errors on their way out.

use js_sys::{BigInt, Object};
use num_bigint::BigUint;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::page::in_utf16;

/// What an exported function returns: a typed value, or an error to throw.
pub type Reply<T> = Result<Ts<T>, Thrown>;

/// Converts a result's value. Every 64-bit number becomes a `bigint`, however deep it lies.
pub fn reply<T: Tsify + Serialize>(value: &T) -> Reply<T> {
    let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
    value.serialize(&serializer).map(Ts::new_unchecked).map_err(|error| Thrown(error.into()))
}

/// Converts each of a list of values.
pub fn reply_all<T: Tsify + Serialize>(
    values: impl IntoIterator<Item = T>,
) -> Result<Vec<Ts<T>>, Thrown> {
    values.into_iter().map(|value| reply(&value)).collect()
}

/// A number of any size as a `bigint`. Hexadecimal makes both halves of the trip linear.
pub fn bigint(number: &BigUint) -> BigInt {
    BigInt::new(&format!("0x{number:x}").into()).expect("hexadecimal digits are a bigint")
}

#[wasm_bindgen(typescript_custom_section)]
const INPUT_ERROR: &str = "
/** What every function throws for a bad argument. */
export type InputError = Error & Refusal;
";

/// What an `InputError` has beside its message.
#[derive(Serialize, Tsify)]
struct Refusal {
    /// The kind of fault.
    #[tsify(
        type = r#""empty" | "wrong-type" | "negative" | "not-whole" | "unsafe-number" | "over-limit" | "ambiguous" | "malformed""#
    )]
    code: &'static str,
    /// The offending part of a text, as indices for `slice`.
    span: Option<[u32; 2]>,
    /// For an ambiguous text, each meaning in words and a text that says just that.
    readings: Vec<Reading>,
}

/// One way to read a text.
#[derive(Serialize, Tsify)]
struct Reading {
    label: String,
    text: String,
}

impl Reading {
    fn all(readings: &[crate::Reading]) -> Vec<Self> {
        let copy = |one: &crate::Reading| Self { label: one.label.clone(), text: one.text.clone() };
        readings.iter().map(copy).collect()
    }
}

/// A part of a text that is not among its piles or bowls.
#[derive(Serialize, Tsify)]
pub struct Note {
    message: String,
    /// The part of the text that it is about, as indices for `slice`.
    span: [u32; 2],
    /// Always empty: a text with other readings is refused.
    readings: Vec<Reading>,
}

impl Note {
    pub fn all(text: &str, notes: &[crate::Note]) -> Vec<Self> {
        let convert = |note: &crate::Note| Self {
            message: note.to_string(),
            span: in_utf16(text, note.span.clone()),
            readings: Vec::new(),
        };
        notes.iter().map(convert).collect()
    }
}

/// An error ready to be thrown.
pub struct Thrown(JsValue);

impl Thrown {
    /// An error about `source`.
    fn new(error: &Error, source: Option<&str>) -> Self {
        let span = source.zip(error.span()).map(|(source, span)| in_utf16(source, span));
        let readings = Reading::all(error.readings());
        let refusal = Refusal { code: error.code().as_str(), span, readings };
        let details = serde_wasm_bindgen::to_value(&refusal).expect("plain data always converts");
        let thrown = js_sys::Error::new(&error.to_string());
        Self(Object::assign(&thrown, details.unchecked_ref()).into())
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::new(&error, None)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// Runs a reader on a text argument, so that a refusal points into that text.
pub fn read<T>(text: &JsValue, reader: impl FnOnce(&str) -> crate::Result<T>) -> Result<T, Thrown> {
    let text = super::arguments::text(text)?;
    reader(&text).map_err(|error| Thrown::new(&error, Some(&text)))
}
