// The piles as cards, or as bars once cards would be too thin. A turn has three beats: a card lifts
// from each pile, those cards gather on the left, and the piles slide into order.

import { AXIS_WIDTH, valueAxis } from "../drawing/axes.js";
import { beat, clamp, mix } from "../drawing/motion.js";
import { line, polygon, rect, text, textWidth } from "../drawing/shapes.js";
import { compact } from "../shell/format.js";
/** @import { Snapshot, Solution } from "../../pkg/piles_and_bowls.js" */
/** @import { Shape, Size } from "../drawing/shapes.js" */
/** @import { Frame } from "./game.js" */

/** A pile may be this tall, or a quarter over the staircase, before its top is cut off. */
const TALLEST_UNCUT = 60;
const LABEL_HEIGHT = 34;

/**
 * The columns and rows to leave room for. The staircase sets their least, so the scale holds still
 * on the loop and near it.
 *
 * @param {Snapshot} snapshot
 * @param {Solution} solution
 */
export function extent({ piles, largest }, { rim }) {
  const columns = Math.max(Number(piles), Number(rim) + 1);
  const rows = clamp(Number(largest), columns, Math.max(TALLEST_UNCUT, Math.ceil(columns * 1.25)));
  return { columns, rows };
}

/**
 * Where things go. Column −1 is where the new pile gathers.
 *
 * @param {Frame} frame
 * @param {Solution} solution
 * @param {Size} size
 */
export function cardLayout({ before, after, time }, solution, { width, height }) {
  const [from, to] = [before, after].map((snapshot) => extent(snapshot, solution));
  const [columns, rows] = [
    mix(from.columns, to.columns, beat(time, 0, 1)),
    mix(from.rows, to.rows, beat(time, 0, 1)),
  ];
  const asBars = width / (Number(solution.rim) + 2) < 15 || width / columns < 9;
  const margin = asBars ? AXIS_WIDTH : 8;
  const pitch = Math.min((width - margin - 8) / (columns + 1), height * 0.3);
  const floor = height - LABEL_HEIGHT;
  const cardWidth = pitch * 0.8;
  const lift = Math.min(height * 0.1, 44);
  const room = floor - lift - 12;
  const cardHeight = asBars ? room / rows : Math.min(cardWidth * 1.4, room * 0.4);
  const rise = asBars
    ? cardHeight
    : Math.min((room - cardHeight) / Math.max(1, rows - 1), cardHeight * 0.45);
  const left = margin + (width - margin - 8 - pitch * (columns + 1)) / 2 + pitch;
  return {
    ...{ asBars, rows, pitch, floor, lift, room, cardWidth, cardHeight, rise },
    /** @param {number} column */
    x: (column) => left + pitch * column + (pitch - cardWidth) / 2,
    /** The top of a card, from 0 at the bottom of its pile. @param {number} level */
    y: (level) => floor - cardHeight - rise * level,
    /** @param {number} x */
    columnAt: (x) => Math.floor((x - left) / pitch),
  };
}
/** @typedef {ReturnType<typeof cardLayout>} Layout */

/**
 * @param {Frame} frame Of positions that list their sizes.
 * @param {Solution} solution
 * @param {Size} size
 * @param {number} [aimed] The column that the pointer would edit.
 * @returns {Shape[]}
 */
