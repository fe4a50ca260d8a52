//! What a text says about its list: how long it is, what it adds up to, and the extra candies.

use super::Field;
use super::numerals::word;
use super::run::Run;
use super::tokens::{Kind, Text, Token, Tokens};
use super::vocabulary::Sense::{Count, Extra, Item, Items, Number, Total, Unit, Unknown};
use crate::error::{Code, Result};
use crate::limits;
use crate::words::{counted, grouped};

/// A number that is no entry of the list, and what it is instead.
pub type Fact<'a> = (Role, &'a [Token]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Count,
    Total,
    /// Programs write `n` for the count of piles, and papers for the count of cards.
    CountOrTotal,
    Extra,
}

impl Role {
    /// The role that a run's words give it.
    pub fn of(run: &Run, field: Field) -> Option<Self> {
        let says = |sense| run.says(sense);
        let is_equals = |words: &[Token]| words.len() == 1 && words[0].kind == Kind::Equals;
        let counts_items = says(Items) && (says(Number) || says(Count) || says(Total));
        if run.label.is_empty() && run.unit.is_empty() || run.label.says(Item) {
            None
        } else if says(Extra) && field.has_bowls() {
            Some(Self::Extra)
        } else if counts_items || run.unit.says(Items) || run.unit.says(Item) {
            Some(Self::Count)
        } else if says(Total)
            || says(Number) && says(Unit)
            || is_equals(run.label)
            || is_equals(run.unit)
        {
            Some(Self::Total)
        } else {
            (says(Count) && !says(Unknown)).then_some(Self::CountOrTotal)
        }
    }
}

/// The extra candies, which may be given again but not changed.
pub fn extra(text: Text, facts: &[Fact]) -> Result<Option<u64>> {
    let mut found = None;
    for &(_, number) in facts.iter().filter(|fact| fact.0 == Role::Extra) {
        let extra = limits::EXTRA.check(word(text, number)?, || text.quoted(number));
        let extra = extra.map_err(|error| error.at(number.span()))?;
        if *found.get_or_insert(extra) != extra {
            return Err(text.refuse(Code::Malformed, number, "gives the extras a second time"));
        }
    }
    Ok(found)
}

/// Refuses a list that is not as the text says. A total of bowls may take in the extras.
pub fn check(text: Text, facts: &[Fact], noun: &str, length: u128, total: u128) -> Result<()> {
    let with_extra = total.saturating_add(extra(text, facts)?.unwrap_or(0).into());
    for &(role, number) in facts {
        let said = word(text, number)?;
        let is_total = said == total || said == with_extra;
        let fault = match role {
            Role::Total | Role::CountOrTotal if is_total => continue,
            Role::Total => format!("is the total, but the {noun}s add up to {}", grouped(total)),
            _ if role == Role::Extra || said == length => continue,
            _ => format!("promises {}, but the list has {}", counted(said, noun), grouped(length)),
        };
        return Err(text.refuse(Code::Malformed, number, &fault));
    }
    Ok(())
}
