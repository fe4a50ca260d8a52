// The turn table. Only the rows in sight are fetched and built.

import { html, nothing } from "lit-html";
import { button } from "../shell/controls.js";
import { grouped } from "../shell/format.js";
import { greatest, least } from "./timeline.js";
/** @import { Game } from "./game.js" */

/** Browsers cap an element's height, so the scrollbar covers this many turns at a time. */
const SECTION = 100_000n;
/** Rows are fetched in whole blocks, so that scrolling by one row seldom asks for more. */
const BLOCK = 8;
const ROWS_BUILT = 4 * BLOCK;

export class TurnTable {
  sorted = false;
  /** The first turn of the section on show, and the first row in sight within it. */
  #base = 0n;
  #top = 0;
  /** @type {{ game: Game, turn: bigint } | undefined} What the table last scrolled to. */
  #followed;
  #onChange;
  #redraw;

  /**
   * @param {() => void} onChange Called when the order is toggled.
   * @param {() => void} redraw
   */
  constructor(onChange, redraw) {
    this.#onChange = onChange;
    this.#redraw = redraw;
  }

  /** Scrolls to the current row on the next draw, as when the tab comes back. */
  forget() {
    this.#followed = undefined;
  }

  /** @param {Game} game */
  view(game) {
    const { turn } = game.player;
    if (this.#followed?.game !== game || this.#followed.turn !== turn) this.#follow(game, turn);
    const lastTurn = greatest(game.timeline.end, turn);
    const length = Number(least(SECTION, lastTurn + 1n - this.#base));
    const first = Math.max(0, (Math.floor(Math.min(this.#top, length - 1) / BLOCK) - 1) * BLOCK);
    const turns = Array.from(
      { length: Math.min(ROWS_BUILT, length - first) },
      (_, index) => this.#base + BigInt(first + index),
    );
    game.needRows(turns[0], turns[turns.length - 1], this.sorted);

    const toggle = () => {
      this.sorted = !this.sorted;
      this.#onChange();
    };
    const scrolled = (/** @type {any} */ { target }) => {
      this.#top = Math.floor(target.scrollTop / rowHeight(target));
      this.#redraw();
    };
    const extent = html`<p class="on-paper">
      These are turns ${turns[0]} to ${turns.at(-1)} of ${lastTurn}. Save has them all.
    </p>`;
    return html`<section class="panel turns">
      <div class="heading">
        <h2>Turn table</h2>
        <label class="check"
          ><input type="checkbox" .checked=${this.sorted} @change=${toggle} />Sorted</label
        >
      </div>
      <div class="scroller" tabindex="0" role="group" aria-label="Turn table" @scroll=${scrolled}>
        <div
          class="rows"
          style="--rows: ${length}; --first: ${first}; --digits: ${String(turns.at(-1)).length}"
        >
          ${turns.map((turn) => row(game, turn))}
        </div>
      </div>
      <p class="note">${legend(game)}</p>
      ${turns.length <= lastTurn ? extent : nothing}
      ${lastTurn >= SECTION ? this.#sections(game, lastTurn) : nothing}
    </section>`;
  }

  /**
   * @param {Game} game
   * @param {bigint} lastTurn
   */
  #sections({ player }, lastTurn) {
    const next = this.#base + SECTION;
    return html`<div class="row">
      ${button(`Earlier ${grouped(SECTION)}`, () => player.seek(this.#base - 1n), { off: this.#base === 0n })}
      ${button(`Later ${grouped(SECTION)}`, () => player.seek(next), { off: next > lastTurn })}
    </div>`;
  }

  /**
   * @param {Game} game
   * @param {bigint} turn
   */
  #follow(game, turn) {
    this.#followed = { game, turn };
    this.#base = turn - (turn % SECTION);
    const index = Number(turn - this.#base);
    // The scroller has its new height only after this draw.
    queueMicrotask(() => {
      const scroller = document.querySelector(".turns .scroller");
      if (!scroller) return;
      const height = rowHeight(scroller);
      const offset = index * height - scroller.scrollTop;
      if (offset < 0 || offset > scroller.clientHeight - 2 * height) {
        scroller.scrollTop = index * height - scroller.clientHeight / 2;
      }
      this.#top = Math.floor(scroller.scrollTop / height);
      this.#redraw();
    });
  }
}

/** @param {Element} scroller */
const rowHeight = (scroller) =>
  parseFloat(getComputedStyle(scroller).getPropertyValue("--row-height"));

/**
 * @param {Game} game
 * @param {bigint} turn
 */
function row({ rows, timeline: { tail, end }, player }, turn) {
  const bracket =
    turn === tail ? "opens" : turn === end ? "closes" : turn > tail && turn < end ? "inside" : "";
  // Splitting on a captured pattern leaves the folds at the odd places.
  const cells = (rows.get(turn)?.text ?? "").split(/(\b0×\d+)/);
  const piles = cells.map((part, index) =>
    index % 2 ? html`<span class="fold">${part}</span>` : part,
  );
  const remark = turn === tail ? "loop begins" : turn === end ? `same as turn ${tail}` : "";
  const content = html`<span class="number">Turn <span>${turn}</span> | </span>${piles}`;
  const seek = () => getSelection()?.isCollapsed !== false && player.seek(turn);
  return html`<div
    class="turn ${bracket}"
    aria-current=${turn === player.turn ? "step" : nothing}
    data-remark=${remark}
    @click=${seek}
  >
    ${content}
  </div>`;
}

/** @param {Game} game */
function legend({ rows }) {
  const shown = [...rows.values()];
  if (shown.some((row) => row.asRuns)) {
    return "Rows too long to list are sorted runs: 9…4 is one pile of each size from 9 down to 4, and 5×3 is three piles of 5.";
  }
  const folds = shown.some((row) => row.text.includes("×")) ? " 0×20 stands for twenty zeros." : "";
  return `The bracket spans the loop. Choose a row to go there.${folds}`;
}
