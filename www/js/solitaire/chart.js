// The number of piles and the energy over the whole game. It shows the current turn, and sets it.

import { html } from "lit-html";
import { AXIS_WIDTH, valueAxis } from "../drawing/axes.js";
import { clamp } from "../drawing/motion.js";
import { circle, line, polygon, rect, text, textWidth } from "../drawing/shapes.js";
import { Surface } from "../drawing/surface.js";
import { compact, grouped } from "../shell/format.js";
/** @import { Point, Shape, Size } from "../drawing/shapes.js" */
/** @import { Game } from "./game.js" */

const RIGHT = 14;
const SERIES = /** @type {const} */ ([
  { key: "piles", title: "Piles", colour: "card" },
  { key: "excess", title: "Energy above minimum", colour: "accent" },
]);

export class Chart {
  /** @param {() => Game | undefined} game */
  constructor(game) {
    this.surface = new Surface((size) => {
      const shown = game();
      return shown ? chartShapes(shown, size) : [];
    });
    const { element } = this.surface;
    const seek = (/** @type {PointerEvent} */ event) => {
      const shown = game();
      if (!shown || event.buttons !== 1) return;
      element.setPointerCapture(event.pointerId);
      const share =
        (this.surface.pointOf(event)[0] - AXIS_WIDTH) /
        (this.surface.size.width - AXIS_WIDTH - RIGHT);
      shown.player.seek(
        shown.timeline.turnAt(Math.round(clamp(share, 0, 1) * shown.timeline.steps)),
      );
    };
    element.addEventListener("pointerdown", seek);
    element.addEventListener("pointermove", seek);
  }

  /** @param {Game} game */
  view({ solution: { start, tail }, timeline, current }) {
    const description =
      `Chart. The energy above its minimum falls from ${grouped(start.excess)} to 0 by turn ` +
      `${grouped(tail)}, and is now ${grouped(current.excess)}.`;
    return html`<section class="panel chart">
      <div class="heading"><h2>The whole game</h2></div>
      ${this.surface.view(description)}
      <p class="note">
        Energy adds up the diagonal that each card stands on. It never rises.
        ${timeline.isComplete ? "" : `Sampled at ${timeline.steps + 1} turns; the loop has its own scale.`}
      </p>
    </section>`;
  }
}

/**
 * @param {Game} game
 * @param {Size} size
 * @returns {Shape[]}
 */
function chartShapes({ timeline, samples, current }, { width, height }) {
  const plotWidth = width - AXIS_WIDTH - RIGHT;
  const x = (/** @type {number} */ step) => AXIS_WIDTH + (plotWidth * step) / timeline.steps;
  const [loopX, endX, nowX] = [
    timeline.loopStep,
    timeline.steps,
    timeline.stepOf(current.turn),
  ].map(x);
  const band = (height - 26) / SERIES.length;

  const plots = SERIES.flatMap(({ key, title, colour }, index) => {
    const box = { x: AXIS_WIDTH, y: band * index + 34, width: plotWidth, height: band - 38 };
    const most = Math.max(1, Number(current[key]), ...samples.map((sample) => sample[key]));
    const y = (/** @type {number} */ value) => box.y + box.height * (1 - value / most);
    const points = samples.map((sample, step) => /** @type {Point} */ ([x(step), y(sample[key])]));
    return [
      rect(loopX, box.y, endX - loopX, box.height, { fill: "accent-soft" }),
      ...valueAxis(box, most),
      polygon([[x(0), y(0)], ...points, [x(Math.max(0, points.length - 1)), y(0)]], {
        fill: colour,
        alpha: 0.12,
      }),
      line(points, { stroke: colour, width: 2 }),
      line(
        [
          [nowX, box.y],
          [nowX, y(0)],
        ],
        { stroke: "ink" },
      ),
      circle(nowX, y(Number(current[key])), 5, { fill: colour, stroke: "panel", width: 2 }),
      text(`${title}: ${compact(current[key], 7)}`, box.x, box.y - 17, {
        align: "start",
        fill: "ink",
        bold: true,
      }),
    ];
  });
  const [tail, loop] = [`tail: ${compact(timeline.tail)}`, `loop: ${compact(timeline.loop)}`];
  const tailX = Math.min(
    (AXIS_WIDTH + loopX) / 2,
    endX - textWidth(loop) - textWidth(tail) / 2 - 12,
  );
  return [
    ...plots,
    ...(timeline.tail > 0n ? [text(tail, tailX, height - 12)] : []),
    text(loop, Math.min((loopX + endX) / 2, width - textWidth(loop) / 2), height - 12, {
      fill: "accent",
      bold: true,
    }),
  ];
}
