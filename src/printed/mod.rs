//! Reads a game of solitaire that a program printed.
//!
//! Its lines are grouped by their shape, and each likely group is lined up with the true game. The
//! one with the most right turns holds the positions. Prompts, menus and counts have other shapes,
//! and so fall outside it.

mod group;
mod rows;
pub mod rule;
mod walk;

use std::ops::Range;

use self::group::{Group, Numbering};
use self::rows::{Lead, Row, piles};
use self::walk::Walk;
use crate::error::{Code, Error, Result};
use crate::input::answer::{Claim, claims_at};
use crate::input::lexer;
use crate::input::note::Note;
use crate::input::tokens::{Kind, Text, Token, Tokens, lines};
use crate::input::vocabulary::Sense;

/// The first line with which a user says that a text is a printed game.
pub const DECLARATION: &str = "Printed game";

/// A printed game of at least two positions.
#[derive(Debug, Default)]
pub struct Game {
    /// In printed order, zeros kept.
    pub start: Vec<u64>,
    pub positions: usize,
    /// From the start to the last position, with any that are left out.
    pub turns: u64,
    /// The first thing that keeps the game from being right.
    pub fault: Option<Fault>,
    /// How many rows show a position again, or halfway through its turn.
    pub restated: usize,
    /// The first line whose numbers are no part of the game.
    pub ignored: Option<Note>,
    /// The labelled answers under the game.
    pub claims: Vec<Claim>,
    /// A number by itself under the game, which could be an answer or a wrong position.
    pub last_number: Option<(Range<usize>, i64)>,
    pub likelihood: Likelihood,
}

/// How sure it is that a text is meant as a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Likelihood {
    /// Its rows are single numbers, as in a column.
    #[default]
    Unlikely,
    Possible,
    /// Nobody would mean anything else by it.
    Plain,
}

#[derive(Debug)]
pub enum Fault {
    Wrong(Mistake),
    /// Why the game can be called neither right nor wrong.
    Unclear(Error),
}

/// A position that does not follow from the one before it.
#[derive(Debug)]
pub struct Mistake {
    /// Counts the start as 0.
    pub turn: u64,
    pub span: Range<usize>,
    pub before: Vec<i64>,
    /// Sorted.
    pub theirs: Vec<i64>,
    /// The piles that have been empty so far, which the program may still hold.
    pub emptied: i64,
}

impl Game {
    pub fn read(source: &str) -> Result<Self> {
        line_up(Text { source, tokens: &lexer::tokens(source)? })
    }

    /// The same, unless the text begins like a column, which may be a long one.
    pub fn read_if_likely(source: &str) -> Option<Self> {
        let text = Text { source, tokens: &lexer::tokens(source).ok()? };
        let part = beginning(text);
        let game = line_up(part).ok().filter(|game| game.likelihood != Likelihood::Unlikely)?;
        if part.tokens.len() == text.tokens.len() { Some(game) } else { line_up(text).ok() }
    }
}

/// Enough of a text to show whether it is a game, and where that starts.
pub(crate) fn beginning(text: Text) -> Text {
    const LINES: usize = 2_000;
    lines(text.tokens).nth(LINES).map_or(text, |end| Text { tokens: text.before(end), ..text })
}

pub(crate) fn line_up(text: Text) -> Result<Game> {
    let rows = rows::rows(text);
    let mut walks: Vec<_> = Group::likeliest(text, &rows)
        .into_iter()
        .map(|group| (group, Walk::through(&rows, group)))
        .collect();
    // Only a right turn can show that a number is a count or a total, and no pile.
    walks.retain(|(group, walk)| {
        group.tallies == [false; 2] || walk.as_ref().is_ok_and(|walk| walk.right_changes > 0)
    });
    let earliest = walks.iter().flat_map(|(_, walk)| walk).map(|walk| walk.starts_at).min();
    let merit = |(group, walk): &(Group, Result<Walk>)| match walk {
        Ok(walk) => Merit::of(walk, Some(walk.starts_at) == earliest),
        Err(_) => Merit { numbering: group.numbering, positions: 2, ..Merit::default() },
    };
    let best = walks.into_iter().max_by_key(merit).map(|(_, walk)| walk).transpose()?;
    let Some(mut walk) = best.filter(|walk| walk.game.positions > 1 || walk.game.fault.is_some())
    else {
        let message = "A printed game needs at least two positions, such as one on each line.";
        return Err(Error::new(Code::Empty, message));
    };
    let group = walk.group;
    let is_list =
        |row: &Row| !row.is_lone && (!group.opens_with_number || group.tokens(row).len() > 1);
    let has_lists = rows.iter().any(|row| group.has(row) && is_list(row));
    if let (Some(Fault::Wrong(mistake)), false) = (&walk.game.fault, has_lists) {
        let message = "Each row has one number, which may be a pile and not a position. \
            Print all the piles of a turn as one list.";
        let error = Error::new(Code::Malformed, message).at(mistake.span.clone());
        walk.game.fault = Some(Fault::Unclear(error));
    }
    walk.game.likelihood = likelihood(&rows, &walk, has_lists);
    Ok(with_leftovers(text, walk))
}

