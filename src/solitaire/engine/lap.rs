//! One lap: each circling mark comes due once and gets its next date.

use super::marks::{Kind, Mark, Marks};

/// How near the marks came to changing places in a lap.
pub(super) struct Lap {
    /// Entry i is the turns between the new dates of the first i + 1 marks and those of the rest,
    /// or 0 if the two sides met or crossed.
    pub(super) clearances: Vec<u64>,
    /// The turns from this lap's last due date to the next lap's first.
    pub(super) pause: u64,
}

impl Marks {
    /// Plays the circling marks in order, but none due after `until`.
    ///
    /// Returns the lap if it was *clean*: every mark was played, none joined and none cancelled.
    ///
    /// A lap also ends early when a mark it has played is due again. That happens when it began in
    /// the middle of a clump. The marks left over then open the next lap, so the seam between laps
    /// moves until it finds open ground.
    pub(super) fn lap(&mut self, until: u64) -> Option<Lap> {
        let (mut played, mut last_due, mut next_lap) = (0, self.turn, u64::MAX);
        for mark in &mut self.circling {
            if mark.due > until || mark.due >= next_lap {
                break;
            }
            last_due = mark.due;
            match mark.kind {
                Kind::Gap => {
                    self.piles += 1;
                    mark.due += self.piles;
                }
                Kind::Spare => {
                    mark.due += self.piles;
                    self.piles -= 1;
                }
            }
            next_lap = next_lap.min(mark.due);
            played += 1;
        }
        self.effort.marks += self.circling.len() as u64;

        let lap = (played > 0 && played == self.circling.len())
            .then(|| Lap { clearances: clearances(&self.circling), pause: next_lap - last_due });
        let same_marks = played == 0 || self.tidy();
        self.idle(until);
        lap.filter(|_| same_marks)
    }
}

/// See [`Lap::clearances`]. The marks have their new dates but are still in their old order.
fn clearances(marks: &[Mark]) -> Vec<u64> {
    let mut clearances = vec![0; marks.len() - 1];
    let mut earliest_after = u64::MAX;
    for (clearance, mark) in clearances.iter_mut().zip(&marks[1..]).rev() {
        earliest_after = earliest_after.min(mark.due);
        *clearance = earliest_after;
    }
    let mut latest_before = 0;
    for (clearance, mark) in clearances.iter_mut().zip(marks) {
        latest_before = latest_before.max(mark.due);
        *clearance = clearance.saturating_sub(latest_before);
    }
    clearances
}
