//! A map in Graphviz's DOT language.

use std::ops::Range;

use super::map::Map;

/// The graph of some of a map's nodes, each with the arrow to its successor. Loops are bold, and
/// Gardens of Eden are boxes.
pub fn dot(map: &Map, indices: Range<usize>) -> String {
    let name = |index: usize| {
        let sizes: Vec<String> =
            map.nodes[index].outline.sizes().map(|size| size.to_string()).collect();
        format!("\"{}\"", sizes.join(" "))
    };
    let statements = indices.map(|index| {
        let (from, to) = (name(index), name(map.nodes[index].next as usize));
        match map.locate(index) {
            (_, 0) => format!("  {from} [style=bold]; {from} -> {to} [style=bold];\n"),
            _ if map.is_garden(index) => format!("  {from} [shape=box]; {from} -> {to};\n"),
            _ => format!("  {from} -> {to};\n"),
        }
    });
    format!("digraph solitaire {{\n{}}}\n", statements.collect::<String>())
}
