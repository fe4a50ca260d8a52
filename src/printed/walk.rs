//! Walks down the rows, taking those of one group as the positions, and lines them up with the
//! true game by the rule and by their turn numbers.

use std::cell::OnceCell;

use super::group::{Group, MOST_ABOVE};
use super::rows::{Lead, Row};
use super::rule::{
    cards, future, is_partway, marked, next, resembles, sorted, taken_from, turns_until,
};
use super::{Fault, Game, Mistake};
use crate::error::{Code, Result};
use crate::input::Field;
use crate::input::misfit::misfit;
use crate::input::numerals::Numerals;
use crate::input::tokens::{Kind, Token, Tokens};
use crate::limits::TRACED_PILES;

/// What a row turns out to be.
enum Step {
    /// The position so many turns on from the latest.
    Right(u64),
    /// An attempt at the turn from this position, which is so many turns on from the latest.
    Attempt(Vec<i64>, u64),
    /// The latest position again, which is only an echo if the game moves on.
    Echo,
    /// A position halfway through its turn, or one that its number shows to be an earlier one.
    Restated,
    /// It can be called neither right nor wrong, for this reason.
    Unclear(&'static str),
    /// No position, and nothing that needs a note.
    Harmless,
    Stray,
}

/// The next row of the group. Its piles are read once, when they are first needed.
#[derive(Clone, Copy)]
struct Following<'a> {
    row: &'a Row<'a>,
    group: Group<'a>,
    piles: &'a OnceCell<Vec<i64>>,
}

impl<'a> Following<'a> {
    fn number(self) -> Option<u64> {
        self.group.number(self.row)
    }

    fn piles(self) -> &'a [i64] {
        self.piles.get_or_init(|| sorted(&self.group.piles(self.row).unwrap_or_default()))
    }
}

