//! One lap: each circling mark comes due once and gets its next date.
//!
//! Marks keep their order, except in a **clump**: a row of spares, each due at most one turn after
//! the one before. Each also moves one turn less far, so the clump comes out back to front.
//!
//! ```text
//! due on        10   11   11   11      four spares, with 100 piles
//! next due on  110  110  109  108
//! ```

use super::marks::{Mark, Marks};

impl Marks {
    /// Plays the circling marks in order, but none due after `until`.
    ///
    /// A lap also ends early when a mark it has played is due again. That happens when it began in
    /// the middle of a clump. The marks left over then open the next lap, so the seam between laps
    /// moves until it finds open ground.
    pub(super) fn lap(&mut self, until: u64) {
        let mut piles = self.piles;
        let mut end = until + 1;
        let mut played = 0;
        for mark in &mut self.circling {
            if mark.due >= end {
                break;
            }
            mark.due += mark.kind.wait(piles);
            piles = piles.wrapping_add_signed(mark.kind.sign());
            end = end.min(mark.due);
            played += 1;
        }
        self.piles = piles;
        self.effort.marks += self.circling.len() as u64;

        if played > 0 {
            turn_clumps_round(&mut self.circling[..played]);
            self.tidy();
        }
        self.idle(until);
    }
}

/// Reverses each run of dates that do not rise. That leaves the sort with only the marks that have
/// just met, where many short runs would make it start from scratch.
fn turn_clumps_round(mut marks: &mut [Mark]) {
    let rises = |pair: &[Mark]| pair[0].due < pair[1].due;
    while let Some(start) = marks.windows(2).position(|pair| !rises(pair)) {
        marks = &mut marks[start..];
        let length = marks.windows(2).position(rises).map_or(marks.len(), |last| last + 1);
        marks[..length].reverse();
        marks = &mut marks[length..];
    }
}
