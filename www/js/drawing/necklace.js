// The rim of the staircase, closed into a ring of beads.

import { circle, path, polar } from "./shapes.js";
/** @import { Point, Shape } from "./shapes.js" */

/**
 * @param {number[]} beads How full each place, or each stretch of places, is: from 0 to 1.
 * @param {Point} centre
 * @param {number} radius
 * @param {number} [turned] The places it has moved clockwise.
 * @returns {Shape[]}
 */
export function necklace(beads, centre, radius, turned = 0) {
  const angle = (/** @type {number} */ place) =>
    (2 * Math.PI * (place + turned)) / beads.length - Math.PI / 2;
  const size = Math.min(radius * 0.26, (radius * 2.6) / beads.length);
  if (size >= 2) {
    const bead = (/** @type {number} */ full, /** @type {number} */ place) =>
      circle(
        ...polar(centre, radius, angle(place)),
        size,
        full ? { fill: "accent" } : { fill: "panel", stroke: "edge", width: 1.3 },
      );
    return [circle(...centre, radius, { stroke: "edge" }), ...beads.map(bead)];
  }
  // Too many to draw apart: a band, with one arc for each run of equal stretches.
  const width = radius * 0.18;
  const starts = beads.flatMap((full, place) => (full === beads[place - 1] ? [] : [place]));
  const arcs = starts.map((start, index) => {
    const end = starts[index + 1] ?? beads.length;
    const [a, b, c] = [start, (start + end) / 2, end].map((place) =>
      polar(centre, radius, angle(place)),
    );
    const bend = `A${radius} ${radius} 0 0 1`;
    return path(`M${a}${bend} ${b}${bend} ${c}`, { stroke: "accent", width, alpha: beads[start] });
  });
  return [circle(...centre, radius, { stroke: "line", width }), ...arcs];
}