pub struct Walk<'a> {
    pub group: Group<'a>,
    pub game: Game,
    /// How many turns came out right, and how many of those came before any fault.
    pub right_turns: usize,
    pub right_from_start: usize,
    /// The rows outside the game that nothing explains.
    pub strays: Vec<&'a Row<'a>>,
    /// The latest position as it was printed, and its tokens.
    pub current: Vec<i64>,
    pub current_tokens: &'a [Token],
    start: Vec<i64>,
    /// The latest turn number, and the turns that had been played by then.
    numbered: (u64, u64),
    /// The piles that have been empty at any time, which the program may still hold.
    emptied: usize,
    echoes: Vec<&'a Row<'a>>,
    /// Whether the program has restated a position before, and so may do it after its last turn.
    has_habit: bool,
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
        let (start, tokens) = (group.piles(row)?, group.tokens(row));
        if start.iter().any(|&pile| pile < 0) {
            return Err(misfit(
                group.text,
                tokens.without_leading(|token| token.kind != Kind::Minus),
            ));
        }
        let is_start =
            |row: &&Row| group.piles(row).is_ok_and(|piles| sorted(&piles) == sorted(&start));
        let sizes = start.iter().map(|pile| pile.unsigned_abs()).collect();
        Ok(Self {
            group,
            game: Game { start: sizes, positions: 1, ..Game::default() },
            right_turns: 0,
            right_from_start: 0,
            strays: above.iter().take(MOST_ABOVE).filter(|row| !is_start(row)).collect(),
            current: start.clone(),
            current_tokens: tokens,
            numbered: (0, 0),
            emptied: start.iter().filter(|&&pile| pile == 0).count(),
            echoes: Vec::new(),
            has_habit: false,
            work: TRACED_PILES.most,
            start,
        })
    }

    /// The turn number of a row of another shape, if no row of the group has it.
    fn missing_turn(&self, row: &Row, following: Option<Following>) -> Option<u64> {
        let is_before_next = following.is_none_or(|next| next.number() > row.number);
        row.number
            .filter(|&number| row.is_called_turn && number > self.numbered.0 && is_before_next)
    }

    fn take(&mut self, row: &'a Row, piles: Vec<i64>, following: Option<Following>) {
        let group = self.group;
        let theirs = sorted(&piles);
        // Of several rows under one turn number, the last shows the turn.
        let is_last = following.is_none_or(|next| next.number() != group.number(row));
        let number = group.number(row).filter(|_| is_last);
        let after = || following.map(Following::piles);
        let missing = self.missing_turn(row, following).filter(|_| !row.is_lone);
        let step = match number {
            _ if !group.has(row) => match (self.outside(row, &piles, after()), missing) {
                (Step::Stray | Step::Unclear(_), Some(number)) => self.by_number(number, &theirs),
                (step, _) => step,
            },
            _ if theirs == next(&self.current) => Step::Right(1),
            Some(number) => self.by_number(number, &theirs),
            None => self.by_rule(row, &theirs, after()),
        };
        match step {
            Step::Right(turns) => self.advance(row, piles, turns, true),
            Step::Attempt(before, turns) => self.judge(row, piles, before, turns),
            Step::Echo => return self.echoes.push(row),
            Step::Restated => {
                self.game.restated += 1;
                self.has_habit = true;
                return;
            }
            Step::Unclear(why) => {
                self.find(Fault::Unclear(group.text.refuse(
                    Code::Malformed,
                    group.tokens(row),
                    why,
                )));
                if group.has(row) {
                    self.advance(row, piles, 1, false);
                }
            }
            Step::Harmless => {}
            Step::Stray => self.strays.push(row),
        }
        self.numbered = number.map_or(self.numbered, |number| (number, self.game.turns));
    }

    /// A numbered row that does not follow is judged as the turn that its number says it is.
    fn by_number(&mut self, number: u64, theirs: &[i64]) -> Step {
        let turn = self.numbered.1.saturating_add(number).checked_sub(self.numbered.0);
        let mut after =
            |piles, turns: u64| future(piles, &mut self.work).nth(turns.try_into().ok()?);
        match (turn, turn.and_then(|turn| turn.checked_sub(self.game.turns + 1))) {
            (_, Some(0)) => Step::Attempt(self.current.clone(), 1),
            (_, Some(skipped)) => match after(&self.current, skipped) {
                Some(before) => Step::Attempt(before, skipped + 1),
                None => {
                    Step::Unclear("comes too many turns after the position before it to be checked")
                }
            },
            (Some(turn), _) if after(&self.start, turn).as_deref() == Some(theirs) => {
                Step::Restated
            }
            _ => Step::Unclear(
                "has a turn number that is used already, so this may be a second game",
            ),
        }
    }

    /// A row with no number that does not follow is wrong, unless something else explains it.
    fn by_rule(&mut self, row: &Row, theirs: &[i64], after: Option<&[i64]>) -> Step {
        let is_completed = |after: &[i64]| {
            after.len() == theirs.len() + 1 && marked(theirs, after).iter().all(|pile| !pile.1)
        };
        let mut turns_until = || turns_until(&self.current, theirs, &mut self.work);
        if theirs == sorted(&self.current) {
            Step::Echo
        } else if theirs == sorted(&taken_from(&self.current))
            && after.map_or(self.has_habit, is_completed)
        {
            Step::Restated
        } else if row.lead == Lead::Dots {
            let why =
                "never comes after the position before it, but the turns between are left out";
            turns_until().map_or(Step::Unclear(why), Step::Right)
        } else if self.game.positions == 1 && after.is_none() && turns_until().is_some() {
            Step::Unclear("comes later in the game, and the turns before it are not printed")
        } else if row.lead == Lead::Words && !resembles(&self.current, theirs) {
            Step::Unclear(
                "is nothing like a turn from the position before it, so it may start a second game",
            )
        } else {
            Step::Attempt(self.current.clone(), 1)
        }
    }

    /// A row of another shape joins the game only if it is a position that the group leaves out.
    fn outside(&mut self, row: &Row, piles: &[i64], after: Option<&[i64]>) -> Step {
        let (theirs, right) = (sorted(piles), next(&self.current));
        let is_left_out = after != Some(&right);
        let is_attempt = if row.is_lone {
            right.len() == 1 && after.is_some() && is_left_out
        } else {
            // A list under the game may be its last position, unless it is a date.
            let is_last = after.is_none() && !row.tokens.has(Kind::Minus);
            is_last || cards(piles) == cards(&right) || resembles(&self.current, piles)
        };
        if theirs == sorted(&self.current)
            || theirs != right && !row.is_lone && is_partway(&self.current, piles)
        {
            Step::Harmless
        } else if theirs == right {
            if is_left_out { Step::Right(1) } else { Step::Harmless }
        } else if is_attempt
            && self.game.fault.is_none()
            && turns_until(&self.start, &theirs, &mut self.work).is_none()
        {
            Step::Unclear(
                "looks like a position, but is not printed as the others are and does not follow by the rule",
            )
        } else {
            Step::Stray
        }
    }

    fn judge(&mut self, row: &'a Row, piles: Vec<i64>, before: Vec<i64>, turns: u64) {
        let (text, tokens) = (self.group.text, self.group.tokens(row));
        let is_right = sorted(&piles) == next(&before);
        let doubt = |tokens| Numerals::new(text, tokens, Field::Piles, false).doubt();
        if !is_right && self.game.fault.is_none() {
            let (turn, theirs, emptied) = (self.game.turns + turns, sorted(&piles), self.emptied);
            self.find(match doubt(self.current_tokens).or_else(|| doubt(tokens)) {
                Some(doubt) => Fault::Unclear(doubt.question(text)),
                None => {
                    Fault::Wrong(Mistake { turn, span: tokens.span(), before, theirs, emptied })
                }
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
        self.right_turns += usize::from(is_right);
        self.right_from_start += usize::from(self.game.fault.is_none());
        self.emptied += self.current.iter().filter(|&&pile| pile == 1).count();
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
