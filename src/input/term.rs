//! One entry of a list as it is written: a number, a power like `10^9`, a repeat like `4x5`, or a
//! range like `1..5` or `(9..4)x2`.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::literal::Ceiling;
use super::tokens::Kind::{Caret, Close, Dots, Number, Open, Times};
use super::tokens::{Text, Token, Tokens};
use crate::error::Result;
use crate::limits::Tally;

/// A number and the one after its `^`, if any.
#[derive(Clone, Copy)]
pub struct Power {
    pub base: Token,
    pub exponent: Option<Token>,
}

impl Power {
    pub fn plain(base: Token) -> Self {
        Self { base, exponent: None }
    }

    /// The power that `tokens` start with, and how many of them it takes.
    fn at(tokens: &[Token]) -> Option<(Self, usize)> {
        let base = *tokens.first().filter(|token| token.kind == Number)?;
        let (exponent, length) = match [1, 2, 3, 4].map(|index| tokens.kind_at(index)) {
            [Some(Caret), Some(Number), ..] => (Some(tokens[2]), 3),
            [Some(Caret), Some(Open), Some(Number), Some(Close)] => (Some(tokens[3]), 5),
            _ => (None, 1),
        };
        Some((Self { base, exponent }, length))
    }

    pub fn value(self, text: Text, ceiling: Ceiling) -> Result<BigUint> {
        let base = ceiling.read(text, self.base)?;
        let Some(exponent) = self.exponent else { return Ok(base) };
        Ok(ceiling.power(&base, &ceiling.read(text, exponent)?))
    }

    /// The value, exact if it is within any limit.
    pub fn word(self, text: Text) -> Result<u128> {
        match text.written(&[self.base]).parse::<u64>() {
            Ok(value) if self.exponent.is_none() => Ok(value.into()),
            _ => Ok(self.value(text, Ceiling::WORD)?.to_u128().unwrap_or(u128::MAX)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub tokens: &'a [Token],
    pub size: Power,
    /// The other end of a range.
    pub last: Option<Token>,
    /// The number after its `x`.
    pub count: Option<Power>,
}

impl<'a> Term<'a> {
    /// The term that `tokens` start with.
    pub fn at(tokens: &'a [Token]) -> Option<Self> {
        if tokens.first()?.is_number() && !matches!(tokens.kind_at(1), Some(Caret | Dots | Times)) {
            let size = Power::plain(tokens[0]);
            return Some(Self { tokens: &tokens[..1], size, last: None, count: None });
        }
        let is_range = |at: usize| match tokens.get(at..at + 3) {
            Some(&[first, dots, last]) => {
                [first.kind, dots.kind, last.kind] == [Number, Dots, Number]
                    && first.touches(dots)
                    && dots.touches(last)
            }
            _ => false,
        };
        let count_at = |at: usize| {
            (tokens.kind_at(at) == Some(Times)).then(|| Power::at(&tokens[at + 1..])).flatten()
        };
        let (size, last, length) = match tokens.first()?.kind {
            Number if is_range(0) => {
                let (size, last) = (Power::plain(tokens[0]), Some(tokens[2]));
                return Some(Self { tokens: &tokens[..3], size, last, count: None });
            }
            Open if is_range(1) && tokens.kind_at(4) == Some(Close) && count_at(5).is_some() => {
                (Power::plain(tokens[1]), Some(tokens[3]), 5)
            }
            _ => Power::at(tokens).map(|(size, length)| (size, None, length))?,
        };
        let count = count_at(length);
        let length = length + count.map_or(0, |(_, length)| length + 1);
        Some(Self { tokens: &tokens[..length], size, last, count: count.map(|(count, _)| count) })
    }

    /// In piles, `4^3` may be three piles of four, as papers write it.
    pub fn entries(self, text: Text, carets_repeat: bool) -> Result<Entries> {
        let value = |number| Power::plain(number).word(text);
        let (first, repeats) = match self.size.exponent {
            Some(exponent) if carets_repeat => (value(self.size.base)?, value(exponent)?),
            _ => (self.size.word(text)?, 1),
        };
        let last = self.last.map_or(Ok(first), value)?;
        let each = self.count.map_or(Ok(1), |count| count.word(text))?;
        Ok(Entries { first, last, each: each.saturating_mul(repeats) })
    }
}

/// The terms among some tokens.
pub fn terms(mut tokens: &[Token]) -> impl Iterator<Item = Term<'_>> {
    std::iter::from_fn(move || {
        let (at, term) = (0..tokens.len()).find_map(|at| Some((at, Term::at(&tokens[at..])?)))?;
        tokens = &tokens[at + term.tokens.len()..];
        Some(term)
    })
}

/// What a term stands for: `each` entries of every size from `first` to `last`, up or down.
#[derive(Clone, Copy)]
pub struct Entries {
    pub first: u128,
    pub last: u128,
    pub each: u128,
}

impl Entries {
    pub fn repeated(size: u128, each: u128) -> Self {
        Self { first: size, last: size, each }
    }

    pub fn length(self) -> u128 {
        self.first.abs_diff(self.last).saturating_add(1).saturating_mul(self.each)
    }

    pub fn total(self) -> u128 {
        self.first.saturating_add(self.last).saturating_mul(self.length()) / 2
    }

    /// Writes them onto a list, but only as far as the limits allow, so `1x1e18` costs nothing. A
    /// refusal blames the tokens that they were `written` as.
    pub fn add_to(
        self,
        list: &mut Vec<u64>,
        tally: &mut impl Tally,
        text: Text,
        written: &[Token],
    ) -> Result<()> {
        let Self { first, last, each } = self;
        let steps = if each == 0 { 0 } else { first.abs_diff(last) };
        for step in 0..=steps {
            let size = if first < last { first + step } else { first - step };
            let added = tally.add(size, each, || text.quoted(written));
            added.map_err(|error| error.at(written.span()))?;
            if let (Some(size), Some(each)) = (size.to_u64(), each.to_usize()) {
                list.resize(list.len() + each, size);
            }
        }
        Ok(())
    }
}
