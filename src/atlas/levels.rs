//! Counts trees level by level, and remembers those of [blocks](super::block).
//!
//! Read a tree's levels as the coefficients of a polynomial. That of a block on the floor is 1 plus
//! t times the sum over its backward steps, and piles with a barrier between them multiply.

use rustc_hash::FxHashMap;

use super::block::{Division, Piles};
use super::sealed::{Sealed, add_multiple};

/// With more levels than this in store, the next deck starts afresh. That keeps any run of decks
/// within about 200 MB.
const MOST_KEPT: usize = 5_000_000;

/// The size of one tree.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    /// Its positions, the root included.
    pub positions: u32,
    /// Its leaves.
    pub gardens: u32,
}

/// A remembered tree, whose levels are `kept[start..end]`.
#[derive(Clone, Copy)]
struct Known {
    size: Size,
    start: u32,
    end: u32,
}

/// The trees of the blocks met so far. They do not depend on the deck, so one store serves them all.
#[derive(Default)]
pub struct Blocks {
    known: FxHashMap<u64, Known>,
    kept: Vec<u32>,
    /// The levels being counted: the caller's, then those of each unfinished block in turn.
    counts: Vec<u32>,
    sealed: Sealed,
}

impl Blocks {
    /// Makes sure that one more deck will fit in memory.
    pub fn make_room(&mut self) {
        if self.kept.len() > MOST_KEPT {
            self.known.clear();
            self.kept.clear();
        }
    }

    /// Counts one position at a level that is at most one past the last.
    #[inline]
    pub fn count(&mut self, level: usize) {
        match self.counts.get_mut(level) {
            Some(count) => *count += 1,
            None => self.counts.push(1),
        }
    }

    /// How many levels have been reached since they were last taken.
    pub fn depth(&self) -> usize {
        self.counts.len()
    }

    /// Hands over the levels, and starts afresh.
    pub fn take_levels(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.counts)
    }

    /// Counts the tree of some piles, with its root at `level`.
    #[inline]
    pub fn add_tree(&mut self, piles: Piles, level: usize) -> Size {
        match piles.divide() {
            Division::DeadEnd => {
                self.count(level);
                Size { positions: 1, gardens: 1 }
            }
            Division::Open => self.add_open(piles, level),
            Division::Sealed(block) => {
                let tree = self.recall(block, Self::add_sealed);
                let levels = &self.kept[tree.start as usize..tree.end as usize];
                add_multiple(room(&mut self.counts, level, levels.len()), levels, 1);
                tree.size
            }
            Division::Split { lower, upper } => self.add_product(lower, upper, level),
        }
    }

    fn add_open(&mut self, block: Piles, level: usize) -> Size {
        self.count(level);
        let mut size = Size { positions: 1, gardens: 0 };
        for before in block.steps_back() {
            let branch = self.add_tree(before, level + 1);
            size.positions += branch.positions;
            size.gardens += branch.gardens;
        }
        size
    }

    fn add_sealed(&mut self, block: Piles, level: usize) -> Size {
        let (levels, gardens) = self.sealed.tree(block);
        add_multiple(room(&mut self.counts, level, levels.len()), levels, 1);
        Size { positions: levels.iter().sum(), gardens }
    }

    fn add_product(&mut self, lower: Piles, upper: Piles, level: usize) -> Size {
        let lower = match lower.divide() {
            Division::Sealed(block) => self.recall(block, Self::add_sealed),
            _ => self.recall(lower, Self::add_tree),
        };
        let upper = self.recall(upper, Self::add_sealed);
        let [long, short] =
            [lower, upper].map(|tree| &self.kept[tree.start as usize..tree.end as usize]);
        let counts = room(&mut self.counts, level, long.len() + short.len() - 1);
        for (shift, &factor) in short.iter().enumerate() {
            add_multiple(&mut counts[shift..], long, factor);
        }
        // A path in the lower piles can always go on into the upper block, so it can end only there.
        Size {
            positions: lower.size.positions * upper.size.positions,
            gardens: lower.size.positions * upper.size.gardens,
        }
    }

    /// The tree of some piles, which `add` counts if it is not yet known.
    #[inline]
    fn recall(&mut self, piles: Piles, add: fn(&mut Self, Piles, usize) -> Size) -> Known {
        match self.known.get(&piles.key()) {
            Some(&tree) => tree,
            None => self.learn(piles, add),
        }
    }

    fn learn(&mut self, piles: Piles, add: fn(&mut Self, Piles, usize) -> Size) -> Known {
        let root = self.counts.len();
        let size = add(self, piles, root);
        let start = self.kept_length();
        self.kept.extend(self.counts.drain(root..));
        let tree = Known { size, start, end: self.kept_length() };
        self.known.insert(piles.key(), tree);
        tree
    }

    fn kept_length(&self) -> u32 {
        u32::try_from(self.kept.len()).expect("all decks together keep a few million levels")
    }
}

/// The counts from `level` on, of which there will be at least `length`.
#[inline]
fn room(counts: &mut Vec<u32>, level: usize, length: usize) -> &mut [u32] {
    if counts.len() < level + length {
        counts.resize(level + length, 0);
    }
    &mut counts[level..]
}
