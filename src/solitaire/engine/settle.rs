//! Recognises the loop, and measures it, from the marks alone.
//!
//! On a loop every diagonal inside the rim, k, is full and every one outside is empty. The rim's
//! cards go round its k places like beads on a necklace. There are k piles while a bead is at the
//! bottom and k − 1 while a hole is, so the marks are the places where beads and holes change:
//!
//! ```text
//! rim      ○ ○ ● ● ● ○ ● ○      k reaches 1.4 billion,
//! marks        G     S G S      but the marks stay few
//! ```

use super::marks::Marks;
use crate::bisect;
use crate::solitaire::deck::Deck;

impl Marks {
    /// Whether this position will come back.
    pub fn is_on_loop(&self, deck: Deck) -> bool {
        let fits = |piles: u64| piles == deck.rim || piles + 1 == deck.rim;
        let mut piles = self.piles;
        fits(piles)
            && self.all().next_back().is_none_or(|last| last.due - self.turn <= deck.rim)
            && self.all().all(|mark| {
                piles = piles.wrapping_add_signed(mark.kind.sign());
                fits(piles)
            })
    }

    /// Plays on to the first turn on the loop, given a turn `by` which the game is there.
    pub fn advance_to_loop(&mut self, deck: Deck, by: u64) {
        let entry = bisect::first(self.turn, by, |turn| {
            let mut probe = self.clone();
            probe.advance_to(turn);
            let on_loop = probe.is_on_loop(deck);
            if !on_loop {
                *self = probe;
            }
            on_loop
        });
        self.advance_to(entry);
    }

    /// The length of the loop this position is on: the least rotation that restores the necklace.
    pub fn loop_length(&self, deck: Deck) -> u64 {
        let dates: Vec<u64> = self.all().map(|mark| mark.due).collect();
        let count = dates.len();
        if count == 0 {
            return 1;
        }
        // Gaps and spares alternate, so like meets like only when shifted by an even number.
        let mut shifts = (2..count).step_by(2).filter(|&shift| count.is_multiple_of(shift));
        let rotation_for = |shift: usize| {
            let rotation = dates[shift] - dates[0];
            let wrapped = dates[..shift].iter().map(|date| date + deck.rim);
            let shifted = dates[shift..].iter().copied().chain(wrapped);
            shifted.eq(dates.iter().map(|date| date + rotation)).then_some(rotation)
        };
        shifts.find_map(rotation_for).unwrap_or(deck.rim)
    }
}
