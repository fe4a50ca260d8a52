//! One entry of a list: a number, a power like `10^9`, or a repeat like `4x5`.

use std::iter::repeat_n;
use std::ops::Range;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::lexer::{Kind, Token, refuse};
use super::literal::Ceiling;
use crate::error::{Code, Result};
use crate::limits::Tally;
use crate::words::quoted;

/// A number and the one after its `^`, if any.
#[derive(Clone, Debug)]
pub(super) struct Power {
    pub(super) base: Range<usize>,
    pub(super) exponent: Option<Range<usize>>,
}

impl Power {
    pub(super) fn value(&self, source: &str, ceiling: Ceiling) -> Result<BigUint> {
        let base = ceiling.read(source, self.base.clone())?;
        let Some(exponent) = self.exponent.clone() else { return Ok(base) };
        Ok(ceiling.power(&base, &ceiling.read(source, exponent)?))
    }

    /// The value, exact if it is within any limit.
    pub(super) fn word(&self, source: &str) -> Result<u128> {
        Ok(self.value(source, Ceiling::WORD)?.to_u128().unwrap_or(u128::MAX))
    }

    /// Takes a power from the front of `tokens`, which starts with a number.
    fn take(source: &str, tokens: &mut &[Token]) -> Result<Self> {
        let base = tokens[0].span.clone();
        *tokens = &tokens[1..];
        let exponent = skip_operator(source, &base, tokens, Kind::Caret)?.then(|| {
            let exponent = tokens[0].span.clone();
            *tokens = &tokens[1..];
            exponent
        });
        Ok(Self { base, exponent })
    }

    fn end(&self) -> usize {
        self.exponent.as_ref().unwrap_or(&self.base).end
    }
}

/// Skips an operator of the given kind, if one is next, and makes sure that a number follows it.
fn skip_operator(
    source: &str,
    operand: &Range<usize>,
    tokens: &mut &[Token],
    kind: Kind,
) -> Result<bool> {
    match *tokens {
        [operator, next, ..] if operator.kind == kind && next.kind == Kind::Number => {
            *tokens = &tokens[1..];
            Ok(true)
        }
        [operator, ..] if operator.kind == kind => {
            let span = operand.start..operator.span.end;
            Err(refuse(Code::Malformed, source, span, "needs a whole number after it"))
        }
        _ => Ok(false),
    }
}

/// A size and the count after its `x`, if any.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub(super) size: Power,
    pub(super) count: Option<Box<Power>>,
}

impl Term {
    /// Takes a term from the front of `tokens`, which starts with a number.
    pub(super) fn take(source: &str, tokens: &mut &[Token]) -> Result<Self> {
        let size = Power::take(source, tokens)?;
        let repeats = skip_operator(source, &(size.base.start..size.end()), tokens, Kind::Times)?;
        let count = repeats.then(|| Power::take(source, tokens).map(Box::new)).transpose()?;
        Ok(Self { size, count })
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.size.base.start..self.count.as_deref().unwrap_or(&self.size).end()
    }

    /// How many entries the term stands for.
    pub(super) fn repeats(&self, source: &str) -> Result<u128> {
        self.count.as_ref().map_or(Ok(1), |count| count.word(source))
    }
}

/// Writes terms out as a list, but only after all of them have passed the limits of `T`.
pub(super) fn expand<'a, T: Tally>(
    source: &str,
    terms: impl Iterator<Item = &'a Term>,
) -> Result<Vec<u64>> {
    let mut tally = T::default();
    let mut checked = Vec::new();
    for term in terms {
        let (size, count) = (term.size.word(source)?, term.repeats(source)?);
        let subject = || quoted(&source[term.span()]);
        tally.add(size, count, subject).map_err(|error| error.at(term.span()))?;
        checked.extend(size.to_u64().zip(count.to_usize()));
    }
    let list: Vec<u64> =
        checked.into_iter().flat_map(|(size, count)| repeat_n(size, count)).collect();
    if list.is_empty() { Err(T::nothing()) } else { Ok(list) }
}
