//! Decides what each row is, given the game so far.

use std::cell::OnceCell;

use super::Walk;
use crate::input::tokens::{Kind, Tokens};
use crate::printed::group::Group;
use crate::printed::rows::{Lead, Row};
use crate::printed::rule::{
    cards, future, is_partway, marked, next, resembles, sorted, taken_from, turns_until,
};

pub enum Step {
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

const TOO_FAR: &str = "comes too many turns after the position before it to be checked";
const NUMBER_USED: &str = "has a turn number that is used already, so this may be a second game";
const NEVER_COMES: &str =
    "never comes after the position before it, but turns between are left out";
const COMES_LATER: &str = "comes later in the game, and the turns before it are not printed";
const SET_APART: &str = "does not follow, but is set apart as if it started a second game";
const ODD_START: &str = "is nothing like a turn from the first row, which may be no position";
const LACKS_NEW_PILE: &str = "lacks the new pile, which the next row has. Print it with the others";
const OTHER_SHAPE: &str = "does not follow, but is not printed as the others are";

/// The next row of the group. Its piles are read once, when they are first needed.
#[derive(Clone, Copy)]
pub struct Following<'a> {
    pub row: &'a Row<'a>,
    pub group: Group<'a>,
    pub piles: &'a OnceCell<Vec<i64>>,
}

impl<'a> Following<'a> {
    pub fn number(self) -> Option<u64> {
        self.group.number(self.row)
    }

    fn piles(self) -> &'a [i64] {
        self.piles.get_or_init(|| sorted(&self.group.piles(self.row).unwrap_or_default()))
    }
}

