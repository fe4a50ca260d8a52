// A bowl and its candies, as shapes.

import { path, polar, text, through } from "../drawing/shapes.js";
import { compact } from "../shell/format.js";
/** @import { Picture, Point, Shape } from "../drawing/shapes.js" */

export const BOWL = { width: 100, height: 92 };

/**
 * Candies lie in rows from the bottom: large while they are few, and then small. Each row is its
 * height and where its candies go. Any more than the last heap holds look the same.
 */
const HEAPS = [
  heap(8.4, { 74: [50], 59: [31, 69], 43: [50, 20, 80], 27: [34, 66], 11: [50] }),
  heap(6.4, {
    76: [38, 62],
    63: [50, 25, 75],
    50: [38, 62, 17, 83],
    37: [50, 27, 73],
    24: [38, 62],
    11: [50],
  }),
];

/** @type {(radius: number, rows: Record<number, number[]>) => { radius: number, spots: Point[] }} */
function heap(radius, rows) {
  const spots = Object.entries(rows)
    .reverse()
    .flatMap(([y, row]) => row.map((x) => /** @type {Point} */ ([x, Number(y)])));
  return { radius, spots };
}

/**
 * The outline of a wrapped candy.
 *
 * @param {Point} centre
 * @param {number} tilt
 * @param {number} radius
 */
export function candyPath(centre, tilt, radius) {
  const [left, right] = [Math.PI, 0].map((angle) => polar(centre, radius, angle));
  const bend = `A${radius} ${radius} 0 0 1`;
  const twist = (/** @type {number} */ angle) => {
    const tips = [-0.36, 0.36].map((flare) => polar(centre, radius * 1.85, angle + flare));
    return `${through([polar(centre, radius * 0.6, angle), ...tips])}Z`;
  };
  return `M${left}${bend} ${right}${bend} ${left}Z${twist(tilt)}${twist(tilt + Math.PI)}`;
}

/**
 * @param {bigint} candies
 * @param {bigint} extras How many of them, on top, are extras.
 * @param {Point} [corner]
 * @param {number} [scale]
 * @returns {Shape[]}
 */
export function bowlShapes(candies, extras, [left, top] = [0, 0], scale = 1) {
  /** @type {(x: number, y: number) => Point} */
  const at = (x, y) => [left + x * scale, top + y * scale];
  const { radius, spots } = HEAPS.find(({ spots }) => candies <= spots.length) ?? HEAPS[1];
  const shown = Math.min(Number(candies), spots.length);
  const plain = shown - Math.ceil((shown * Number(extras)) / Math.max(1, Number(candies)));
  /** @type {(from: number, to: number) => string} */
  const some = (from, to) =>
    spots
      .slice(from, to)
      .map(([x, y]) => candyPath(at(x, y), Math.sin(x * 7 + y) * 0.25 - 0.15, radius * scale))
      .join("");
  const body = [
    `M${at(2, 38)}C${at(2, 68)} ${at(16, 83)} ${at(34, 86)}`,
    `L${at(31, 91)} ${at(69, 91)} ${at(66, 86)}`,
    `C${at(84, 83)} ${at(98, 68)} ${at(98, 38)}Z`,
  ].join("");
  return [
    path(body, { fill: "bowl", alpha: 0.55 }),
    path(body, { stroke: "edge", width: Math.max(1, 1.6 * scale) }),
    path(some(0, plain), { fill: "candy" }),
    path(some(plain, shown), { fill: "accent" }),
  ];
}

/**
 * A row of bowls with a label under each, in rows of ten.
 *
 * @param {{ candies: bigint, extras: bigint, label: string }[]} bowls
 * @param {number} scale
 * @returns {Picture}
 */
export function bowlRow(bowls, scale) {
  const size = Math.max(13, 17 * scale);
  const [pitch, rise] = [BOWL.width * scale * 1.08, BOWL.height * scale + size * 1.6];
  const shapes = bowls.flatMap(({ candies, extras, label }, index) => {
    const [x, y] = [pitch * (index % 10), rise * Math.floor(index / 10)];
    return [
      ...bowlShapes(candies, extras, [x + pitch * 0.04, y], scale),
      text(label, x + pitch / 2, y + rise - size * 0.65, { size, fill: "ink" }),
    ];
  });
  return {
    width: pitch * Math.min(10, bowls.length),
    height: rise * Math.ceil(bowls.length / 10),
    shapes,
  };
}

/** @param {bigint} extras */
export const extrasLabel = (extras) => (extras > 0n ? `+${compact(extras)}` : "0");
