//! The exact value of one written number, such as `2_000`, `3.0` or `1.5e9`.
//!
//! Values stop growing at a ceiling past every limit, so `1e999999999` costs no more than `1e40`.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::characters::plain;
use super::tokens::{Text, Token};
use crate::error::{Code, Result};

/// Numbers of more digits than this are all taken as 10 to this power.
#[derive(Clone, Copy)]
pub struct Ceiling(pub(super) u32);

impl Ceiling {
    /// Enough for anything that is then checked against a 64-bit limit.
    pub const WORD: Self = Self(38);
    /// More digits than the number of distributions can have.
    pub const BIG: Self = Self(150_000);

    pub fn value(self) -> BigUint {
        BigUint::from(10_u8).pow(self.0)
    }

    /// The value of a number's token.
    pub fn read(self, source: Text, number: Token) -> Result<BigUint> {
        let value = self.value_of(&plain(source.written(&[number])));
        value.map_err(|(code, fault)| source.refuse(code, &[number], fault))
    }

    /// The value of a number in plain characters, or what is wrong with it.
    pub fn value_of(self, text: &str) -> std::result::Result<BigUint, (Code, &'static str)> {
        let not_a_number = (Code::WrongType, "is not a number");
        if let Some(hex) = text.strip_prefix("0x") {
            return u128::from_str_radix(hex, 16).map(BigUint::from).or(Err(not_a_number));
        }
        let is_group = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let is_grouped = text.split('\'').skip(1).all(is_group);
        let text = text.replace(['_', '\'', ',', 'n', 'L'], "");
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        if !is_grouped || fraction.contains('.') || exponent.contains('.') {
            return Err(not_a_number);
        }
        // Spreadsheets and `printf` write a sign and two digits in the exponent when they round.
        let is_shortened = exponent.starts_with('+') && exponent.len() > 2;
        let extreme = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
        let exponent: i32 = exponent.parse().unwrap_or(extreme);

        let digits = [whole, fraction].concat();
        let trimmed = digits.trim_end_matches('0');
        let significant = trimmed.trim_start_matches('0');
        if significant.is_empty() {
            return Ok(BigUint::ZERO);
        }
        let signed = |length: usize| length.to_i64().unwrap_or(i64::MAX);
        let zeros = i64::from(exponent) + signed(whole.len()) - signed(trimmed.len());
        if zeros < 0 {
            return Err((Code::NotWhole, "is not a whole number"));
        }
        if is_shortened && significant.len() > 1 && i64::from(exponent) > signed(fraction.len()) {
            let fault =
                "has been rounded, as a spreadsheet rounds a long number. Write all its digits";
            return Err((Code::Malformed, fault));
        }
        let zeros = zeros.to_u32().filter(|_| zeros + signed(significant.len()) <= self.0.into());
        let exact = |zeros| Some(significant.parse::<BigUint>().ok()? * Self(zeros).value());
        Ok(zeros.and_then(exact).unwrap_or_else(|| self.value()))
    }

    /// `base` to the power `exponent`.
    pub fn power(self, base: &BigUint, exponent: &BigUint) -> BigUint {
        let exponent = exponent.to_u32().unwrap_or(u32::MAX);
        let least_bits = base.bits().saturating_sub(1) * u64::from(exponent);
        // Four bits outweigh a digit.
        if least_bits > 4 * u64::from(self.0) {
            return self.value();
        }
        let power = base.pow(exponent);
        // Three bits are less than a digit, and a high ceiling is slow to work out.
        if power.bits() <= 3 * u64::from(self.0) { power } else { power.min(self.value()) }
    }
}
