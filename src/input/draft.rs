//! What a grammar makes of a text, before any number is worked out.

use super::Field;
use super::facts::{self, Fact, Role};
use super::note::Note;
use super::numerals::{Doubt, Numerals, Take, Visit, is_single, word};
use super::term::Entries;
use super::tokens::{Text, Token, Tokens};
use crate::error::{Code, Error, Result};
use crate::limits::{BowlTally, PileTally, Tally};

/// A grammar's readings of a text. There are none if the text is not of its kind.
pub type Outcome<'a> = std::result::Result<Vec<Draft<'a>>, Refusal<'a>>;

/// The text is of a grammar's kind, but has a fault. Any grammar that can read it overrules this.
pub struct Refusal<'a> {
    pub error: Error,
    /// Readings that are too unsure to take without asking, even if there is only one.
    pub offers: Vec<Draft<'a>>,
}

impl From<Error> for Refusal<'_> {
    fn from(error: Error) -> Self {
        Self { error, offers: Vec::new() }
    }
}

#[derive(Clone, Default)]
pub struct Draft<'a> {
    /// Entries that are not written as such, like those of `range(1, 6)`. They come first.
    pub made: Vec<Entries>,
    /// The stretches that make up the rest of the list.
    pub written: Vec<&'a [Token]>,
    /// Whether each of them stands where only one entry can, so that `1,000` is a thousand.
    pub are_cells: bool,
    pub facts: Vec<Fact<'a>>,
    pub notes: Vec<Note>,
    /// Ends the reading's label, as "from line 2" does.
    pub how: String,
    /// What to ask, should another reading differ from this one.
    pub doubt: Option<Doubt>,
}

/// The numbers of one reading.
#[derive(Clone, PartialEq, Eq)]
pub struct Values {
    pub list: Vec<u64>,
    pub extra: Option<u64>,
}

impl<'a> Draft<'a> {
    /// The same draft with other entries.
    pub fn with(&self, lists: impl IntoIterator<Item = &'a [Token]>) -> Self {
        let Self { facts, notes, how, doubt, .. } = self;
        let (facts, notes, how, doubt) = (facts.clone(), notes.clone(), how.clone(), doubt.clone());
        Self { written: lists.into_iter().collect(), facts, notes, how, doubt, ..Self::default() }
    }

    pub fn with_cells(&self, cells: impl IntoIterator<Item = &'a [Token]>) -> Self {
        Self { are_cells: true, ..self.with(cells) }
    }

    /// Takes pairs of a size and how often it comes.
    pub fn with_repeats(
        &self,
        text: Text,
        pairs: impl IntoIterator<Item = (&'a [Token], &'a [Token])>,
    ) -> Result<Self> {
        let repeat = |(size, count)| Ok(Entries::repeated(word(text, size)?, word(text, count)?));
        Ok(Self { made: pairs.into_iter().map(repeat).collect::<Result<_>>()?, ..self.with([]) })
    }

    pub fn has_count(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact.0, Role::Count | Role::CountOrTotal))
    }

    /// Takes the first number as the count of the others, or as their total.
    pub fn first_as(&self, role: Role, field: Field) -> Option<Self> {
        let [first @ [_], rest @ ..] = &self.written[..] else { return None };
        let name = if role == Role::Total { "total" } else { "count" };
        let mut draft = self.with(rest.iter().copied()).called(format!("after their {name}"));
        draft.facts.push((if role == Role::Total { role } else { Role::Count }, first));
        let meanings = format!("the {name} of the {0}s, or a {0}", field.noun());
        (!self.has_count() && !rest.first()?.is_empty()).then(|| draft.doubting(first, meanings))
    }

    /// Takes the last number as the extra candies, if the bowls have none yet.
    pub fn last_as_extra(&self, text: Text, field: Field) -> Option<Self> {
        let lacks_extra = field.has_bowls() && self.facts.iter().all(|fact| fact.0 != Role::Extra);
        lacks_extra.then(|| self.last_as(text, Role::Extra, "the extra candies, or a bowl"))?
    }

    pub fn last_as_total(&self, text: Text, field: Field) -> Option<Self> {
        let meanings = format!("the total of the {0}s, or a {0}", field.noun());
        Some(self.last_as(text, Role::Total, &meanings)?.called("before their total"))
    }

    fn last_as(&self, text: Text, role: Role, meanings: &str) -> Option<Self> {
        let [rest @ .., last] = &self.written[..] else { return None };
        let mut draft = self.with(rest.iter().copied());
        draft.facts.push((role, last));
        (!rest.is_empty() && is_single(text, last)).then(|| draft.doubting(last, meanings))
    }

    pub fn called(self, how: impl Into<String>) -> Self {
        Self { how: how.into(), ..self }
    }

    pub fn doubting(mut self, tokens: &[Token], meanings: impl Into<String>) -> Self {
        self.doubt.get_or_insert(Doubt::new(tokens, meanings));
        self
    }

    pub fn numerals(&self, text: Text<'a>, field: Field) -> impl Iterator<Item = Numerals<'a>> {
        self.written.iter().map(move |tokens| Numerals::new(text, tokens, field, self.are_cells))
    }

    pub fn values(&self, text: Text<'a>, field: Field, take: Take) -> Result<Values> {
        let visit_all = |visit: Visit| {
            self.made.iter().try_for_each(|&entries| visit(entries, text.tokens))?;
            self.numerals(text, field).try_for_each(|numerals| numerals.visit(take, visit))
        };
        // The facts come before the limits, so that a count can rule out a reading of any size.
        if !self.facts.is_empty() && self.written.iter().all(|tokens| !tokens.is_empty()) {
            let (mut length, mut total) = (0_u128, 0_u128);
            visit_all(&mut |entries, _| {
                length = length.saturating_add(entries.length());
                total = total.saturating_add(entries.total());
                Ok(())
            })?;
            facts::check(text, &self.facts, field.noun(), length, total)?;
        }
        let list = if field.has_bowls() {
            self.written.iter().try_for_each(|list| refuse_blank(list))?;
            written_out::<BowlTally>(text, visit_all)?
        } else {
            written_out::<PileTally>(text, visit_all)?
        };
        Ok(Values { list, extra: facts::extra(text, &self.facts)? })
    }
}

fn written_out<T: Tally>(text: Text, visit_all: impl Fn(Visit) -> Result<()>) -> Result<Vec<u64>> {
    let (mut tally, mut list) = (T::default(), Vec::new());
    visit_all(&mut |entries, written| entries.add_to(&mut list, &mut tally, text, written))?;
    if list.is_empty() { Err(T::nothing()) } else { Ok(list) }
}

/// A blank among piles changes nothing. Among bowls it would move the later ones.
fn refuse_blank(list: &[Token]) -> Result<()> {
    let is_blank = |&at: &usize| list[at].is_divider() && (at == 0 || list[at - 1].is_divider());
    (0..list.len()).find(is_blank).map_or(Ok(()), |at| Err(blank_bowl(&list[at..=at])))
}

pub fn blank_bowl(place: &[Token]) -> Error {
    let message =
        "A bowl is left blank here, which would move the later ones. Write 0 if it is empty.";
    Error::new(Code::Malformed, message).at(place.span())
}
