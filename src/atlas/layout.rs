//! Places one basin: its loop on a ring, and each further level on a wider ring.
//!
//! Every node gets a wedge of its successor's, in proportion to the Gardens of Eden behind it, and
//! wants to sit in the middle of that wedge. Each ring then spreads its nodes just enough to keep
//! them apart. The rings are spaced so that the most crowded one has room for this.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use super::map::Node;

/// An x and a y, in node widths.
pub type Point = [f32; 2];

/// The least distance between neighbours on a ring, and between rings, which leaves an arrow room.
const BESIDE: f32 = 1.2;
const APART: f32 = 1.55;
/// The share of the most crowded ring that its nodes may fill.
const FILL: f32 = 0.85;
/// A loop of one is no ring, and a small tree reads best as a fan that points at it.
const LARGEST_FAN: usize = 200;

/// The rings that a basin's levels lie on.
struct Rings {
    inner: f32,
    gap: f32,
    /// The angle that each ring spans: a full turn, or less for a fan.
    span: f32,
    /// The angle of the middle of that span.
    heading: f32,
}

impl Rings {
    fn new(levels: &[Range<usize>], aspect: f32) -> Self {
        let depth = levels.len() as f32 - 1.0;
        let arcs = || levels.iter().map(|level| level.len() as f32 * BESIDE / FILL);
        let is_small = levels[levels.len() - 1].end - levels[0].start <= LARGEST_FAN;
        if levels[0].len() == 1 && is_small {
            let inner = 4.0 * APART * (depth + 1.0);
            let span = arcs().fold(0.0, f32::max) / inner;
            return Self {
                inner,
                gap: APART,
                span,
                heading: if aspect < 1.0 { FRAC_PI_2 } else { 0.0 },
            };
        }
        // A large basin's loop is drawn wide enough to be seen from afar.
        let hole = if levels[0].len() == 1 { 0.0 } else { depth * 0.1 };
        let radii =
            arcs().zip(0_u16..).skip(1).map(|(arc, level)| arc / TAU / (hole + f32::from(level)));
        let gap = radii.fold(APART, f32::max);
        let length = levels[0].len() as f32;
        let ring = if length > 1.0 { APART * 0.6 / (TAU / 2.0 / length).sin() } else { 0.0 };
        Self { inner: ring.max(hole * gap), gap, span: TAU, heading: 0.0 }
    }
}

/// Sets `at` for the nodes of `levels`, round the point 0, 0.
pub(super) fn place_basin(nodes: &mut [Node], levels: &[Range<usize>], aspect: f32) {
    let rings = Rings::new(levels, aspect);
    // The loop's nodes are evenly spaced whatever hangs from them. Further out, the trees ease
    // from even shares of the ring to fair ones.
    let easing = (levels.len() as f32 / 4.0).max(2.0);
    let mut wedges = ring_wedges(&nodes[levels[0].clone()]);
    for (level, distance) in levels.iter().zip(0_u16..) {
        if distance > 0 {
            let inner = &levels[usize::from(distance) - 1];
            wedges = divide(&wedges, &nodes[inner.clone()], inner.start, &nodes[level.clone()]);
        }
        let radius = rings.inner + rings.gap * f32::from(distance);
        let fairness = (f32::from(distance) / easing).min(1.0);
        let middle =
            |[even, fair]: &[Wedge; 2]| even.middle() + (fair.middle() - even.middle()) * fairness;
        let mut shares: Vec<f32> = wedges.iter().map(middle).collect();
        if distance > 0 {
            spread(&mut shares, BESIDE / (rings.span * radius));
        }
        for (node, share) in nodes[level.clone()].iter_mut().zip(shares) {
            let (sin, cos) = (rings.heading + (share - 0.5) * rings.span).sin_cos();
            node.at = [radius * cos, radius * sin];
        }
    }
}

/// Part of a ring, as shares of its span.
#[derive(Clone, Copy)]
struct Wedge {
    start: f32,
    width: f32,
}

impl Wedge {
    fn middle(self) -> f32 {
        self.start + self.width / 2.0
    }
}

/// The even and the fair wedge of each node on a loop.
fn ring_wedges(ring: &[Node]) -> Vec<[Wedge; 2]> {
    let weight = |node: &Node| node.gardens.max(1) as f32;
    let (total, even) = (ring.iter().map(weight).sum::<f32>(), 1.0 / ring.len() as f32);
    let mut start = 0.0;
    let wedges = |(index, node)| {
        let fair = Wedge { start, width: weight(node) / total };
        start += fair.width;
        [Wedge { start: index as f32 * even, width: even }, fair]
    };
    let mut wedges: Vec<[Wedge; 2]> = ring.iter().enumerate().map(wedges).collect();
    // Turn the fair wedges to lie as near the even ones as they can, so that trees twist little.
    let twist: f32 =
        wedges.iter().map(|[even, fair]| (even.middle() - fair.middle()) * fair.width).sum();
    for [_, fair] in &mut wedges {
        fair.start += twist;
    }
    wedges
}

/// Shares out the `wedges` of the `inner` nodes, which start at index `first`, among the `outer`.
fn divide(wedges: &[[Wedge; 2]], inner: &[Node], first: usize, outer: &[Node]) -> Vec<[Wedge; 2]> {
    let mut divided = Vec::with_capacity(outer.len());
    for siblings in outer.chunk_by(|a, b| a.next == b.next) {
        let parent = siblings[0].next as usize - first;
        let mut taken = 0.0;
        for node in siblings {
            let share = node.gardens as f32 / inner[parent].gardens as f32;
            let part = |whole: Wedge| Wedge {
                start: whole.start + whole.width * taken,
                width: whole.width * share,
            };
            divided.push(wedges[parent].map(part));
            taken += share;
        }
    }
    divided
}

/// Moves ascending `shares` as little as it can to leave `least` between neighbours, the last and
/// the first included. Crowded neighbours pool into blocks, each centred on its members' wishes.
fn spread(shares: &mut [f32], least: f32) {
    // Less its place in the queue, each share must simply be no smaller than the one before.
    let mut blocks: Vec<(f32, usize)> = Vec::new();
    for (index, share) in shares.iter().enumerate() {
        let (mut mean, mut count) = (share - least * index as f32, 1);
        while let Some((other, more)) = blocks.pop_if(|(other, _)| *other > mean) {
            mean += (other - mean) * more as f32 / (count + more) as f32;
            count += more;
        }
        blocks.push((mean, count));
    }
    let slack = (1.0 - least * shares.len() as f32).max(0.0);
    let lowest = (blocks[0].0 + blocks[blocks.len() - 1].0 - slack) / 2.0;
    let means = blocks.into_iter().flat_map(|(mean, count)| std::iter::repeat_n(mean, count));
    for (index, (share, mean)) in shares.iter_mut().zip(means).enumerate() {
        *share = mean.clamp(lowest, lowest + slack) + least * index as f32;
    }
}
