//! Counts a deck's positions while visiting very few of them.
//!
//! The count goes backwards from each loop, as the [plain walk](super::walk) does, but stops at any
//! position with a [barrier](super::block) and adds in its whole tree from remembered blocks.

use std::cmp::Reverse;

use num_traits::ToPrimitive;

use super::block::{Division, Piles};
use super::formulas::Partitions;
use super::levels::Blocks;
use super::loops::{Necklace, necklaces};
use super::outline::Outline;
use super::walk::Walk;
use crate::error::Result;
use crate::limits;
use crate::solitaire::deck::Deck;

/// Progress is reported once in this many trees: every millisecond or so.
const REPORT_EVERY: u32 = 1 << 10;

/// What all the positions of a deck do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The ways to divide the cards into piles.
    pub positions: u32,
    /// The positions that no turn leads to: the Gardens of Eden.
    pub gardens: u32,
    /// The most turns that any position takes to reach its loop.
    pub longest_tail: u32,
    /// How many positions lie 0, 1, 2, … turns from their loop.
    pub distances: Vec<u32>,
    /// Each loop, from the largest basin to the smallest.
    pub loops: Vec<Loop>,
}

/// One loop of a [`Census`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loop {
    /// The positions on it.
    pub length: u32,
    /// The positions that end in it, its own included.
    pub basin: u32,
    /// How many of those lie 0, 1, 2, … turns from it.
    pub distances: Vec<u32>,
    /// One position on it: from the largest pile down, `1` where the pile has a card more than the
    /// staircase k − 1, …, 1, 0 has, and `0` where it has not. The others are its rotations.
    pub necklace: String,
}

/// A census, and what the page needs beside it.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The counts.
    pub census: Census,
    /// The necklace of each of the census's loops.
    pub necklaces: Vec<Necklace>,
    deepest: Deepest,
}

/// The root of the tree that reaches farthest from its loop.
#[derive(Clone, Copy, Debug)]
struct Deepest {
    root: Outline,
    levels: usize,
}

impl Survey {
    /// Counts a deck, telling `progress` the share of its positions counted so far.
    pub fn new(cards: u64, blocks: &mut Blocks, mut progress: impl FnMut(f64)) -> Result<Self> {
        limits::CENSUS.check(cards, || format!("cards = {cards}"))?;
        let expected = Partitions::up_to(cards).positions(cards).to_f64().unwrap_or(f64::NAN);
        blocks.make_room();
        let mut counter = Counter {
            blocks,
            positions: 0,
            gardens: 0,
            trees: 0,
            deepest: Deepest { root: Outline::of([]), levels: 0 },
            report: &mut |counted| progress(f64::from(counted) / expected),
        };

        let mut basins: Vec<(Loop, Necklace)> =
            necklaces(Deck::new(cards)).map(|one| (counter.basin(&one), one)).collect();
        basins.sort_by_key(|(one, _)| Reverse(one.basin));
        let (loops, necklaces): (Vec<Loop>, _) = basins.into_iter().unzip();

        let Counter { positions, gardens, deepest, .. } = counter;
        let at_level = |level| loops.iter().filter_map(|one| one.distances.get(level)).sum::<u32>();
        let distances: Vec<u32> = (0..deepest.levels).map(at_level).collect();
        let longest_tail = u32::try_from(distances.len() - 1).expect("tails are short");
        let census = Census { positions, gardens, longest_tail, distances, loops };
        Ok(Self { census, necklaces, deepest })
    }

    /// A start with the longest tail, from a plain walk of the one tree that holds it.
    pub fn farthest(&self) -> Outline {
        if self.census.longest_tail == 0 {
            return self.necklaces[0].positions[0];
        }
        Walk::of_tree(self.deepest.root).farthest
    }
}

struct Counter<'a> {
    blocks: &'a mut Blocks,
    positions: u32,
    gardens: u32,
    trees: u32,
    deepest: Deepest,
    report: &'a mut dyn FnMut(u32),
}

impl Counter<'_> {
    fn basin(&mut self, necklace: &Necklace) -> Loop {
        let before = self.positions;
        for (index, &position) in necklace.positions.iter().enumerate() {
            self.count(position, 0);
            necklace.entrances(index).for_each(|entrance| self.visit(Piles::of(entrance), 1));
        }
        let distances = self.blocks.take_levels();
        Loop {
            length: distances[0],
            basin: self.positions - before,
            distances,
            necklace: necklace.beads.iter().map(|&bead| if bead { '1' } else { '0' }).collect(),
        }
    }

    fn visit(&mut self, position: Piles, distance: usize) {
        if matches!(position.divide(), Division::Open) {
            self.count(position.outline(), distance);
            position.steps_back().for_each(|before| self.visit(before, distance + 1));
            return;
        }
        let tree = self.blocks.add_tree(position, distance);
        self.positions += tree.positions;
        self.gardens += tree.gardens;
        self.note_depth(position.outline());
        self.trees += 1;
        if self.trees.is_multiple_of(REPORT_EVERY) {
            (self.report)(self.positions);
        }
    }

    fn count(&mut self, position: Outline, distance: usize) {
        self.blocks.count(distance);
        self.positions += 1;
        self.note_depth(position);
    }

    fn note_depth(&mut self, root: Outline) {
        if self.blocks.depth() > self.deepest.levels {
            self.deepest = Deepest { root, levels: self.blocks.depth() };
        }
    }
}
