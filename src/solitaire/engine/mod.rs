//! Plays any number of turns in a time that depends on the piles, not on the cards or the turns.
//!
//! Four ideas, one to a file, each resting on those before.
//!
//! # 1. Marks: store only how the position differs from a staircase
//!
//! The staircase 1, 2, …, c is left as it is by a turn. Any other position of c piles is that
//! staircase with some sizes missing (**gaps**) and as many piles over (**spares**):
//!
//! ```text
//! size       1    2    3    4    5
//! piles      ▮▮                  ▮       the position 5 1 1
//! staircase  ▮    ▮    ▮                 c = 3
//! marks      S    G    G         S
//! ```
//!
//! A turn takes one from every size. So a mark is stored by the turn on which it will reach size 0,
//! its **due date**, and then turns cost nothing until one comes due. At that point:
//!
//! - a gap means that no pile ran out. There is one pile more, and the taller staircase lacks its
//!   top step: the gap starts again from size c + 1.
//! - a spare means that an extra pile ran out. There is one pile fewer, and the new pile overtops
//!   the lower staircase: the spare starts again from size c.
//!
//! A gap and a spare due together cancel, and nothing makes new marks. N starting piles therefore
//! never need more than 2N. See `marks.rs`.
//!
//! # 2. Laps: the marks go round together
//!
//! Each mark comes back after about c turns, so they come due in rounds, or **laps**. Only the
//! spares of tall starting piles sit out, **waiting** for their first date. See `lap.rs`.
//!
//! # 3. Jumps: laps repeat, so skip them
//!
//! From lap to lap, neighbouring marks drift at a steady rate: two gaps part by one turn, two
//! spares close by one, and a gap and a spare keep their distance. Spares that meet go on swapping
//! places in a clump, which drifts as one and looks the same every second lap.
//!
//! ```text
//! lap 0    G···G·····S····S      one division says how many laps
//! lap 1    G····G·····S···S      pass before two marks meet,
//! lap 2    G·····G·····S··S      and one formula plays them all
//! ```
//!
//! A jump stops just short of the meeting, which is left to real laps. See `jump.rs`.
//!
//! # 4. Trains: crowded marks move in blocks
//!
//! When marks are packed close, some meet in every lap and no jump is possible. But gaps and spares
//! that alternate keep their distances, so such a **train** can be played as one mark. Trains
//! change only at their ends, where they run into each other:
//!
//! ```text
//! lap 0    GSGSGSGS SGSGSGSG      a lap costs two trains,
//! lap 2    GSGSGSGS   SGSGSG      however long they are
//! ```
//!
//! See `trains.rs`.
//!
//! # The cost
//!
//! A game has about N events (a waiting spare joins, spares meet, marks cancel), and each takes a
//! jump and a lap or two, of about N marks: O(N²) time and O(N) memory.
//!
//! Trains do far better when N is near c. Round a lap, half the breaks between trains lie between
//! two gaps, which are t turns apart after t laps. That leaves room for only about 2c/t trains, so
//! once no spare is waiting, the next c laps cost O(c log c) trains in all.
//!
//! `settle.rs` recognises the end.

mod jump;
mod lap;
mod marks;
mod settle;
mod trains;

pub use marks::{Effort, Marks};

impl Marks {
    /// Plays on to `turn`, which must not have passed.
    pub fn advance_to(&mut self, turn: u64) {
        while self.turn < turn {
            self.stride(turn);
        }
    }

    /// Runs any long trains, jumps as far as it can, and plays a lap. It goes no further than
    /// `until`.
    pub fn stride(&mut self, until: u64) {
        self.run_trains(until);
        self.jump(until);
        self.lap(until);
    }
}
