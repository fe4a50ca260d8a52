// Chooses the picture that suits a frame's size, and lets a pointer edit the piles.

import { beat } from "../drawing/motion.js";
import { necklace } from "../drawing/necklace.js";
import { line, polar, text } from "../drawing/shapes.js";
import { Surface } from "../drawing/surface.js";
import { compact } from "../shell/format.js";
import { cardLayout, cardShapes, extent } from "./cards.js";
import { TURNED, diagonalShapes } from "./diagonals.js";
import { NARROW, outlineShapes } from "./outline.js";
/** @import { Solution } from "../../pkg/piles_and_bowls.js" */
/** @import { Point, Shape, Size } from "../drawing/shapes.js" */
/** @import { Frame, Game } from "./game.js" */

export const VIEWS = { cards: "Cards", diagonals: "Diagonals" };
/** The fewest pixels that a column can be drawn in, in each view. */
const THINNEST = { cards: 4, diagonals: 5 };

export class Stage {
  /** @type {keyof typeof VIEWS} */
  view = "cards";
  /** @type {1n | -1n | undefined} The cards that a click on a pile adds to it. */
  tool;
  /** @type {number | undefined} */
  #aimed;
  #game;
  surface = new Surface((size) => this.#shapes(size));

  /**
   * @param {() => Game | undefined} game
   * @param {(sizes: bigint[]) => void} onEdit
   */
  constructor(game, onEdit) {
    this.#game = game;
    const { element } = this.surface;
    const aim = (/** @type {number | undefined} */ column) => {
      this.#aimed = column;
      element.style.cursor = column === undefined ? "" : "pointer";
      this.surface.invalidate();
    };
    element.addEventListener("pointermove", (event) => aim(this.#columnAt(event)));
    element.addEventListener("pointerleave", () => aim(undefined));
    element.addEventListener("click", (event) => {
      const [column, sizes] = [this.#columnAt(event), [...(game()?.current.sizes ?? [])]];
      if (column === undefined || !this.tool) return;
      sizes[column] = (sizes[column] ?? 0n) + this.tool;
      onEdit(sizes.filter((cards) => cards > 0n));
    });
  }

  /** Whether single piles are on show, to be edited. */
  get isEditable() {
    const game = this.#game();
    // Before the canvas has a size, assume a laptop's.
    const size = this.surface.size.width > 0 ? this.surface.size : { width: 900, height: 400 };
    return this.view === "cards" && game !== undefined && this.#showsColumns(game, size);
  }

  /**
   * Whether the frame's piles are few enough to draw one by one.
   *
   * @param {Game} game
   * @param {Size} size
   */
  #showsColumns({ frame, solution }, { width, height }) {
    const room = this.view === "cards" ? width : Math.min(width, height);
    return [frame.before, frame.after].every(
      (snapshot) =>
        snapshot.sizes && extent(snapshot, solution).columns * THINNEST[this.view] <= room,
    );
  }

  /**
   * The pile that the tool would change. Adding anywhere else starts a new pile.
   *
   * @param {MouseEvent} event
   */
  #columnAt(event) {
    const game = this.#game();
    if (!game || !this.tool || !this.isEditable) return undefined;
    const layout = cardLayout(game.frame, game.solution, this.surface.size);
    const [column, piles] = [
      layout.columnAt(this.surface.pointOf(event)[0]),
      Number(game.current.piles),
    ];
    if (column >= 0 && column < piles) return column;
    return this.tool > 0n ? piles : undefined;
  }

  /**
   * @param {Size} size
   * @returns {Shape[]}
   */
  #shapes(size) {
    const game = this.#game();
    if (!game) return [];
    const { frame, solution, current } = game;
    const byColumn = this.#showsColumns(game, size);
    if (this.view === "cards") {
      return byColumn
        ? cardShapes(frame, solution, size, this.#aimed)
        : outlineShapes(current, solution, size);
    }
    const picture = byColumn
      ? diagonalShapes(frame, solution, size)
      : outlineShapes(current, solution, size);
    return [...picture, ...rimShapes(frame, solution, size, byColumn)];
  }
}

/**
 * The rim as a necklace, in the corner that a staircase leaves empty.
 *
 * @param {Frame} frame
 * @param {Solution} solution
 * @param {Size} size
 * @param {boolean} large
 */
function rimShapes({ before, after, time }, { rim, loop, tail }, { width, height }, large) {
  if (rim === 0n) return [];
  const radius = Math.min(width * (large ? 0.15 : 0.11), height * (large ? 0.2 : 0.15));
  /** @type {Point} */
  const centre = [
    width - radius * 1.3 - 12,
    large ? radius * 1.3 + 8 : height * (width > NARROW ? 0.3 : 0.58),
  ];
  const hasTurned = time > TURNED;
  const { beads, turn } = hasTurned ? after : before;
  const moving = hasTurned || rim > beads.length ? 0 : beat(time, 0, TURNED);

  // On the loop, spokes cut the necklace into the parts that repeat.
  const repeats = turn >= tail && loop > 1n && rim / loop <= 24n ? Number(rim / loop) : 0;
  const phase = (Number(turn % rim) + moving - 0.5) / Number(rim);
  const spokes = Array.from({ length: repeats }, (_, index) => {
    const angle = 2 * Math.PI * (index / repeats + phase - 0.25);
    return line([polar(centre, radius * 0.72, angle), polar(centre, radius * 1.28, angle)], {
      stroke: "ink",
      width: 2,
    });
  });
  const size = Math.min(16, radius * 0.27);
  return [
    ...necklace(beads, centre, radius, moving),
    ...spokes,
    text("diagonal", centre[0], centre[1] - size * 0.65, { size }),
    text(compact(rim), centre[0], centre[1] + size * 0.65, { size, fill: "ink", bold: true }),
  ];
}
