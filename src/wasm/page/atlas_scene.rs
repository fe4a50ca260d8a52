//! The map as the page draws it. Whatever can be numerous crosses as a typed array.

use js_sys::Float32Array;
use serde::Serialize;
use tsify::Tsify;

use crate::atlas::layout::Point;
use crate::atlas::map::{Basin, Map};
use crate::atlas::outline::Outline;
use crate::atlas::scene::View;
use crate::wasm::reply::number;

/// The pixels to a node from which nodes are drawn as dots, and from which they show their piles.
const DOTS_FROM: f32 = 3.0;
const PILES_FROM: f32 = 13.0;

#[derive(Serialize, Tsify)]
#[tsify(type = "Float32Array")]
struct Floats(#[serde(with = "serde_wasm_bindgen::preserve")] Float32Array);

impl FromIterator<f32> for Floats {
    fn from_iter<T: IntoIterator<Item = f32>>(floats: T) -> Self {
        Self(floats.into_iter().collect::<Vec<f32>>().as_slice().into())
    }
}

/// Internal to the page: a node close enough to show its piles.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Figure {
    at: [f32; 2],
    next: [f32; 2],
    sizes: Vec<u32>,
    on_loop: bool,
    garden: bool,
}

/// Internal to the page: a loop, and where its basin's caption goes.
#[derive(Serialize, Tsify)]
struct Ring {
    points: Vec<[f32; 2]>,
    basin: u32,
    foot: [f32; 2],
    width: f32,
}

/// Internal to the page: what one window shows, in its pixels.
#[derive(Serialize, Tsify)]
pub struct Scene {
    /// The ends of the lines, by band of distance and then by weight.
    strands: Vec<Vec<Floats>>,
    rings: Vec<Ring>,
    /// From middling zoom, the x and y of each Garden of Eden, and of each other node.
    gardens: Floats,
    dots: Floats,
    /// From close up, these instead.
    figures: Vec<Figure>,
}

impl Scene {
    pub fn new(map: &Map, view: View) -> Self {
        let at = |index: usize| view.project(map.nodes[index].at);
        let visible: Vec<usize> =
            if view.scale >= DOTS_FROM { map.visible(view).collect() } else { Vec::new() };
        let (dots, figures) =
            visible.split_at(if view.scale >= PILES_FROM { 0 } else { visible.len() });
        let points = |garden: bool| {
            dots.iter()
                .filter(|&&index| map.is_garden(index) == garden)
                .flat_map(|&index| at(index))
                .collect()
        };
        let figure = |&index: &usize| Figure {
            at: at(index),
            next: at(map.nodes[index].next as usize),
            sizes: map.nodes[index].outline.sizes().collect(),
            on_loop: map.locate(index).1 == 0,
            garden: map.is_garden(index),
        };
        let ring = |basin: &Basin| Ring {
            points: basin.levels[0].clone().map(at).collect(),
            basin: number(basin.nodes().len()),
            foot: view.project(basin.foot),
            width: basin.width * view.scale,
        };
        let strands = map.strands(view).map(|band| band.map(Floats::from_iter).into());
        Self {
            strands: strands.into(),
            rings: map.basins.iter().map(ring).collect(),
            gardens: points(true),
            dots: points(false),
            figures: figures.iter().map(figure).collect(),
        }
    }
}

/// Internal to the page: one position and its neighbours.
#[derive(Serialize, Tsify)]
pub struct Place {
    sizes: Vec<u32>,
    tail: u32,
    #[serde(rename = "loop")]
    loop_length: u32,
    /// The map's points from here to the loop and once round it.
    #[tsify(type = "[number, number][]")]
    path: Vec<Point>,
    successor: Vec<u32>,
    predecessors: Vec<Vec<u32>>,
}

impl Place {
    pub fn new(map: &Map, index: usize) -> Self {
        let (node, (basin, tail)) = (map.nodes[index], map.locate(index));
        let sizes = |outline: Outline| outline.sizes().collect();
        Self {
            sizes: sizes(node.outline),
            tail: number(tail),
            loop_length: number(basin.levels[0].len()),
            path: map.game(index).map(|node| node.at).collect(),
            successor: sizes(map.nodes[node.next as usize].outline),
            predecessors: node.outline.predecessors().map(sizes).collect(),
        }
    }
}
