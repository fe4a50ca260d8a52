// A scene of the map as shapes: streams from afar, dots nearer, and little pile diagrams close up.

import { clamp } from "../drawing/motion.js";
import {
  arrowhead,
  circle,
  line,
  path,
  polar,
  rect,
  segments,
  text,
  textWidth,
} from "../drawing/shapes.js";
import { counted, grouped } from "../shell/format.js";
/** @import { Figure, Place, Ring, Scene } from "../../pkg/piles_and_bowls.js" */
/** @import { Point, Shape } from "../drawing/shapes.js" */

/** The width and strength of each weight of line, lightest first. */
const WEIGHTS = [
  { width: 0.55, alpha: 0.6 },
  { width: 0.9, alpha: 0.8 },
  { width: 1.3, alpha: 0.9 },
  { width: 1.9, alpha: 1 },
];
/**
 * The pixels to a unit from which every node is a figure, and the lines between them turn plain.
 */
const CLOSE_FROM = 15;
/** A node with room to spare grows to this many pixels, as `View::diameter` has it in the core. */
const LARGEST_GROWN = 48;
/** The size from which a figure has room for its numbers. */
const NUMBERS_FROM = 84;

/**
 * @param {Scene} scene
 * @param {number} scale The pixels to a node.
 * @returns {Shape[]}
 */
export function sceneShapes({ strands, rings, gardens, dots, figures }, scale) {
  const isClose = scale >= CLOSE_FROM;
  const lines = strands.flatMap((band, index) =>
    band.map((ends, weight) =>
      segments(
        ends,
        isClose ? { stroke: "edge" } : { stroke: `ramp-${index}`, ...WEIGHTS[weight] },
      ),
    ),
  );
  return [
    ...lines.reverse(),
    ...marks(dots, (x, y, size) => circle(x, y, size * 0.24, { fill: "card" })),
    ...marks(gardens, (x, y, size) =>
      rect(x - size / 4, y - size / 4, size / 2, size / 2, { fill: "candy" }),
    ),
    ...rings.flatMap((ring) => [...(ring.hasFigures ? [] : ringShapes(ring)), ...caption(ring)]),
    ...figures.flatMap(arrow),
    ...figures.flatMap(figureShapes),
  ];
}

/**
 * @param {Float32Array} numbers Three for each mark.
 * @param {(x: number, y: number, size: number) => Shape} mark
 */
const marks = (numbers, mark) =>
  Array.from({ length: numbers.length / 3 }, (_, index) =>
    mark(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]),
  );

