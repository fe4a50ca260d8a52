//! Plays many double laps at once.
//!
//! A **body** is a gap or a clump, and a lone spare counts as a clump of one. Every lap turns a
//! body round, so two laps give it back its shape unless it meets another. With m spares waiting,
//! each lap begins with m more piles than the last. Adding the two moves of any of its marks shows
//! that a body which takes the piles from a to b moves in two laps by a **step** of
//!
//! ```text
//! D = a + b + 1 + m
//! ```
//!
//! Every step is 4m longer than the last, so in q double laps the body moves
//!
//! ```text
//! D + (D + 4m) + … + (D + 4m(q − 1)) = qD + 2mq(q − 1)
//! ```
//!
//! The second term is common to all bodies. So if two neighbours take the piles from a to b and
//! from b to c, each double lap brings them a − c turns closer, and a division tells how long the
//! room between them lasts. They cannot touch unseen after an odd lap, since neighbours that are
//! closing in never draw back.

use super::marks::{Kind, Mark, Marks};
use crate::bisect;

impl Marks {
    /// Skips double laps for as long as no bodies meet, no spare joins and no date passes `until`.
    /// That may be none.
    pub(super) fn jump(&mut self, until: u64) {
        let repeats = self.repeats(self.ceiling(until));
        if repeats == 0 {
            return;
        }
        let growth = self.waiting.len() as u64;
        let drift = common_drift(repeats, growth);
        let mut piles = self.piles;
        for body in self.circling.chunk_by_mut(are_clumped) {
            let after = piles.wrapping_add_signed(change(body));
            // This cannot wrap, as no date passes the ceiling. A checked product is slow in wasm.
            let moved = repeats.wrapping_mul(step(piles, after, growth)) + drift;
            for mark in body {
                mark.due += moved;
            }
            piles = after;
        }
        self.piles += 2 * growth * repeats;
        self.effort.marks += self.circling.len() as u64;
        self.effort.jumps += 1;
        self.idle(until);
    }

    /// How many double laps leave every body clear of the next, and no date past `ceiling`.
    fn repeats(&self, ceiling: u64) -> u64 {
        let Some(last) = self.circling.chunk_by(are_clumped).next_back() else { return 0 };
        let growth = self.waiting.len() as u64;
        let after = self.piles + growth;
        let step = step(after.wrapping_add_signed(-change(last)), after, growth);
        let room = ceiling.saturating_sub(last[last.len() - 1].due);
        let most = self.repeats_before_contact(room / step);
        let overshoots =
            |repeats: u64| (repeats * step).saturating_add(common_drift(repeats, growth)) > room;
        bisect::first(1, most + 1, overshoots) - 1
    }

    /// How many double laps, up to `most`, leave every body clear of the next.
    fn repeats_before_contact(&self, mut most: u64) -> u64 {
        let mut bodies = self.circling.chunk_by(are_clumped);
        let Some(first) = bodies.next() else { return most };
        let mut earlier = first;
        for later in bodies {
            if most == 0 {
                return 0;
            }
            most = most.min(repeats_apart(earlier, later, later[0].due));
            earlier = later;
        }
        // After the last body comes the first again, turned round so that its last mark leads.
        let last = first.len() - 1;
        let next_lap = first[last].due + first[last].kind.wait(self.piles - last as u64);
        most.min(repeats_apart(earlier, first, next_lap))
    }
}

/// Whether two neighbours belong to one clump.
fn are_clumped(earlier: &Mark, later: &Mark) -> bool {
    later.due <= earlier.due + 1 && earlier.kind == Kind::Spare && later.kind == Kind::Spare
}

/// What a body does to the number of piles.
fn change(body: &[Mark]) -> i64 {
    body[0].kind.sign() * (body.len() as u64).cast_signed()
}

/// D, for a body that takes the piles from `before` to `after`.
fn step(before: u64, after: u64, growth: u64) -> u64 {
    before + after + 1 + growth
}

/// 2mq(q − 1), the part of a jump that all bodies share.
fn common_drift(repeats: u64, growth: u64) -> u64 {
    (2 * growth).saturating_mul(repeats).saturating_mul(repeats - 1)
}

/// How many double laps leave `earlier` wholly before `later`, which now begins on turn `begins`.
fn repeats_apart(earlier: &[Mark], later: &[Mark], begins: u64) -> u64 {
    let Some(room) = begins.checked_sub(earlier[earlier.len() - 1].due + 1) else { return 0 };
    match -(change(earlier) + change(later)) {
        ..=0 => u64::MAX,
        closing => room / closing.unsigned_abs(),
    }
}
