// The cards on a grid, coloured by diagonal. A turn has two beats: every card moves one place round
// its diagonal, and then cards with a gap on their left drop into it.

import { beat, mix } from "../drawing/motion.js";
import { polygon, rect, text } from "../drawing/shapes.js";
import { extent } from "./cards.js";
/** @import { Solution } from "../../pkg/piles_and_bowls.js" */
/** @import { Point, Shape, Size } from "../drawing/shapes.js" */
/** @import { Frame } from "./game.js" */

/** When the first beat ends and the second starts. */
export const TURNED = 0.62;
const INNER_COLOURS = ["ramp-4", "ramp-6", "ramp-5", "ramp-7"];

/**
 * @param {number} diagonal From 1 at the corner.
 * @param {number} rim
 */
function colour(diagonal, rim) {
  if (diagonal === rim) return "accent";
  if (diagonal > rim) return (diagonal - rim) % 2 ? "stray" : "stray-2";
  return INNER_COLOURS[(rim - diagonal) % INNER_COLOURS.length];
}

/**
 * @param {Frame} frame Of positions that list their sizes.
 * @param {Solution} solution
 * @param {Size} size
 * @returns {Shape[]}
 */
export function diagonalShapes({ before, after, time }, solution, { width, height }) {
  const rim = Number(solution.rim);
  const sizes = (before.sizes ?? []).map(Number);
  const [from, to] = [before, after].map((snapshot) => extent(snapshot, solution));
  const rows = mix(from.rows, to.rows, beat(time, 0, 1));
  const columns = mix(from.columns, to.columns, beat(time, 0, 1));
  const [left, floor] = [12, height - 12];
  const cell = Math.min((width - 24) / columns, (height - 24) / rows, 72);
  const [turned, dropped] = [beat(time, 0, TURNED), beat(time, TURNED + 0.06, 1)];
  const pad = cell > 8 ? cell * 0.06 : 0.3;

  /** @type {(column: number, row: number, diagonal: number) => Shape[]} */
  const card = (column, row, diagonal) => {
    const [x, y] = [left + cell * column, floor - cell * (row + 1)];
    const face = rect(
      x + pad,
      y + pad,
      cell - 2 * pad,
      cell - 2 * pad,
      { fill: colour(diagonal, rim), stroke: cell > 8 ? "panel" : undefined },
      cell * 0.14,
    );
    const number = text(String(diagonal), x + cell / 2, y + cell / 2 + 1, {
      fill: "on-accent",
      size: cell * 0.42,
      bold: true,
    });
    return cell >= 24 ? [face, number] : [face];
  };

  const resting = sizes.flatMap((cards, column) =>
    Array.from({ length: Math.min(cards, Math.ceil(rows) + 2) - 1 }, (_, below) => {
      // The new first column is as tall as there were piles; the rows above it have a gap.
      const drop = below >= sizes.length ? dropped : 0;
      return card(
        column + turned - drop,
        below + 1 - turned,
        column + below + (drop > 0.5 ? 1 : 2),
      );
    }).flat(),
  );
  const wrapping = sizes.flatMap((_, column) =>
    card(column * (1 - turned), column * turned, column + 1),
  );

  /** @type {Point[]} */
  const steps = Array.from({ length: rim }, (_, column) => column).flatMap((column) => [
    /** @type {Point} */ ([left + cell * column, floor - cell * (rim - column)]),
    /** @type {Point} */ ([left + cell * (column + 1), floor - cell * (rim - column)]),
  ]);
  const target = polygon([[left, floor], ...steps, [left + cell * rim, floor]], {
    fill: "sunken",
    stroke: "edge",
    dash: 4,
  });
  return [target, ...resting, ...wrapping];
}