impl Walk<'_> {
    pub(super) fn step(
        &mut self,
        row: &Row,
        piles: &[i64],
        number: Option<u64>,
        following: Option<Following>,
    ) -> Step {
        let (theirs, right) = (sorted(piles), next(&self.current));
        if !self.group.has(row) {
            let missing = self.missing_turn(row, following).filter(|_| !row.is_lone);
            return match (self.outside(row, piles, following.map(Following::piles)), missing) {
                (Step::Stray | Step::Unclear(_), Some(number)) => self.by_number(number, &theirs),
                (step, _) => step,
            };
        }
        let is_halfway = |row: &[i64], from: &[i64]| row == sorted(&taken_from(from));
        let goes_on_halfway =
            |after: &[i64]| is_halfway(after, &right) && !is_halfway(after, &theirs);
        // `5 3 (2)` has its new pile apart from the others.
        let is_new_pile_apart = || {
            let new = (cards(&right) - cards(&theirs)).to_string();
            let rest = self
                .group
                .text
                .after(row.tokens)
                .iter()
                .take(8)
                .take_while(|token| token.kind != Kind::Newline);
            rest.copied().any(|token| self.group.text.spells(token, &new))
                && is_halfway(&theirs, &self.current)
                && following.map(Following::piles).is_some_and(goes_on_halfway)
        };
        match number {
            _ if theirs == right => Step::Right(1),
            _ if is_new_pile_apart() => Step::Unclear(LACKS_NEW_PILE),
            Some(number) => self.by_number(number, &theirs),
            None => self.by_rule(row, &theirs, following.map(Following::piles)),
        }
    }

    /// The turn number of a row of another shape, if no row of the group has it.
    pub(super) fn missing_turn(&self, row: &Row, following: Option<Following>) -> Option<u64> {
        let is_before_next = following.is_none_or(|next| next.number() > row.number);
        let is_missing = |&number: &u64| number > self.numbered.0 && is_before_next;
        row.number.filter(|_| row.is_called_turn).filter(is_missing)
    }

    /// A numbered row that does not follow is judged as the turn that its number says it is.
    fn by_number(&mut self, number: u64, theirs: &[i64]) -> Step {
        let turn = self.numbered.1.saturating_add(number).checked_sub(self.numbered.0);
        let mut after =
            |piles, turns: u64| future(piles, &mut self.work).nth(turns.try_into().ok()?);
        match (turn, turn.and_then(|turn| turn.checked_sub(self.game.turns + 1))) {
            (_, Some(0)) => Step::Attempt(self.current.clone(), 1),
            (_, Some(skipped)) => after(&self.current, skipped)
                .map_or(Step::Unclear(TOO_FAR), |before| Step::Attempt(before, skipped + 1)),
            (Some(turn), _) if after(&self.start, turn).as_deref() == Some(theirs) => {
                Step::Restated
            }
            _ if number > self.numbered.0 => Step::Attempt(self.current.clone(), 1),
            _ => Step::Unclear(NUMBER_USED),
        }
    }

    /// A row with no number that does not follow is wrong, unless something else explains it.
    fn by_rule(&mut self, row: &Row, theirs: &[i64], after: Option<&[i64]>) -> Step {
        let is_completed = |after: &[i64]| {
            after.len() == theirs.len() + 1 && marked(theirs, after).iter().all(|pile| !pile.1)
        };
        let is_halfway = theirs == sorted(&taken_from(&self.current));
        let is_first_turn = self.game.positions == 1;
        let is_attempt = resembles(&self.current, theirs);
        // Some programs print a line between every two positions.
        let is_usual = self.was_interrupted || is_first_turn;
        let is_far =
            !is_attempt && !theirs.is_empty() && cards(theirs).abs_diff(cards(&self.current)) > 1;
        let mut turns_until = || turns_until(&self.current, theirs, &mut self.work);
        if theirs == sorted(&self.current) {
            Step::Echo
        } else if is_halfway && after.map_or(self.has_habit, is_completed) {
            Step::Restated
        } else if row.lead == Lead::Dots {
            turns_until().map_or(Step::Unclear(NEVER_COMES), Step::Right)
        } else if is_first_turn && after.is_none() && turns_until().is_some() {
            Step::Unclear(COMES_LATER)
        } else if self.is_interrupted && !(is_attempt && is_usual) {
            Step::Unclear(SET_APART)
        } else if is_first_turn && is_far && after == Some(&next(theirs)) {
            Step::Unclear(ODD_START)
        } else {
            Step::Attempt(self.current.clone(), 1)
        }
    }

    /// A row of another shape joins the game only if it is a position that the group leaves out.
    fn outside(&mut self, row: &Row, piles: &[i64], after: Option<&[i64]>) -> Step {
        let (theirs, right) = (sorted(piles), next(&self.current));
        // A list that has been no position before, such as a goal, is none now.
        if !row.is_lone && self.strays.iter().rev().take(8).any(|stray| stray.shape == row.shape) {
            return Step::Stray;
        }
        let is_left_out = after != Some(&right);
        if theirs == right && theirs != sorted(&self.current) && is_left_out {
            return Step::Right(1);
        }
        let is_shown = theirs == sorted(&self.current) || theirs == right || after == Some(&theirs);
        let is_halfway = after.is_some() && !row.is_lone && is_partway(&self.current, piles);
        if is_shown || is_halfway {
            return Step::Harmless;
        }
        let is_attempt = if row.is_lone {
            right.len() == 1 && after.is_some() && is_left_out
        } else {
            // A list under the game may be its last position, unless it is a date. A staircase
            // above a position is rather the goal, or the numbers of the piles.
            let is_last = after.is_none() && theirs.len() > 1 && !row.tokens.has(Kind::Minus);
            let is_like = cards(piles) == cards(&right) || resembles(&self.current, piles);
            is_last || is_like && next(&theirs) != theirs
        };
        let mut comes = || turns_until(&self.start, &theirs, &mut self.work).is_some();
        if is_attempt && self.game.fault.is_none() && !comes() {
            Step::Unclear(OTHER_SHAPE)
        } else {
            Step::Stray
        }
    }
}
