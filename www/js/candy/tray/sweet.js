// A wrapped sweet, as shapes.

import { circle, path, polygon } from "../../drawing/shapes.js";
/** @import { Point, Shape } from "../../drawing/shapes.js" */
/** @import { Part } from "../../drawing/sprites.js" */
/** @import { Drawn } from "./heaps.js" */

/** @typedef {{ x: number, y: number, radius: number, tilt: number }} Spot The radius is its body's. */

/** A smaller sweet is one of a heap of many, whose swirls would be slow to paint and too small to see. */
const SMALLEST_DETAILED = 7;
const FLAVOURS = ["cherry", "lime", "grape", "berry", "rose"];
/** The wrapper's ends lie within this many radii of the centre. */
const REACH = 2.1;
/** Sweets share an image if their radii differ by about this factor, and their tilts by this angle. */
const RADIUS_STEP = 1.2;
const TILT_STEP = 0.5;

/**
 * The token that colours a sweet. Extras are wrapped in gold.
 *
 * @param {{ id: number, isExtra: boolean }} sweet
 */
export const flavourOf = ({ id, isExtra }) => (isExtra ? "gold" : FLAVOURS[id % FLAVOURS.length]);

/**
 * Turns points in a sweet's own frame, whose unit is its radius, into points on the picture.
 *
 * @type {(spot: Spot) => (along: number, across: number) => Point}
 */
function frameOf({ x, y, radius, tilt }) {
  const cos = radius * Math.cos(tilt);
  const sin = radius * Math.sin(tilt);
  // Short numbers make a path quicker to write and to read.
  const short = (/** @type {number} */ value) => Math.round(value * 100) / 100;
  return (along, across) => [
    short(x + along * cos - across * sin),
    short(y + along * sin + across * cos),
  ];
}

/**
 * The two ruffled ends of the wrapper.
 *
 * @param {Spot} spot
 */
function ruffles(spot) {
  const at = frameOf(spot);
  const ruffle = (/** @type {number} */ side) => {
    const to = (/** @type {number} */ along, /** @type {number} */ across) =>
      at(side * along, side * across);
    return `M${to(0.85, -0.14)}Q${to(1.2, -0.2)} ${to(1.42, -0.64)}
      Q${to(1.82, -0.62)} ${to(1.66, -0.23)}Q${to(1.98, 0)} ${to(1.66, 0.23)}
      Q${to(1.82, 0.62)} ${to(1.42, 0.64)}Q${to(1.2, 0.2)} ${to(0.85, 0.14)}Z`;
  };
  return ruffle(1) + ruffle(-1);
}

/**
 * The whole of a sweet as one path, for pictures that are too small to show more.
 *
 * @param {Spot} spot
 */
export function silhouette(spot) {
  const at = frameOf(spot);
  const half = `A${spot.radius} ${spot.radius} 0 0 1`;
  return `${ruffles(spot)}M${at(-1, 0)}${half} ${at(1, 0)}${half} ${at(-1, 0)}Z`;
}

/** @type {(spot: Spot, flavour: string) => Shape[]} */
export function sweetShapes(spot, flavour) {
  const { x, y, radius } = spot;
  if (radius < SMALLEST_DETAILED) {
    const gleam = circle(x - radius * 0.3, y - radius * 0.3, radius * 0.35, {
      fill: "shine",
      alpha: 0.8,
    });
    return [path(silhouette(spot), { fill: flavour, stroke: "china", width: 0.6 }), gleam];
  }
  const at = frameOf(spot);
  // The light comes from the upper left however the sweet is turned.
  const lit = frameOf({ ...spot, tilt: 0 });
  const ends = ruffles(spot);
  const pleats = [1, -1].flatMap((side) =>
    [0.22, -0.22].map((across) => `M${at(side, 0)}L${at(side * 1.62, across)}`),
  );
  const rim = { stroke: "shade", alpha: 0.3, width: Math.max(0.6, radius / 18) };
  const round = `A${radius} ${radius} 0 0 1`;
  return [
    path(ends, { fill: flavour }),
    path(ends, { fill: "shine", alpha: 0.3 }),
    path(ends + pleats.join(""), rim),
    circle(x, y, radius, { fill: flavour }),
    flavour === "gold" ? star(spot) : swirl(spot),
    path(`M${lit(0.94, -0.34)}${round} ${lit(-0.64, 0.77)}Q${lit(0.75, 0.9)} ${lit(0.94, -0.34)}`, {
      fill: "shade",
      alpha: 0.2,
    }),
    circle(x, y, radius, rim),
    path(
      `M${lit(-0.78, -0.18)}Q${lit(-0.7, -0.78)} ${lit(-0.06, -0.82)}Q${lit(-0.36, -0.42)} ${lit(-0.78, -0.18)}`,
      { fill: "shine", alpha: 0.95 },
    ),
  ];
}

/**
 * A sweet for the screen: one of a few standard ones, posed to fit. A single one would not do, as
 * its gleam would turn with it and its lines would thicken as it grew.
 *
 * @param {Drawn} sweet
 * @returns {Part}
 */
export function sweetPart(sweet) {
  const flavour = flavourOf(sweet);
  const radius = RADIUS_STEP ** Math.round(Math.log(sweet.radius) / Math.log(RADIUS_STEP));
  const tilt = TILT_STEP * Math.round(sweet.tilt / TILT_STEP);
  const reach = radius * REACH;
  return {
    key: `${flavour} ${radius} ${tilt}`,
    box: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
    shapes: () => sweetShapes({ x: 0, y: 0, radius, tilt }, flavour),
    pose: { x: sweet.x, y: sweet.y, scale: sweet.radius / radius, angle: sweet.tilt - tilt },
  };
}

/**
 * The pinwheel of a boiled sweet.
 *
 * @param {Spot} spot
 */
function swirl(spot) {
  const blades = [0, 1, 2, 3, 4].map((blade) => {
    const at = frameOf({ ...spot, tilt: spot.tilt + (blade * 2 * Math.PI) / 5 });
    const edge = `A${spot.radius} ${spot.radius} 0 0 1 ${at(0.88, 0.48)}`;
    return `M${at(0, 0)}Q${at(0.45, -0.42)} ${at(1, 0)}${edge}Q${at(0.6, -0.12)} ${at(0, 0)}`;
  });
  return path(blades.join(""), { fill: "shine", alpha: 0.72 });
}

/**
 * A star marks an extra, so that it differs by more than its colour.
 *
 * @param {Spot} spot
 */
function star(spot) {
  const corners = Array.from({ length: 10 }, (_, corner) =>
    frameOf({ ...spot, tilt: spot.tilt + (corner * Math.PI) / 5 })(corner % 2 ? 0.3 : 0.66, 0),
  );
  return polygon(corners, { fill: "gold-deep" });
}