/** @param {Ring} ring */
function ringShapes({ points }) {
  const [x, y] = [0, 1].map(
    (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length,
  );
  const radius = Math.hypot(points[0][0] - x, points[0][1] - y);
  const bead = points.length === 1 ? 5 : clamp((radius * 2) / points.length, 1, 5);
  return [
    circle(x, y, radius, { fill: "panel", stroke: "accent", width: clamp(radius / 8, 1, 2.5) }),
    ...points.map((point) => circle(...point, bead, { fill: "accent" })),
  ];
}

/**
 * The longest caption that fits under a basin, if any does.
 *
 * @param {Ring} ring
 */
function caption({ points, basin, foot, width }) {
  const loop = `loop of ${points.length}`;
  const words = [
    `${loop} · ${counted(basin, "position")}`,
    counted(basin, "position"),
    grouped(basin),
  ].find((words) => textWidth(words, 13) + 6 < width);
  return words ? [text(words, foot[0], foot[1] + 12, { size: 13 })] : [];
}

/** @param {Figure} figure */
function arrow({ at, next, via, onLoop, nextSize: scale }) {
  const size = clamp(scale * 0.24, 4, 12);
  const colour = onLoop ? "accent" : "edge";
  const style = { stroke: colour, width: clamp(scale / 18, 1.3, 3) };
  if (at[0] === next[0] && at[1] === next[1]) {
    const [from, to] = [-2.2, -0.95].map((angle) => polar(at, scale / 2, angle));
    const bend = /** @type {Point} */ ([to[0] + scale * 0.1, to[1] - scale * 0.55]);
    return [
      path(
        `M${from}C${from[0] - scale * 0.25} ${bend[1]} ${bend[0] + scale * 0.15} ${bend[1]} ${to}`,
        style,
      ),
      arrowhead(bend, to, size, { fill: colour }),
    ];
  }
  // A loop's arrows bend, so that the two of a loop of two stay apart.
  const from = onLoop ? at : via;
  const back = Math.atan2(from[1] - next[1], from[0] - next[0]) + (onLoop ? 0.35 : 0);
  const tip = polar(next, scale / 2, back);
  const bend = polar(next, Math.hypot(at[0] - next[0], at[1] - next[1]) * 0.53, back);
  const head = arrowhead(polar(next, scale, back), tip, size, { fill: colour });
  return onLoop ? [path(`M${at}Q${bend} ${tip}`, style), head] : [head];
}

/**
 * @param {Pick<Figure, "at" | "size" | "sizes" | "onLoop" | "garden">} figure
 * @returns {Shape[]}
 */
export function figureShapes({ at: [x, y], size: scale, sizes, onLoop, garden }) {
  const width = clamp(scale / 28, 0.8, 2.5);
  const frame = garden
    ? rect(x - scale * 0.43, y - scale * 0.43, scale * 0.86, scale * 0.86, {
        fill: "panel",
        stroke: "candy",
        width: width * 1.3,
      })
    : circle(
        x,
        y,
        scale / 2,
        onLoop
          ? { fill: "accent-soft", stroke: "accent", width: width * 1.5 }
          : { fill: "panel", stroke: "edge", width },
      );
  const label = sizes.join(" ");
  const labelSize = Math.min(scale * 0.13, (scale * 0.7) / textWidth(label, 0.85));
  const isLabelled = scale >= NUMBERS_FROM && labelSize >= 8;
  const [wide, tall] = [sizes.length, sizes[0] ?? 0];
  const cell = Math.min(
    scale * 0.17,
    (scale * (isLabelled ? 0.62 : 0.82)) / Math.hypot(wide, tall),
    (scale * 0.72) / Math.max(wide, tall),
  );
  const [left, floor] = [
    x - (cell * wide) / 2,
    y + (cell * tall) / 2 - (isLabelled ? scale * 0.07 : 0),
  ];
  const gap = cell >= 3.5 ? cell * 0.14 : 0;
  /** @type {(column: number, top: number, cards: number) => string} */
  const block = (column, top, cards) =>
    `M${left + cell * column + gap / 2} ${floor - cell * top + gap / 2}h${cell - gap}v${cell * cards - gap}h${gap - cell}z`;
  const piles = sizes.flatMap((cards, column) =>
    gap
      ? Array.from({ length: cards }, (_, level) => block(column, level + 1, 1))
      : [block(column, cards, cards)],
  );
  const diagram = path(piles.join(""), { fill: onLoop ? "accent" : "card" });
  return isLabelled
    ? [frame, diagram, text(label, x, y + scale * 0.3, { size: labelSize, fill: "ink" })]
    : [frame, diagram];
}

/**
 * A position's way to its loop, lit up.
 *
 * @param {Place} place
 * @param {(point: Point) => Point} project
 * @param {number} scale
 * @param {string} colour
 * @returns {Shape[]}
 */
export function trailShapes({ at, trail, rooms, tail }, project, scale, colour) {
  const radii = rooms.map((room) => Math.min(room * scale, Math.max(scale, LARGEST_GROWN)) / 2);
  const isFigure = (/** @type {number} */ radius) => 2 * radius >= CLOSE_FROM;
  /** @type {(centre: Point, radius: number, towards: Point) => Point} */
  const edge = (centre, radius, [x, y]) =>
    isFigure(radius) ? polar(centre, radius, Math.atan2(y - centre[1], x - centre[0])) : centre;
  const style = { stroke: colour, width: 2.5 };
  // The light goes between the figures and round them, never across.
  const turns = trail.flatMap((route, turn) => {
    const points = route.map(project);
    const [radius, nextRadius] = [radii[turn], radii[turn + 1] ?? radii[tail]];
    const [from, to] = [
      edge(points[0], radius, points[1]),
      edge(points[points.length - 1], nextRadius, points[points.length - 2]),
    ];
    const link = line([from, ...points.slice(1, -1), to], style);
    if (!isFigure(radius)) return [link];
    return [circle(...points[0], radius, style), ...(turn < tail ? [link] : [])];
  });
  return [
    ...turns,
    circle(...project(at), Math.max(7, radii[0] * 1.3), { stroke: colour, width: 3 }),
  ];
}
