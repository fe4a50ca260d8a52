// A position of very many piles as one outline, in front of the staircase it is heading for. Piles
// that dwarf the staircase get a panel and a scale of their own, where they can be seen to drain.

import { AXIS_WIDTH, baseAxis, valueAxis } from "../drawing/axes.js";
import { line, polygon, rect, text } from "../drawing/shapes.js";
import { compact, counted } from "../shell/format.js";
/** @import { Snapshot, Solution } from "../../pkg/piles_and_bowls.js" */
/** @import { Box, Point, Shape, Size } from "../drawing/shapes.js" */

const TITLE_HEIGHT = 34;
/** Up to this width, the two panels go one above the other. */
export const NARROW = 460;

/**
 * @param {Snapshot} snapshot
 * @param {Solution} solution
 * @param {Size} size
 * @returns {Shape[]}
 */
export function outlineShapes(snapshot, solution, { width, height }) {
  /** @type {(x: number, y: number, width: number, height: number) => Box} */
  const plot = (x, y, width, height) => ({
    x: x + AXIS_WIDTH + 4,
    y: y + TITLE_HEIGHT,
    width: width - AXIS_WIDTH - 28,
    height: height - TITLE_HEIGHT - 28,
  });
  if (solution.start.towers === 0n) return staircase(snapshot, solution, plot(0, 0, width, height));
  const [left, right] =
    width > NARROW
      ? [plot(0, 0, width * 0.36, height), plot(width * 0.36, 0, width * 0.64, height)]
      : [plot(0, 0, width, height * 0.42), plot(0, height * 0.37, width, height * 0.63)];
  return [...towers(snapshot, solution.start, left), ...staircase(snapshot, solution, right)];
}

/**
 * @param {Snapshot} snapshot
 * @param {Snapshot} start Which sets the scale.
 * @param {Box} box
 */
function towers({ towers, towerProfile }, start, box) {
  const most = Number(start.largest);
  const share = Math.min(1, Number(towers) / Number(start.towers));
  const pitch = (box.width * share) / towerProfile.length;
  const bars = towerProfile.map((cards, index) => {
    const tall = Math.max(1, box.height * Math.min(1, cards / most));
    const wide = Math.min(pitch > 4 ? pitch * 0.8 : pitch + 0.5, 56);
    return rect(box.x + pitch * (index + 0.5) - wide / 2, box.y + box.height - tall, wide, tall, {
      fill: "accent",
    });
  });
  return [
    ...valueAxis(box, most),
    ...bars,
    title(towers > 0n ? counted(towers, "tall pile") : "No tall piles left", box),
  ];
}

/**
 * @param {Snapshot} snapshot
 * @param {Solution} solution
 * @param {Box} box
 */
function staircase({ piles, profile, towers }, solution, box) {
  const [count, rim] = [Number(piles), Number(solution.rim)];
  const [columns, rows] = [Math.max(count, rim) * 1.02, Math.max(count, rim) * 1.25];
  /** @type {(rank: number, cards: number) => Point} */
  const at = (rank, cards) => [
    box.x + (box.width * rank) / columns,
    box.y + box.height * (1 - Math.min(1, cards / rows)),
  ];
  const stretch = count / profile.length;
  const isStepped = (box.width * stretch) / columns >= 1 && stretch === 1;
  const top = profile.flatMap((cards, index) =>
    isStepped
      ? [at(index, cards), at(index + 1, cards)]
      : [at((count * index) / Math.max(1, profile.length - 1), cards)],
  );
  return [
    polygon([at(0, 0), at(0, rim), at(rim, 0)], { fill: "sunken" }),
    ...valueAxis(box, rows),
    ...baseAxis(box, columns),
    polygon([at(0, 0), ...top, at(count, 0)], { fill: "card" }),
    // At this scale the tall piles have no width, so a line stands for them.
    ...(towers > 0n ? [line([at(0, 0), at(0, rows)], { stroke: "accent", width: 2 })] : []),
    line([at(0, rim), at(rim, 0)], { stroke: "edge", dash: 6, width: 1.5 }),
    ...(count < rim * 0.9
      ? [text("staircase", ...at(rim * 0.58, rim * 0.5), { align: "start" })]
      : []),
    title(`${compact(piles, 7)} pile${piles === 1n ? "" : "s"}`, box),
  ];
}

/** @type {(words: string, box: Box) => Shape} */
const title = (words, box) =>
  text(words, box.x, box.y - 18, { align: "start", fill: "ink", bold: true, size: 15 });
