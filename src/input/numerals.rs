//! Turns written numbers into values. Some ways of writing could be one number or several, such as
//! `1,000`, `4^3` and `3+1`, so a list can be taken in either way.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Field;
use super::characters::{plain, without_grouping};
use super::literal::Ceiling;
use super::term::{Entries, Term, terms};
use super::tokens::Kind::{Open, Plus, Semicolon, Tab, Times};
use super::tokens::{Text, Token, Tokens};
use crate::error::{Code, Error, Result};
use crate::words::quoted;

/// Why a text has another reading.
#[derive(Clone)]
pub struct Doubt {
    pub span: Range<usize>,
    /// What the span could be, as in "a count, or a pile".
    meanings: String,
}

impl Doubt {
    pub fn new(tokens: &[Token], meanings: impl Into<String>) -> Self {
        Self { span: tokens.span(), meanings: meanings.into() }
    }

    pub fn question(self, text: Text) -> Error {
        let written = quoted(&text.source[self.span.clone()]);
        Error::new(Code::Ambiguous, format!("{written} could be {}.", self.meanings)).at(self.span)
    }
}

/// How to take whatever could be one number or several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Take {
    AsOne,
    AsSeveral,
}

/// Is given some entries, and the tokens that they are written as.
pub type Visit<'a> = &'a mut dyn FnMut(Entries, &[Token]) -> Result<()>;

/// Some terms and the separators between them.
pub struct Numerals<'a> {
    text: Text<'a>,
    tokens: &'a [Token],
    field: Field,
    /// Whether they are several terms where only one number can stand.
    is_one_number: bool,
}

impl<'a> Numerals<'a> {
    pub fn new(text: Text<'a>, tokens: &'a [Token], field: Field, is_cell: bool) -> Self {
        Self { text, tokens, field, is_one_number: is_cell && terms(tokens).nth(1).is_some() }
    }

    /// The first part that could be one number or several.
    pub fn doubt(&self) -> Option<Doubt> {
        let mut doubts = terms(self.tokens).filter_map(|term| self.doubt_at(term));
        let (tokens, meanings) = doubts.next().filter(|_| !self.is_one_number)?;
        Some(Doubt::new(tokens, meanings))
    }

    pub fn visit(&self, take: Take, visit: Visit) -> Result<()> {
        if self.is_one_number {
            return visit(Entries::repeated(word(self.text, self.tokens)?, 1), self.tokens);
        }
        let mut all = terms(self.tokens);
        while let Some(term) = all.next() {
            let Some((one, _)) = (take == Take::AsOne).then(|| self.doubt_at(term)).flatten()
            else {
                visit(term.entries(self.text, !self.field.has_bowls())?, term.tokens)?;
                continue;
            };
            let mut parts = one.split(|token| token.kind == Plus).map(|part| word(self.text, part));
            let sum =
                parts.try_fold(0_u128, |sum, part| part.map(|part| sum.saturating_add(part)))?;
            visit(Entries::repeated(sum, 1), one)?;
            all = terms(self.within().after(one));
        }
        Ok(())
    }

    /// The tokens from this term on that could be one number, and what they could be.
    fn doubt_at(&self, term: Term<'a>) -> Option<(&'a [Token], &'static str)> {
        let written = self.text.written(term.tokens);
        Some(if let Some(sum) = self.sum_at(term) {
            (sum, "a sum, or separate numbers")
        } else if let Some(grouped) = self.grouped_at(term) {
            (grouped, "one number with its digits grouped, or separate numbers")
        } else if let Some(decimal) = self.decimal_at(term) {
            (decimal, "one number with a decimal comma, or two numbers")
        } else if written.contains('.') && without_grouping(written).is_some() {
            (term.tokens, "a number with its digits grouped, or with a decimal point")
        } else if term.count.is_some_and(|count| count.exponent.is_some()) {
            (term.tokens, "a product, or a repeat")
        } else if term.size.exponent.is_some() && !self.field.has_bowls() {
            (term.tokens, "a power, or a repeat")
        } else if written.starts_with("0x") && term.tokens.has(Times) && !is_turn_table(self.text) {
            (term.tokens, "a hexadecimal number, or repeated zeros")
        } else {
            return None;
        })
    }

