//! The part of a map that one view shows, culled to its edges and thinned to its pixels.

use super::layout::Point;
use super::map::{Map, Node};

/// Lines are coloured in this many bands of distance from the loop.
pub const BANDS: usize = 8;
/// And drawn in this many weights, like streams that swell as they join.
pub const WEIGHTS: usize = 4;
/// A line is left out if both its ends are within this many pixels of the line before.
const THINNING: f32 = 0.4;

/// A window on the map.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The point of the map at the window's top left.
    pub corner: Point,
    /// Pixels to a node's width.
    pub scale: f32,
    /// In pixels.
    pub size: Point,
}

impl View {
    /// Where a point of the map falls, in pixels.
    pub fn project(self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.corner[axis]) * self.scale)
    }

    /// Whether any of the box between two projected points is within a node's width of the window.
    fn meets(self, a: Point, b: Point) -> bool {
        let across = |axis: usize| {
            a[axis].max(b[axis]) >= -self.scale
                && a[axis].min(b[axis]) <= self.size[axis] + self.scale
        };
        across(0) && across(1)
    }
}

/// The ends of the lines of each band and weight, four numbers to a line.
pub type Strands = [[Vec<f32>; WEIGHTS]; BANDS];

impl Map {
    /// The lines in view from positions off the loops to their successors.
    pub fn strands(&self, view: View) -> Strands {
        let mut strands = Strands::default();
        let depth = self.basins.iter().map(|basin| basin.levels.len()).max().unwrap_or(1);
        // Each weight carries five times the Gardens of Eden of the one below, up to a twentieth.
        let heaviest = (self.basins[0].nodes().len() / 40).max(25);
        let weight_of = |node: &Node| {
            let lighter = (heaviest / node.gardens as usize).checked_ilog(5).unwrap_or(0);
            (WEIGHTS - 1).saturating_sub(lighter as usize)
        };
        for basin in &self.basins {
            for (distance, level) in basin.levels.iter().enumerate().skip(1) {
                let mut last = [f32::INFINITY; 4];
                for node in &self.nodes[level.clone()] {
                    let (from, to) =
                        (view.project(node.at), view.project(self.nodes[node.next as usize].at));
                    let ends = [from[0], from[1], to[0], to[1]];
                    if !view.meets(from, to) {
                        continue;
                    }
                    let weight = weight_of(node);
                    if weight > 0 || ends.iter().zip(last).any(|(a, b)| (a - b).abs() > THINNING) {
                        strands[distance * BANDS / depth][weight].extend(ends);
                        last = ends;
                    }
                }
            }
        }
        strands
    }

    /// The indices of the nodes in view.
    pub fn visible(&self, view: View) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(move |&index| {
            let at = view.project(self.nodes[index].at);
            view.meets(at, at)
        })
    }
}
