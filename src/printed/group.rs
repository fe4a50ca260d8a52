//! Groups rows by their shape. One of the groups holds the game's positions.

use rustc_hash::FxHashMap;

use super::rows::{Lead, Row, piles, value};
use super::rule::{cards, next, resembles, sorted};
use crate::error::Result;
use crate::input::tokens::{Kind, Text, Token, Tokens, lines};
use crate::input::vocabulary::Sense;

/// No more shapes than this are tried as the positions.
const MOST_TRIED: usize = 6;

/// The start is looked for among this many rows above the first of a group.
pub const MOST_ABOVE: usize = 200;

/// Rows of one shape, and a way to take the numbers that stand before their piles.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub text: Text<'a>,
    shape: u64,
    /// Whether each row's first number is its turn's, as in `0,7,3`.
    pub opens_with_number: bool,
    pub numbering: Numbering,
    /// Whether the number before the piles, and the one after them, is their count or their total.
    pub tallies: [bool; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Numbering {
    #[default]
    None,
    /// Numbers that count up, with no word to say what they count.
    Plain,
    Turns,
}

impl<'a> Group<'a> {
    /// The groups that reach over much of the text, in its order.
    pub fn likeliest(text: Text<'a>, rows: &[Row]) -> Vec<Self> {
        if rows.len() < 2 {
            return Vec::new();
        }
        let has_lists = rows.iter().any(|row| !row.is_lone);
        let mut reach: FxHashMap<u64, (usize, usize)> = FxHashMap::default();
        for (at, row) in rows
            .iter()
            .enumerate()
            .filter(|(_, row)| !row.is_lone || !has_lists || row.is_called_turn)
        {
            reach.entry(row.shape).or_insert((at, at)).1 = at;
        }
        let longest = reach.values().map(|(first, last)| last - first + 1).max().unwrap_or(0);
        let opens_group = |&(at, row): &(usize, &Row)| {
            reach
                .get(&row.shape)
                .is_some_and(|&(first, last)| at == first && 2 * (last - first + 1) >= longest)
        };
        let firsts = rows.iter().enumerate().filter(opens_group).take(MOST_TRIED);
        let ways = firsts.flat_map(|(_, row)| Self::ways(text, rows, row));
        ways.flat_map(|group| {
            [0, 1].into_iter().filter_map(move |end| group.with_tally(rows, end)).chain([group])
        })
        .collect()
    }

    /// The group without its first (0) or last (1) number, if that is a count or a total in each of
    /// its first few rows.
    fn with_tally(mut self, rows: &[Row], end: usize) -> Option<Self> {
        let has_tally = |row: &Row| {
            let piles = self.piles(row).unwrap_or_default();
            [piles.split_first(), piles.split_last()][end].is_some_and(|(&number, rest)| {
                !rest.is_empty()
                    && (number == cards(rest) || usize::try_from(number) == Ok(rest.len()))
            })
        };
        let has_tallies = rows.iter().filter(|row| self.has(row)).take(8).all(has_tally);
        self.tallies[end] = true;
        has_tallies.then_some(self)
    }

    /// The ways to take the rows that have the shape of one.
    fn ways(text: Text<'a>, rows: &[Row], one: &Row) -> Vec<Self> {
        let own = || rows.iter().filter(|row| row.shape == one.shape);
        let group = |opens_with_number, numbering| Self {
            text,
            shape: one.shape,
            opens_with_number,
            numbering,
            tallies: [false; 2],
        };
        let is_headed =
            lines(text.before(one.tokens)).rfind(|line| line[0].is_word()).is_some_and(|line| {
                line[0].kind == Kind::Word(Sense::Turn)
                    && line.get(1).is_some_and(|next| next.is_divider() || next.is_word())
            });
        let counted = if is_headed { Numbering::Turns } else { Numbering::Plain };
        let is_count = |row: &Row| {
            row.number.and_then(|number| number.try_into().ok())
                == Some(row.tokens.count(Token::is_number))
        };
        let mut tags: Vec<_> = own().filter_map(|row| row.number).collect();
        tags.dedup();
        if own().any(|row| row.is_called_turn) {
            vec![group(false, Numbering::Turns)]
        } else if counts_up(tags.into_iter()) && !own().all(is_count) {
            vec![group(false, counted)]
        } else if counts_up(own().filter_map(|row| first_number(text, row))) {
            // Two rows are too few to prefer turn numbers to first piles.
            let numbering =
                if is_headed || own().nth(2).is_some() { counted } else { Numbering::None };
            vec![group(true, numbering), group(false, Numbering::None)]
        } else {
            vec![group(false, Numbering::None)]
        }
    }

    pub fn has(self, row: &Row) -> bool {
        row.shape == self.shape
    }

    /// The turn number of a row, if it is one of the group's and they have them.
    pub fn number(self, row: &Row) -> Option<u64> {
        let number = if self.opens_with_number { first_number(self.text, row) } else { row.number };
        number.filter(|_| self.has(row) && self.numbering != Numbering::None)
    }

    /// The tokens of any row's piles.
    pub fn tokens<'b>(self, row: &Row<'b>) -> &'b [Token] {
        let label = usize::from(self.opens_with_number && self.has(row) && row.tokens.len() > 1);
        row.tokens[label..].without_leading(Token::is_separator)
    }

    pub fn piles(self, row: &Row) -> Result<Vec<i64>> {
        let mut piles = piles(self.text, self.tokens(row))?;
        let [first, last] =
            self.tallies.map(|is_tally| usize::from(is_tally && self.has(row) && piles.len() > 1));
        piles.truncate(piles.len() - last);
        piles.drain(..first);
        Ok(piles)
    }

    /// The last few tokens before a row, on its line.
    fn words_before(self, row: &Row) -> &'a [Token] {
        let before = self.text.before(row.tokens);
        let near = &before[before.len().saturating_sub(8)..];
        &near[near.without_trailing(|token| token.kind != Kind::Newline).len()..]
    }

    /// The place of the group's first row, passing over entries that the program turned down. Each
    /// has a message under it, and then a row that is nothing like its turn.
    fn first_played(self, rows: &[Row]) -> Result<usize> {
        let own: Vec<_> = (0..rows.len()).filter(|&at| self.has(&rows[at])).take(8).collect();
        let has_message = |from: usize, to: usize| to > from + 1 || rows[to].lead == Lead::Words;
        for &[entry, again, after] in own.windows(3).filter_map(<[_]>::first_chunk) {
            let [before, piles] =
                [entry, again].map(|at| self.piles(&rows[at]).unwrap_or_default());
            let is_turn = resembles(&before, &piles) || next(&before) == sorted(&piles);
            if is_turn || !has_message(entry, again) || self.numbering != Numbering::None {
                break;
            } else if !has_message(again, after)
                && next(&piles) == sorted(&self.piles(&rows[after])?)
            {
                return Ok(again);
            }
        }
        Ok(own[0])
    }

    /// The place of the start: the group's first row, or one above it that is printed another way.
    pub fn start(self, rows: &[Row]) -> Result<usize> {
        let own = self.first_played(rows)?;
        let first = self.piles(&rows[own])?;
        // The 2 of `version 2` is no pile.
        let may_be_piles = |&at: &usize| {
            let line = self.words_before(&rows[at]);
            !rows[at].is_lone || !line.says(Sense::Unknown) || line.says_any(Sense::is_name)
        };
        let above = || {
            (0..own)
                .rev()
                .take(MOST_ABOVE)
                .filter(may_be_piles)
                .filter_map(|at| Some((at, self.piles(&rows[at]).ok()?)))
        };
        let (mut start, mut position) = (own, sorted(&first));
        for (at, piles) in above() {
            if sorted(&piles) != position && next(&piles) == position {
                (start, position) = (at, sorted(&piles));
            }
        }
        if start < own {
            return Ok(start);
        }
        // No row leads to the first. It may be the start itself, or a first turn that is wrong.
        let mut is_echoed = false;
        for (at, piles) in above().take(4) {
            let (line, is_lone) = (self.words_before(&rows[at]), rows[at].is_lone);
            let is_position = !is_lone || line.says(Sense::Items) || first.len() <= 2;
            let is_count = is_lone && usize::try_from(piles[0]) == Ok(first.len());
            // Programs announce the staircase as their goal.
            let is_like = resembles(&piles, &first) && next(&piles) != sorted(&piles);
            let is_same = sorted(&piles) == position;
            is_echoed |= is_same && !rows[at].is_called_turn;
            let is_start = line.says(Sense::Start) && is_position
                || is_like && self.number(&rows[own]) != Some(0);
            if is_start && !is_count && !is_echoed {
                return Ok(if is_same { own } else { at });
            }
        }
        Ok(own)
    }
}

fn first_number(text: Text, row: &Row) -> Option<u64> {
    value(text, row.tokens.get(..1)?)
}

/// Whether most of the numbers go up by one. A gap may come where rows are left out.
fn counts_up(numbers: impl Iterator<Item = u64> + Clone) -> bool {
    let steps = numbers.clone().zip(numbers.skip(1));
    steps
        .map(|(before, after)| if after.checked_sub(before) == Some(1) { 1 } else { -1 })
        .sum::<i64>()
        > 0
}