/// How well a group explains the text. Each field counts only if those above it are equal.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "they are ranks, and not states")]
struct Merit {
    /// It plays without a fault from the earliest start that any group has.
    is_whole: bool,
    right_changes: usize,
    numbering: Numbering,
    has_changes: bool,
    has_verdict: bool,
    positions: usize,
    starts_first: bool,
}

impl Merit {
    fn of(walk: &Walk, starts_first: bool) -> Self {
        let Walk { game, right_changes, .. } = walk;
        Self {
            is_whole: starts_first && game.fault.is_none() && *right_changes > 0,
            right_changes: *right_changes,
            numbering: walk.group.numbering,
            has_changes: walk.changes > 0,
            has_verdict: !matches!(game.fault, Some(Fault::Unclear(_))),
            positions: game.positions,
            starts_first,
        }
    }
}

/// Rows are plainly a game if they are labelled as turns, are joined by arrows, or open with three
/// that follow by the rule. Numbers from 0 pass for labels if the first turn is at least attempted.
fn likelihood(
    rows: &[Row],
    &Walk { group, ref game, right_from_start, .. }: &Walk,
    has_lists: bool,
) -> Likelihood {
    let own = || rows.iter().filter(|row| group.has(row));
    let (is_attempted, is_start_in_doubt) = match &game.fault {
        _ if right_from_start > 0 => (true, false),
        Some(Fault::Wrong(mistake)) => (rule::resembles(&mistake.before, &mistake.theirs), false),
        Some(Fault::Unclear(error)) => (false, error.code() == Code::Ambiguous),
        None => (false, false),
    };
    let first_number = own().next().filter(|_| !group.opens_with_number).and_then(|row| row.number);
    let is_from_zero = first_number == Some(u64::from(game.positions > own().count()));
    let is_labelled = group.numbering == Numbering::Turns;
    let has_arrows = own().any(|row| row.lead == Lead::Arrow);
    let is_plain = if has_lists {
        is_labelled || has_arrows || right_from_start >= 2 || is_from_zero && is_attempted
    } else {
        is_labelled && game.fault.is_none()
    };
    if is_declared(group.text) || is_plain && !is_start_in_doubt {
        Likelihood::Plain
    } else if has_lists {
        Likelihood::Possible
    } else {
        Likelihood::Unlikely
    }
}

/// Accounts for the rows outside the game, and for the answers under it.
fn with_leftovers(
    text: Text,
    Walk { mut game, mut strays, current, current_tokens, .. }: Walk,
) -> Game {
    let below = text.after(text.line_of(&text.after(current_tokens)[..0]));
    // An answer's number may stand on the line under its label.
    let with_next =
        |line| lines(text.joined(line, below)).take(3).last().map(|last| text.joined(line, last));
    let labels = lines(below).filter(|line| line.says_any(Sense::is_answer)).filter_map(with_next);
    for claim in labels.flat_map(|lines| claims_at(text, lines).0) {
        if game.claims.iter().all(|other| other.about != claim.about) {
            game.claims.push(claim);
        }
    }
    strays.retain(|row| {
        !game.claims.iter().any(|claim| claim.span.contains(&row.tokens.span().start))
    });
    let is_last = |row: &mut &Row| {
        text.line_of(row.tokens).len() == 1 && row.tokens.span().start > current_tokens.span().start
    };
    if let Some(row) = strays.pop_if(is_last) {
        // It may only count the turns, the last piles or the cards.
        let counts = [game.turns, current.len() as u64, rule::cards(&current).unsigned_abs()];
        let number = piles(text, row.tokens).ok().and_then(|piles| piles.first().copied());
        game.last_number = number
            .filter(|number| !counts.contains(&number.unsigned_abs()))
            .map(|number| (row.tokens.span(), number));
    }
    game.ignored = strays.first().and_then(|row| Note::ignored(text, text.line_of(row.tokens)));
    game
}

pub(crate) fn is_declared(text: Text) -> bool {
    let first = lines(text.tokens)
        .next()
        .unwrap_or_default()
        .without_trailing(|token| token.kind == Kind::Colon);
    text.written(first).eq_ignore_ascii_case(DECLARATION)
}

/// Whether the second list has every pile that a turn would leave of the first.
pub(crate) fn looks_played(text: Text, first: &[Token], second: &[Token]) -> bool {
    let [before, after] = [first, second].map(|list| piles(text, list).unwrap_or_default());
    matches!(rule::kept_and_lost(&before, &after), (1.., 0))
}
