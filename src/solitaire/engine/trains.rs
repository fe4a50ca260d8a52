//! Plays a long row of alternating marks as if it were one mark.
//!
//! A gap takes the piles from c to c + 1 and is next due c + 1 turns later. A spare right after it
//! takes them back to c, and is also next due c + 1 turns later. So all the marks of a train move
//! equally far, and only its first date needs to be stored.
//!
//! The trains stand in a queue by that date. The first is played up to where the next begins, and
//! whatever is cut off becomes a train of its own. That is how marks come loose to cancel. Marks
//! are still played in the order of their dates, so nothing is assumed about how trains behave.

use std::collections::VecDeque;

use super::marks::{Mark, Marks};

/// Shorter trains than this, on average, save less than their queue costs.
const LEAST_LENGTH: u64 = 8;

/// One or more marks, with gaps and spares alternating.
#[derive(Clone, Copy)]
struct Train<'a> {
    /// With the dates they had when the train was formed.
    marks: &'a [Mark],
    /// How many turns later they are all due now.
    moved: u64,
}

impl Train<'_> {
    fn first(self) -> Mark {
        Mark { due: self.marks[0].due + self.moved, ..self.marks[0] }
    }

    /// Keeps the first `length` marks and returns the rest.
    fn cut(&mut self, length: usize) -> Self {
        let (kept, rest) = self.marks.split_at(length);
        self.marks = kept;
        Self { marks: rest, ..*self }
    }

    /// Takes its place by its first mark, unless it has none left.
    fn join(self, queue: &mut VecDeque<Self>) {
        if !self.marks.is_empty() {
            queue.insert(queue.partition_point(|other| other.first() <= self.first()), self);
        }
    }
}

impl Marks {
    /// If the trains are long, plays as many of them as a lap has marks, but none after `until`.
    ///
    /// Stopping then costs little, and lets the pieces join up again and a jump be tried.
    pub(super) fn run_trains(&mut self, until: u64) {
        // A run lasts as many laps as a train has marks, and a typical jump as many as there are
        // turns between marks. The run must be the longer, since it can spoil the jump after it by
        // stopping in a clump.
        let marks = self.circling.len() as u64;
        let most_trains = marks / LEAST_LENGTH.max(self.piles / marks.max(1));
        let alternate = |a: &Mark, b: &Mark| a.kind != b.kind;
        if (0..).zip(self.circling.chunk_by(alternate)).any(|(index, _)| index == most_trains) {
            return;
        }
        let formed = std::mem::take(&mut self.circling);
        let mut queue: VecDeque<Train> =
            formed.chunk_by(alternate).map(|marks| Train { marks, moved: 0 }).collect();

        let mut last_turn = self.ceiling(until);
        let enough = self.effort.trains + marks;
        while let Some(train) = queue.pop_front() {
            if train.first().due > last_turn {
                queue.push_front(train);
                break;
            }
            self.effort.trains += 1;
            if self.effort.trains == enough {
                last_turn = train.first().due;
            }
            self.play_or_cancel(train, &mut queue, last_turn);
        }

        self.circling.reserve_exact(formed.len());
        for Train { marks, moved } in queue {
            self.circling.extend(marks.iter().map(|&mark| Mark { due: mark.due + moved, ..mark }));
        }
        self.effort.marks += marks;
        self.tidy();
        self.idle(until);
    }

    /// Deals with the earliest train, which has left the queue, and puts its pieces back.
    fn play_or_cancel<'a>(
        &mut self,
        mut train: Train<'a>,
        queue: &mut VecDeque<Train<'a>>,
        last_turn: u64,
    ) {
        let Mark { due, kind } = train.first();
        let next = queue.front().map(|next| next.first());
        if next.is_some_and(|next| next.cancels(train.first())) {
            let mut other = queue.pop_front().expect("there is a next train");
            other.cut(1).join(queue);
            train.cut(1).join(queue);
            return;
        }

        // Its own first mark comes round again after `step` turns, and may be the next in line.
        let step = kind.wait(self.piles);
        let end = next.map_or(u64::MAX, |next| next.due).min(due + step).min(last_turn + 1);
        let length = train.marks.partition_point(|mark| mark.due + train.moved < end).max(1);
        train.cut(length).join(queue);
        train.moved += step;
        train.join(queue);
        if length % 2 == 1 {
            self.piles = self.piles.wrapping_add_signed(kind.sign());
        }
    }
}
