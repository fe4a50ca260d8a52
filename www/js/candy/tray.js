// The bowls on the table, ten at a time, and the candies that fly between them.

import { html, nothing, render } from "lit-html";
import { mix, prefersStillness } from "../drawing/motion.js";
import { path } from "../drawing/shapes.js";
import { svgOf } from "../drawing/svg.js";
import { button } from "../shell/controls.js";
import { compact, grouped } from "../shell/format.js";
import { BOWL, bowlRow, bowlShapes, candyPath } from "./bowl.js";
/** @import { Step, Table } from "../../pkg/piles_and_bowls.js" */
/** @import { Point } from "../drawing/shapes.js" */
/** @import { CandyTab } from "./tab.js" */

const AT_ONCE = 10;
const FLIGHT_TIME = 620;
const MOST_IN_FLIGHT = 7;

export class Tray {
  /** The first bowl on show. */
  #first = 0;
  /** @type {{ bowl: number, candies: number } | undefined} Counted in a bowl, but still in the air. */
  #landing;
  #sky = Object.assign(document.createElement("div"), { className: "sky" });
  #tab;

  /** @param {CandyTab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /** @param {number} bowl */
  reveal(bowl) {
    this.#first = bowl - (bowl % AT_ONCE);
  }

  /** @param {Table} table */
  #onShow({ candies, extras, played }) {
    if (this.#first >= candies.length) this.reveal(candies.length - 1);
    return candies.slice(this.#first, this.#first + AT_ONCE).map((candies, offset) => {
      const index = this.#first + offset;
      // Once play starts, an extra is a candy like any other.
      return { index, candies, extras: played.length > 0 ? 0n : extras[index] };
    });
  }

  /** @param {Table} table */
  picture(table) {
    const label = (/** @type {{ index: number, candies: bigint }} */ { index, candies }) =>
      `bowl ${index}: ${compact(candies)}`;
    return bowlRow(
      this.#onShow(table).map((bowl) => ({ ...bowl, label: label(bowl) })),
      1.6,
    );
  }

  /** @param {Table} table */
  view(table) {
    const bowls = this.#onShow(table);
    const pairs = html`<p class="pairs">
      ${compact(table.total, 9)} in all: ${compact(table.pairs, 9)}
      ${table.pairs === 1n ? "pair" : "pairs"}
    </p>`;
    return html`
      <div class="tray" style="--bowls: ${bowls.length}">
        ${this.#tab.part === "why" ? pairs : nothing}
        <div class="bowls">${bowls.map((bowl) => this.#bowl(bowl))}</div>
        ${this.#sky}
      </div>
      ${table.candies.length > AT_ONCE ? this.#pager(table.candies.length) : nothing}
    `;
  }

  /** @param {{ index: number, candies: bigint, extras: bigint }} bowl */
  #bowl({ index, candies, extras }) {
    const tab = this.#tab;
    const landed = candies - BigInt(this.#landing?.bowl === index ? this.#landing.candies : 0);
    const counts = tab.part === "why" && index % 2 === 1;
    const carry = tab.match?.table?.legal.find(({ to }) => to === index);
    const change = (/** @type {bigint} */ by) => () =>
      tab.editBowls((bowls) => bowls.with(index, bowls[index] + by));
    return html`<div class="bowl ${counts ? "counts" : ""}" data-bowl=${index}>
      <button
        type="button"
        class="pick"
        aria-pressed=${tab.match?.picked === index}
        @click=${() => (carry ? tab.match?.play(carry) : tab.pick(index))}
      >
        ${svgOf({ ...BOWL, shapes: bowlShapes(landed, extras) })}
        <span class="name">Bowl ${index}</span>
        <strong class=${candies > 99_999n ? "many" : ""}>${breakable(candies)}</strong>
        ${carry ? html`<span class="here">${carry.candies} here</span>` : nothing}
      </button>
      ${counts ? html`<span class="term" aria-hidden="true">+${compact(candies)}</span>` : nothing}
      <div class="steppers ${tab.match?.table?.played.length ? "away" : ""}">
        ${button(`Take a candy from bowl ${index}`, change(-1n), { icon: "minus", look: "bare quiet", off: tab.answer?.bowls[index] === 0n })}
        ${button(`Add a candy to bowl ${index}`, change(1n), { icon: "plus", look: "bare quiet" })}
      </div>
    </div>`;
  }

  /** @param {number} count */
  #pager(count) {
    const go = (/** @type {number} */ bowl) => {
      this.reveal(bowl);
      this.#tab.shell.redraw();
    };
    const [first, last] = [this.#first, Math.min(count, this.#first + AT_ONCE) - 1];
    const range = `${grouped(first)}–${grouped(last)} of ${grouped(count)}`;
    return html`<div class="pager">
      ${button("Earlier bowls", () => go(first - 1), { icon: "back", look: "bare", off: first === 0 })}
      <input
        type="range"
        aria-label="Stretch on show"
        aria-valuetext=${range}
        max=${count - 1}
        step=${AT_ONCE}
        .value=${String(first)}
        @input=${(/** @type {any} */ event) => go(event.target.valueAsNumber)}
      />
      ${button("Later bowls", () => go(last + 1), { icon: "forward", look: "bare", off: last === count - 1 })}
      <span class="note">${range}</span>
    </div>`;
  }

  /**
   * Shows a move that has just been made or undone.
   *
   * @param {Step} step
   * @param {boolean} undone
   */
  async fly({ from, to, candies }, undone) {
    this.reveal(from);
    this.#sky.replaceChildren();
    const bowl = undone ? from : to;
    const landing = (this.#landing =
      bowl === undefined || prefersStillness() ? undefined : { bowl, candies });
    this.#tab.shell.redraw();
    if (prefersStillness()) return;
    await null; // The bowls are drawn.

    const start = this.#spot(from);
    const end =
      to === undefined ? /** @type {Point} */ ([start[0], start[1] - 70]) : this.#spot(to);
    const flights = Array.from({ length: Math.min(candies, MOST_IN_FLIGHT) }, (_, index) => {
      const candy = this.#sky.appendChild(document.createElement("div"));
      render(
        svgOf({
          width: 36,
          height: 36,
          shapes: [path(candyPath([18, 18], 0, 9), { fill: "accent" })],
        }),
        candy,
      );
      const frames = to === undefined ? eating(start, end, index) : arc(start, end);
      const direction = undone ? "reverse" : "normal";
      return candy.animate(frames, {
        duration: FLIGHT_TIME,
        delay: index * 45,
        easing: "ease-in-out",
        fill: "both",
        direction,
      });
    });
    await Promise.all(flights.map((flight) => flight.finished));
    for (const { effect } of flights) /** @type {KeyframeEffect} */ (effect).target?.remove();
    if (this.#landing === landing) this.#landing = undefined;
    this.#tab.shell.redraw();
  }

  /**
   * The middle of a bowl in the sky's coordinates; off the left edge if it is not on show.
   *
   * @param {number} bowl
   * @returns {Point}
   */
  #spot(bowl) {
    const sky = this.#sky.getBoundingClientRect();
    const box = document.querySelector(`[data-bowl="${bowl}"] svg`)?.getBoundingClientRect();
    return box ? [box.x + box.width / 2 - sky.x, box.y + box.height * 0.65 - sky.y] : [-30, 60];
  }
}

/** @type {(start: Point, end: Point) => Keyframe[]} */
const arc = (start, end) =>
  Array.from({ length: 13 }, (_, frame) => {
    const share = frame / 12;
    const height = 4 * share * (1 - share) * 62;
    return {
      translate: `${mix(start[0], end[0], share)}px ${mix(start[1], end[1], share) - height}px`,
      rotate: `${-share * 180}deg`,
    };
  });

/** @type {(start: Point, end: Point, index: number) => Keyframe[]} */
function eating(start, end, index) {
  const side = index ? 18 : -18;
  const top = `${end[0] + side}px ${end[1]}px`;
  return [
    { translate: `${start[0] + side / 2}px ${start[1]}px`, scale: 1 },
    { translate: top, scale: 1.3, offset: 0.6 },
    { translate: top, scale: 0 },
  ];
}

/**
 * A count in full, since a move changes only its last digits, with a chance to wrap at each comma.
 *
 * @param {bigint} candies
 */
const breakable = (candies) =>
  grouped(candies)
    .split(/(?<=,)/)
    .map((group) => html`${group}<wbr />`);