    fn within(&self) -> Text<'a> {
        Text { tokens: self.tokens, ..self.text }
    }

    /// A term and those that follow it for as long as `is_linked` passes the gap and the next one.
    fn chain(
        &self,
        term: Term<'a>,
        mut is_linked: impl FnMut(&str, &str) -> bool,
    ) -> Option<&'a [Token]> {
        let text = self.text;
        let mut whole = term.tokens;
        for next in terms(self.within().after(term.tokens)) {
            if !is_linked(text.gap(whole, next.tokens), text.written(next.tokens)) {
                break;
            }
            whole = text.joined(whole, next.tokens);
        }
        (whole.len() > term.tokens.len()).then_some(whole)
    }

    /// Plus signs from end to end write a list, as in `5+3+1`, unless it opens like `1e9+7`.
    fn sum_at(&self, term: Term<'a>) -> Option<&'a [Token]> {
        if self.within().before(term.tokens).last_kind() == Some(Plus) {
            return None;
        }
        let is_large = self.text.written(term.tokens).contains(['e', 'E', '^']);
        self.chain(term, |gap, _| gap.trim() == "+")
            .filter(|sum| is_large || sum.len() < self.tokens.len())
    }

    /// A group like `000` gives grouping away. Without one, plain spaces separate, and so do commas
    /// that go on beyond the groups or that fill a list's brackets.
    fn grouped_at(&self, term: Term<'a>) -> Option<&'a [Token]> {
        /// A number within the limits has fewer groups than this.
        const MOST: usize = 13;
        let text = self.text;
        let is_mark =
            |gap: &str| matches!(&*plain(gap), "," | " " | "\u{a0}" | "\u{2009}" | "\u{202f}");
        let (mut groups, mut is_padded) = (0, false);
        let whole = self.chain(term, |gap, next| {
            let digits = next.chars().take_while(|&c| c != '.').count();
            let is_group = (digits == 3 || next == "00") && is_mark(gap) && groups < MOST;
            groups += 1;
            is_padded |= is_group && next.starts_with('0');
            is_group
        })?;
        let is_digit = |c: char| c.is_ascii_digit();
        let (before, after) =
            (&text.source[..whole.span().start], &text.source[whole.span().end..]);
        let goes_on = before.strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit))
            || after.strip_prefix(',').is_some_and(|rest| rest.starts_with(is_digit));
        let fills_brackets =
            whole.len() == self.tokens.len() && text.before(whole).last_kind() == Some(Open);
        let is_plain = text.written(whole).contains(' ') || goes_on || fills_brackets;
        ((is_padded || !is_plain) && ungrouped(text.written(whole)).is_some()).then_some(whole)
    }

    /// Where semicolons or tabs separate, a comma may be a decimal one.
    fn decimal_at(&self, term: Term<'a>) -> Option<&'a [Token]> {
        let is_edge = |kind| matches!(kind, None | Some(Semicolon | Tab));
        if !is_edge(self.within().before(term.tokens).last_kind()) {
            return None;
        }
        let pair = self.chain(term, |gap, _| gap == ",").filter(|pair| pair.len() == 3)?;
        (pair.len() < self.tokens.len() && is_edge(self.within().after(pair).kind_at(0)))
            .then_some(pair)
    }
}

/// The page's own turn table writes repeated zeros as `0x100`.
fn is_turn_table(text: Text) -> bool {
    text.spells(text.tokens[0], "turn")
}

/// The number without the marks between its groups, if it has any.
fn ungrouped(written: &str) -> Option<String> {
    without_grouping(written).or_else(|| {
        let (whole, fraction) = written.rsplit_once('.')?;
        Some(format!("{}.{}", without_grouping(whole)?, plain(fraction)))
    })
}

/// Whether the tokens are a single term, or plainly one number with its digits grouped.
pub fn is_single(text: Text, tokens: &[Token]) -> bool {
    let Some(first) = terms(tokens).next() else { return tokens.len() == 1 };
    let reaches_end = |part: &[Token]| part.span().end == tokens.span().end;
    reaches_end(first.tokens)
        || Numerals::new(text, tokens, Field::Piles, false)
            .grouped_at(first)
            .is_some_and(reaches_end)
}

/// The same as [`one`], and exact if it is within any limit.
pub fn word(text: Text, tokens: &[Token]) -> Result<u128> {
    match text.written(tokens).parse::<u64>() {
        Ok(value) => Ok(value.into()),
        Err(_) => Ok(one(text, tokens, Ceiling::WORD)?.to_u128().unwrap_or(u128::MAX)),
    }
}

/// The value of tokens that stand where only one number can. There, `1,000` is a thousand.
pub fn one(text: Text, tokens: &[Token], ceiling: Ceiling) -> Result<BigUint> {
    let refuse = |(code, fault)| text.refuse(code, tokens, fault);
    let written = text.written(tokens);
    // Three tokens with no spaces may be `0x10`, or `5,0` with its decimal comma.
    let is_joined = tokens.len() == 3
        && !written.contains(' ')
        && (written.starts_with("0x") || written.contains(','));
    if let Some(number) =
        ungrouped(written).or_else(|| is_joined.then(|| written.replace(',', ".")))
    {
        return ceiling.value_of(&number).map_err(refuse);
    }
    match Term::at(tokens) {
        Some(term) if term.tokens.len() == tokens.len() && term.last.is_none() => {
            let factor =
                term.count.map_or(Ok(1_u8.into()), |factor| factor.value(text, ceiling))?;
            Ok(term.size.value(text, ceiling)? * factor)
        }
        _ if tokens.has(Plus) => {
            Err(refuse((Code::Malformed, "is a calculation. Write the number itself")))
        }
        None => Err(refuse((Code::WrongType, "is not a number"))),
        Some(_) => Err(refuse((Code::Malformed, "is not one number"))),
    }
}
