//! How large an input may be. Every route into the library checks against these.

use crate::error::{Code, Error, Result};
use crate::words::grouped;

/// The largest value allowed for one quantity.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// The largest value that passes.
    pub most: u64,
    /// What is being counted, worded to follow the number.
    unit: &'static str,
}

const QUINTILLION: u64 = 10_u64.pow(18);

/// Cards in a game of solitaire.
pub const CARDS: Limit = Limit { most: QUINTILLION, unit: "cards" };
/// Non-empty piles at the start.
pub const PILES: Limit = Limit { most: 100_000, unit: "piles" };
/// The most cards that may start in more piles than [`PILES_OF_A_HUGE_DECK`].
pub const LARGE_DECK: u64 = 1_000_000_000;
/// Solving costs about the square of the piles, so the largest decks get fewer.
pub const PILES_OF_A_HUGE_DECK: Limit =
    Limit { most: 1_000, unit: "non-empty piles when there are more than 10^9 cards" };
/// Piles in a list, where a row of the puzzle's table can hold a great many zeros.
pub const LISTED_PILES: Limit = Limit { most: 1_000_000, unit: "piles, counting empty ones" };
/// Piles in all the positions of a printed game, where a short range can stand for a great many.
pub const TRACED_PILES: Limit = Limit { most: 10_000_000, unit: "piles in all its positions" };
/// The number of a turn.
pub const TURN: Limit = Limit { most: (1 << 63) - 1, unit: "turns (2^63 − 1)" };
/// Cards in a deck whose every position is counted: the most that an outline holds.
pub const CENSUS: Limit = Limit { most: 126, unit: "cards in a census" };
/// Cards in a deck that the table of decks describes by formulas.
pub const TABLED: Limit = Limit { most: 10_000, unit: "cards in the table of decks" };
/// The most cards in a deck whose every position is drawn.
pub const MAPPED_CARDS: u64 = 60;
/// Bowls in the row.
pub const BOWLS: Limit = Limit { most: 10_000, unit: "bowls" };
/// Candies in one bowl.
pub const CANDIES: Limit = Limit { most: QUINTILLION, unit: "candies in a bowl" };
/// Extra candies to distribute.
pub const EXTRA: Limit = Limit { most: QUINTILLION, unit: "extra candies" };
/// Moves in one recorded candy game, all of which go in its link.
pub const MOVES: Limit = Limit { most: 10_000, unit: "moves in a game" };
/// Lines of text: a column of [`LISTED_PILES`], or the longest saved turn table, and room for titles.
pub const LINES: Limit = Limit { most: 1_100_000, unit: "lines" };
/// Bytes of text.
pub const TEXT: Limit = Limit { most: 4 << 20, unit: "bytes of text (4 MB)" };

impl Limit {
    /// Passes a value within the limit. `subject` opens the refusal, so it should name the value.
    pub fn check(self, value: impl TryInto<u64>, subject: impl FnOnce() -> String) -> Result<u64> {
        let value = value.try_into().ok().filter(|&value| value <= self.most);
        value.ok_or_else(|| self.refusal(&subject(), "goes"))
    }

    /// Adds to a running sum. A refusal blames the sum, unless `more` is too much by itself.
    fn add(self, sum: u64, more: u128, whole: &str, subject: impl Fn() -> String) -> Result<u64> {
        let sum = sum + self.check(more, &subject)?;
        if sum > self.most {
            return Err(self.refusal(&subject(), &format!("takes the {whole}")));
        }
        Ok(sum)
    }

    fn refusal(self, subject: &str, verb: &str) -> Error {
        let most = if self.most == QUINTILLION { "10^18".into() } else { grouped(self.most) };
        let message = format!("{subject} {verb} over the limit of {most} {}.", self.unit);
        Error::new(Code::OverLimit, message)
    }

    /// Passes a list that is short enough.
    pub fn check_length(self, length: usize) -> Result<u64> {
        self.check(length, || format!("A length of {}", grouped(length)))
    }
}

/// Checks a list as it grows, so that `1x1e18` is refused before it is written out.
pub trait Tally: Default {
    /// What one entry of the list is called.
    const NOUN: &'static str;
    /// The limit on a single entry.
    const SIZE: Limit;
    /// The limit on the number of entries.
    const LENGTH: Limit;

    /// Admits `count` more entries of one size. `subject` names them in a refusal.
    fn add(&mut self, size: u128, count: u128, subject: impl Fn() -> String) -> Result<()>;

    /// Checks a finished list.
    fn check(sizes: &[u64]) -> Result<()> {
        if sizes.is_empty() {
            return Err(Self::nothing());
        }
        Self::LENGTH.check_length(sizes.len())?;
        let mut tally = Self::default();
        sizes.iter().enumerate().try_for_each(|(index, &size)| {
            tally.add(size.into(), 1, || format!("{}s[{index}] = {size}", Self::NOUN))
        })
    }

    /// The refusal of an empty list.
    fn nothing() -> Error {
        Error::new(Code::Empty, format!("There are no {}s: give at least one number.", Self::NOUN))
    }
}

/// The limits on solitaire's piles.
#[derive(Default)]
pub struct PileTally {
    cards: u64,
    non_empty: u64,
    listed: u64,
}

impl Tally for PileTally {
    const NOUN: &'static str = "pile";
    const SIZE: Limit = CARDS;
    const LENGTH: Limit = LISTED_PILES;

    fn add(&mut self, size: u128, count: u128, subject: impl Fn() -> String) -> Result<()> {
        if size > 0 {
            self.non_empty = PILES.add(self.non_empty, count, "list", &subject)?;
        }
        self.listed = LISTED_PILES.add(self.listed, count, "list", &subject)?;
        self.cards = CARDS.add(self.cards, size.saturating_mul(count), "total", &subject)?;
        if self.cards > LARGE_DECK && self.non_empty > PILES_OF_A_HUGE_DECK.most {
            return Err(PILES_OF_A_HUGE_DECK.refusal(&subject(), "takes the list"));
        }
        Ok(())
    }
}

/// The limits on the candy game's bowls.
#[derive(Default)]
pub struct BowlTally {
    bowls: u64,
}

impl Tally for BowlTally {
    const NOUN: &'static str = "bowl";
    const SIZE: Limit = CANDIES;
    const LENGTH: Limit = BOWLS;

    fn add(&mut self, size: u128, count: u128, subject: impl Fn() -> String) -> Result<()> {
        CANDIES.check(size, &subject)?;
        self.bowls = BOWLS.add(self.bowls, count, "list", &subject)?;
        Ok(())
    }
}
