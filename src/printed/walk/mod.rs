//! Walks down the rows, taking those of one group as the positions, and lines them up with the
//! true game by the rule and by their turn numbers.

mod step;

use std::cell::OnceCell;

use self::step::{Following, Step};
use super::group::{Group, MOST_ABOVE};
use super::rows::{Lead, Row};
use super::rule::{next, piles_of, sorted};
use super::{Fault, Game, Mistake};
use crate::error::{Code, Result};
use crate::input::Field;
use crate::input::misfit::misfit;
use crate::input::numerals::Numerals;
use crate::input::tokens::{Kind, Token, Tokens};
use crate::limits::TRACED_PILES;

pub struct Walk<'a> {
    pub group: Group<'a>,
    pub game: Game,
    /// How many turns came out right before any fault.
    pub right_from_start: usize,
    /// How many changed the piles, and how many of those were right. A goal or an empty list that
    /// is printed on every turn follows the rule too, but never changes.
    pub changes: usize,
    pub right_changes: usize,
    /// Where the start is first printed.
    pub starts_at: usize,
    /// The rows outside the game that nothing explains.
    pub strays: Vec<&'a Row<'a>>,
    /// The latest position as it was printed, and its tokens.
    pub current: Vec<i64>,
    pub current_tokens: &'a [Token],
    start: Vec<i64>,
    /// The latest turn number, and the turns that had been played by then.
    numbered: (u64, u64),
    /// The piles that have been empty at any time, which the program may still hold.
    emptied: i64,
    echoes: Vec<&'a Row<'a>>,
    /// Whether the program has restated a position before, and so may do it after its last turn.
    has_habit: bool,
    /// Whether other lines have come since the latest position, and whether any came before it.
    is_interrupted: bool,
    was_interrupted: bool,
    /// How many more piles may be played to bridge the turns that are not printed.
    work: u64,
}