export function cardShapes(frame, solution, size, aimed) {
  const layout = cardLayout(frame, solution, size);
  const { x, y, floor, rows, pitch, cardWidth, cardHeight } = layout;
  const { time } = frame;
  const sizes = frame.before.sizes ?? [];
  const [lifted, slid] = [beat(time, 0, 0.22), beat(time, 0.72, 1)];
  const taken = time > 0 ? 1n : 0n;
  const newRank = sizes.filter((cards) => cards - 1n > sizes.length).length;

  const shapes = layout.asBars
    ? valueAxis(
        {
          x: AXIS_WIDTH,
          y: floor - layout.room,
          width: size.width - AXIS_WIDTH - 8,
          height: layout.room,
        },
        rows,
      )
    : [
        rect(
          x(-1),
          y(0),
          cardWidth,
          cardHeight,
          { stroke: "edge", dash: 4, alpha: 0.6 },
          cardWidth * 0.1,
        ),
      ];
  if (aimed !== undefined)
    shapes.unshift(rect(x(aimed) - pitch * 0.1, 0, pitch, size.height, { fill: "accent-soft" }, 6));

  sizes.forEach((cards, rank) => {
    const column = rank + (rank >= newRank ? slid : 0);
    const left = Number(cards - taken);
    shapes.push(...pile(layout, x(column), left));
    const shown = lifted > 0.5 ? cards - 1n : cards;
    shapes.push(
      ...label(layout, column, shown, {
        fill: "ink",
        alpha: shown > 0n ? 1 : 1 - beat(time, 0.3, 0.6),
      }),
    );
  });
  const cut = sizes.filter((cards) => cards > Math.ceil(rows)).length;
  if (cut > 0) {
    const remark = `cut off; the tallest has ${compact(sizes[0], 7)}`;
    shapes.push(
      text(remark, Math.min(x(cut) + 12, size.width - textWidth(remark)), y(rows - 1) - 14, {
        align: "start",
      }),
    );
  }
  if (time === 0 || sizes.length === 0) return shapes;

  const home = mix(-1, newRank, slid);
  const glow = Math.min(lifted * 1.5, 1 - beat(time, 0.88, 1), 1);
  sizes.forEach((cards, rank) => {
    const delay = (0.16 * rank) / sizes.length;
    const flown = beat(time, 0.24 + delay, 0.54 + delay);
    const start = y(Math.min(Number(cards), rows) - 1) - layout.lift * lifted;
    const arc = Math.sin(Math.PI * flown) * layout.lift * 0.5;
    const top = Math.max(2, mix(start, y(rank), flown) - arc);
    shapes.push(...card(layout, x(mix(rank, home, flown)), top, true, glow));
  });
  const fill = glow > 0.5 ? "accent" : "ink";
  return [
    ...shapes,
    ...label(layout, home, BigInt(sizes.length), { fill, alpha: beat(time, 0.55, 0.7) }),
  ];
}

/**
 * @param {Layout} layout
 * @param {number} x
 * @param {number} cards
 * @returns {Shape[]}
 */
function pile(layout, x, cards) {
  const { y, rows, floor, cardWidth } = layout;
  const drawn = Math.min(cards, Math.ceil(rows));
  if (drawn === 0) return [];
  const top = y(drawn - 1);
  const shapes = layout.asBars
    ? [rect(x, top, cardWidth, floor - top, { fill: "card" })]
    : Array.from({ length: drawn }, (_, level) =>
        card(layout, x, y(level), level === drawn - 1, 0),
      ).flat();
  if (cards === drawn) return shapes;
  // A chevron says that the pile goes on.
  const [middle, reach] = [x + cardWidth / 2, clamp(cardWidth / 2, 2, 9)];
  const chevron = line(
    [
      [middle - reach, top - 5],
      [middle, top - 5 - reach],
      [middle + reach, top - 5],
    ],
    { stroke: "card", width: 2 },
  );
  return [...shapes, chevron];
}

/**
 * @param {Layout} layout
 * @param {number} x
 * @param {number} y
 * @param {boolean} uncovered Whether its whole back shows.
 * @param {number} glow How far it has turned to the accent colour.
 * @returns {Shape[]}
 */
function card({ asBars, rise, cardWidth: w, cardHeight: h }, x, y, uncovered, glow) {
  if (asBars) return [rect(x, y, w, Math.max(h, 2), { fill: glow > 0 ? "accent" : "card" })];
  const radius = w * 0.1;
  const rim = { stroke: "card-rim", width: clamp(rise / 6, 0.6, 2) };
  const shapes = [rect(x, y, w, h, { fill: "card", ...rim }, radius)];
  if (glow > 0) shapes.push(rect(x, y, w, h, { fill: "accent", ...rim, alpha: glow }, radius));
  if (w < 20 || (!uncovered && rise < 14)) return shapes;
  const inset = w * 0.11;
  shapes.push(
    rect(
      x + inset,
      y + inset,
      w - 2 * inset,
      h - 2 * inset,
      { stroke: "card-rim", alpha: 0.4 },
      radius / 2,
    ),
  );
  if (!uncovered) return shapes;
  const [middle, centre, reach] = [x + w / 2, y + h / 2, Math.min(w, h) * 0.17];
  const diamond = polygon(
    [
      [middle, centre - reach * 1.5],
      [middle + reach, centre],
      [middle, centre + reach * 1.5],
      [middle - reach, centre],
    ],
    { fill: "card-rim", alpha: 0.85 },
  );
  return [...shapes, diamond];
}

/**
 * A pile's size, if it fits under the pile.
 *
 * @param {Layout} layout
 * @param {number} column
 * @param {bigint} cards
 * @param {{ fill: string, alpha: number }} style
 */
function label({ x, pitch, floor, cardWidth, asBars }, column, cards, style) {
  const written = compact(cards);
  const size = Math.min(pitch * 0.45 + 4, 22, (pitch * 0.8) / textWidth(written, 1));
  return size < 9 || asBars
    ? []
    : [text(written, x(column) + cardWidth / 2, floor + 18, { size, bold: true, ...style })];
}
