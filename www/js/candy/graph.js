// The game graph in columns, by the most moves left. Every move lowers that, so arrows run right.

import { arrowhead, path, rect, text, textWidth } from "../drawing/shapes.js";
/** @import { GraphNode, Step } from "../../pkg/piles_and_bowls.js" */
/** @import { Picture, Point, Shape } from "../drawing/shapes.js" */

const NODE_HEIGHT = 22;
const ROW = 42;
const GAP = 24;
const LABEL_SIZE = 13;
/** Longer rows of bowls are labelled by their non-empty bowls alone. */
const MOST_WRITTEN_BOWLS = 8;

/** @param {GraphNode} node */
const colour = ({ wins }) => (wins ? "win" : "lose");

/**
 * @param {GraphNode[]} graph With the start first.
 * @param {Step[]} played
 * @returns {Picture}
 */
export function graphPicture(graph, played) {
  const labels = labelsOf(graph);
  const wide = Math.max(...labels.map((label) => textWidth(label, LABEL_SIZE))) + 10;
  const rows = rowsOf(graph);
  const height = (2 * Math.max(...rows) + 1) * ROW + 8;
  /** @type {Point[]} */
  const centres = graph.map(({ longest }, index) => [
    (graph[0].longest - longest) * (wide + GAP) + wide / 2 + 6,
    height / 2 + rows[index] * ROW,
  ]);

  const trail = [0];
  for (const { code } of played)
    trail.push(graph[trail[trail.length - 1]].moves.find(([known]) => known === code)?.[1] ?? 0);

  const arrows = graph.flatMap((node, index) =>
    node.moves.flatMap(([, target]) => {
      const taken = trail.includes(index) && trail[trail.indexOf(index) + 1] === target;
      const [[x, y], [toX, toY]] = [centres[index], centres[target]];
      return arrow(
        [x + wide / 2, y],
        [toX - wide / 2, toY],
        [colour(node), colour(graph[target])],
        taken || index === trail.at(-1),
      );
    }),
  );
  const nodes = graph.flatMap((node, index) => {
    const [x, y] = centres[index];
    /** @type {(grown: number, style: import("../drawing/shapes.js").Style) => Shape} */
    const box = (grown, style) =>
      rect(
        x - wide / 2 - grown,
        y - NODE_HEIGHT / 2 - grown,
        wide + 2 * grown,
        NODE_HEIGHT + 2 * grown,
        style,
        node.wins ? NODE_HEIGHT / 2 + grown : 2 + grown,
      );
    return [
      box(0, { fill: node.wins ? "win" : "lose-soft", stroke: colour(node), width: 1.5 }),
      ...(index === trail.at(-1) ? [box(4, { stroke: "ink", width: 2.5 })] : []),
      text(labels[index], x, y, {
        size: LABEL_SIZE,
        fill: node.wins ? "on-accent" : "ink",
        bold: true,
      }),
    ];
  });
  return {
    width: (graph[0].longest + 1) * (wide + GAP) - GAP + 12,
    height,
    shapes: [...arrows, ...nodes],
  };
}

/** @param {GraphNode[]} graph */
function labelsOf(graph) {
  const used = graph[0].candies.findLastIndex((candies) => candies > 0n) + 1 || 1;
  const gap = graph.every(({ candies }) => candies.every((count) => count < 10n)) ? "" : " ";
  return graph.map(({ candies }) =>
    used <= MOST_WRITTEN_BOWLS
      ? candies.slice(0, used).join(gap)
      : candies.flatMap((count, bowl) => (count > 0n ? [`${count} in ${bowl}`] : [])).join(", ") ||
        "empty",
  );
}

/**
 * Each node's row, from 0 in the middle. A column is ordered by where its arrows come from.
 *
 * @param {GraphNode[]} graph
 */
function rowsOf(graph) {
  const rows = graph.map(() => 0);
  /** @type {number[][]} */
  const sources = graph.map(() => []);
  const pull = (/** @type {number} */ index) =>
    sources[index].reduce((sum, row) => sum + row, 0) / sources[index].length;
  for (let longest = graph[0].longest; longest >= 0; longest--) {
    const column = graph.flatMap((node, index) => (node.longest === longest ? [index] : []));
    column.sort((a, b) => pull(a) - pull(b));
    column.forEach((index, place) => {
      rows[index] = place - (column.length - 1) / 2;
      for (const [, target] of graph[index].moves) sources[target].push(rows[index]);
    });
  }
  return rows;
}

/**
 * A curve that changes colour halfway. A long one bows, to pass between the rows.
 *
 * @param {Point} from
 * @param {Point} to
 * @param {[string, string]} colours
 * @param {boolean} bold
 */
function arrow([x, y], [toX, toY], colours, bold) {
  const isLong = toX - x > GAP * 1.5;
  const [midX, midY] = [
    (x + toX) / 2,
    (y + toY) / 2 + (isLong && Math.abs(y - toY) < ROW ? ROW * 0.75 : 0),
  ];
  const style = { width: bold ? 2.5 : 1.2, alpha: bold ? 1 : isLong ? 0.35 : 0.8 };
  /** @type {[Point, Point]} */
  const bends = [
    [(x + midX) / 2, midY - (toY - y) / 4],
    [(midX + toX) / 2, midY + (toY - y) / 4],
  ];
  return [
    path(`M${x} ${y}Q${bends[0]} ${midX} ${midY}`, { stroke: colours[0], ...style }),
    path(`M${midX} ${midY}Q${bends[1]} ${toX} ${toY}`, { stroke: colours[1], ...style }),
    arrowhead(bends[1], [toX, toY], bold ? 9 : 7, { fill: colours[1], alpha: style.alpha }),
  ];
}