impl<'a> Walk<'a> {
    pub fn through(rows: &'a [Row<'a>], group: Group<'a>) -> Result<Self> {
        let (above, rows) = rows.split_at(group.start(rows)?);
        let mut walk = Self::from_start(&rows[0], above, group)?;
        let mut own = rows[1..].iter().filter(|row| group.has(row)).peekable();
        // Under `Round 1`, a program may print the position before that turn as well as after it.
        let first = group.number(&rows[0]);
        let is_before = own.peek().is_some_and(|next| group.number(next) == first);
        walk.numbered.0 = first.map_or(0, |number| number.saturating_sub(is_before.into()));
        // After a start of its own, `Round 0` is the first turn unless it repeats that start.
        walk.numbered.1 = u64::from(
            first.is_none() && own.peek().is_some_and(|next| group.number(next) == Some(0)),
        );
        let mut listed = walk.current.len();
        let mut due = OnceCell::new();
        for row in &rows[1..] {
            if own.next_if(|_| group.has(row)).is_some() {
                due.take();
            }
            let following = own.peek().map(|&row| Following { row, group, piles: &due });
            match group.piles(row) {
                Ok(piles) => {
                    listed += piles.len().max(walk.current.len());
                    let checked = TRACED_PILES.check(listed, || "This game".into());
                    checked.map_err(|error| error.at(row.tokens.span()))?;
                    walk.take(row, piles, following);
                }
                Err(error) if group.has(row) || walk.missing_turn(row, following).is_some() => {
                    walk.find(Fault::Unclear(error));
                }
                Err(_) => walk.strays.push(row),
            }
        }
        walk.end();
        Ok(walk)
    }

    fn from_start(row: &Row<'a>, above: &'a [Row<'a>], group: Group<'a>) -> Result<Self> {
        let (mut start, tokens) = (group.piles(row)?, group.tokens(row));
        // A program may ask for -1 after the last pile.
        start.pop_if(|last| *last == -1 && !group.has(row));
        if start.iter().any(|&pile| pile < 0) {
            return Err(misfit(
                group.text,
                tokens.without_leading(|token| token.kind != Kind::Minus),
            ));
        }
        let is_start =
            |row: &&Row| group.piles(row).is_ok_and(|piles| sorted(&piles) == sorted(&start));
        let (echoes, strays): (Vec<_>, _) = above.iter().take(MOST_ABOVE).partition(is_start);
        let sizes = start.iter().map(|pile| pile.unsigned_abs()).collect();
        Ok(Self {
            group,
            game: Game { start: sizes, positions: 1, ..Game::default() },
            changes: 0,
            right_changes: 0,
            starts_at: echoes.first().unwrap_or(&row).tokens.span().start,
            right_from_start: 0,
            strays,
            current: start.clone(),
            current_tokens: tokens,
            numbered: (0, 0),
            emptied: piles_of(0, &start),
            echoes: Vec::new(),
            has_habit: false,
            is_interrupted: false,
            was_interrupted: false,
            work: TRACED_PILES.most,
            start,
        })
    }

    fn take(&mut self, row: &'a Row, piles: Vec<i64>, following: Option<Following>) {
        let group = self.group;
        // Of several rows under one turn number, the last shows the turn.
        let is_last = following.is_none_or(|next| next.number() != group.number(row));
        let number = group.number(row).filter(|_| is_last);
        self.is_interrupted |= row.lead == Lead::Words;
        match self.step(row, &piles, number, following) {
            Step::Right(turns) => self.advance(row, piles, turns, true),
            Step::Attempt(before, turns) => self.judge(row, piles, before, turns),
            Step::Echo => return self.echoes.push(row),
            Step::Restated => {
                self.game.restated += 1;
                self.has_habit = true;
                return;
            }
            Step::Unclear(why) => {
                let error = group.text.refuse(Code::Malformed, group.tokens(row), why);
                self.find(Fault::Unclear(error));
                if group.has(row) {
                    self.advance(row, piles, 1, false);
                }
            }
            Step::Harmless => {}
            Step::Stray => {
                self.is_interrupted |= !row.is_lone;
                self.strays.push(row);
            }
        }
        self.numbered = number.map_or(self.numbered, |number| (number, self.game.turns));
    }

    fn judge(&mut self, row: &'a Row, piles: Vec<i64>, before: Vec<i64>, turns: u64) {
        let (text, tokens) = (self.group.text, self.group.tokens(row));
        let is_right = sorted(&piles) == next(&before);
        // An empty list has only its bracket to point at.
        let span = if tokens.is_empty() { text.after(tokens)[0].span() } else { tokens.span() };
        let doubt = |tokens| Numerals::new(text, tokens, Field::Piles, false).doubt();
        if !is_right && self.game.fault.is_none() {
            let (turn, theirs, emptied) = (self.game.turns + turns, sorted(&piles), self.emptied);
            self.find(match doubt(self.current_tokens).or_else(|| doubt(tokens)) {
                Some(doubt) => Fault::Unclear(doubt.question(text)),
                None => Fault::Wrong(Mistake { turn, span, before, theirs, emptied }),
            });
        }
        self.advance(row, piles, turns, is_right);
    }

    fn find(&mut self, fault: Fault) {
        self.game.fault.get_or_insert(fault);
    }

    fn advance(&mut self, row: &'a Row, piles: Vec<i64>, turns: u64, is_right: bool) {
        self.has_habit |= !self.echoes.is_empty() && self.game.positions > 1;
        self.game.restated += std::mem::take(&mut self.echoes).len();
        self.game.positions += 1;
        self.game.turns += turns;
        let is_change = sorted(&piles) != sorted(&self.current);
        self.changes += usize::from(is_change);
        self.right_changes += usize::from(is_change && is_right);
        self.was_interrupted = std::mem::take(&mut self.is_interrupted);
        self.right_from_start += usize::from(self.game.fault.is_none());
        self.emptied += piles_of(1, &self.current);
        (self.current, self.current_tokens) = (piles, self.group.tokens(row));
    }

    /// A step that left a position as it was would leave it so for ever, so last echoes are wrong
    /// turns. One is let pass if it is the program's habit, or comes under words like "Final".
    fn end(&mut self) {
        let echoes = std::mem::take(&mut self.echoes);
        if matches!(echoes[..], [echo] if self.has_habit || echo.lead == Lead::Words && self.game.positions > 1)
        {
            self.game.restated += 1;
            return;
        }
        for echo in echoes {
            self.judge(echo, self.current.clone(), self.current.clone(), 1);
        }
    }
}
