// The caption and the controls under the stage.

import { html } from "lit-html";
import { attempt } from "../engine/engine.js";
import { button, hook, menu } from "../shell/controls.js";
import { Field } from "../shell/field.js";
import { compact, counted, grouped } from "../shell/format.js";
import { SPEEDS } from "./player.js";
/** @import { Solver } from "../engine/solver.js" */
/** @import { Key } from "../shell/keys.js" */
/** @import { Game } from "./game.js" */
/** @import { Speed } from "./player.js" */

export class Transport {
  #goTo = new Field("Go to turn", "");

  /**
   * @param {Solver<"solitaire">} solver
   * @param {() => void} redraw
   */
  constructor(solver, redraw) {
    this.solver = solver;
    this.redraw = redraw;
  }

  /** @param {Game} game */
  view(game) {
    const { player, timeline, solution } = game;
    const { turn, playing } = player;
    const scrub = (/** @type {any} */ event) =>
      player.seek(timeline.turnAt(event.target.valueAsNumber));
    return html`
      <p class="caption" aria-live=${playing ? "off" : "polite"} aria-atomic="true">
        ${caption(game)}
      </p>
      <div class="scrubber" style="--loop: ${timeline.loopStep / timeline.steps}">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext="Turn ${grouped(turn)}"
          max=${timeline.steps}
          .value=${String(Math.round(timeline.stepOf(turn)))}
          @input=${scrub}
        />
      </div>
      <div class="transport">
        <div class="row">
          ${button("Back to the start", () => player.seek(0n), { icon: "start", look: "bare", off: turn === 0n })}
          ${button("Previous turn", () => player.step(-1), { icon: "back", look: "bare", off: turn === 0n })}
          ${button(playing ? "Pause" : "Play", () => player.setPlaying(!playing), { icon: playing ? "pause" : "play", look: "primary" })}
          ${button("Next turn", () => player.step(1), { icon: "forward", look: "bare", off: turn === solution.lastTurn })}
        </div>
        <div class="row">
          ${button("Jump to loop", () => player.seek(solution.tail), { icon: "loop" })}
          ${menu("Speed", SPEEDS, player.speed, (speed) => player.setSpeed(speed))}
        </div>
        ${this.#goTo.form("Go", () => this.#go(game))}
      </div>
    `;
  }

  /**
   * @param {Game} game
   * @returns {Key[]}
   */
  keys({ player, solution }) {
    const speeds = /** @type {Speed[]} */ (Object.keys(SPEEDS));
    const shift = (/** @type {number} */ by) => () =>
      player.setSpeed(speeds[speeds.indexOf(player.speed) + by] ?? player.speed);
    return [
      { key: " ", does: "Play or pause", action: () => player.setPlaying(!player.playing) },
      { key: "ArrowRight", does: "Next turn", action: () => player.step(1) },
      { key: "ArrowLeft", does: "Previous turn", action: () => player.step(-1) },
      { key: "0", does: "Back to the start", action: () => player.seek(0n) },
      { key: "l", does: "Jump to the loop", action: () => player.seek(solution.tail) },
      { key: "g", does: "Go to a turn", action: () => this.#goTo.element.select() },
      { key: "+", does: "Faster", action: shift(1) },
      { key: "-", does: "Slower", action: shift(-1) },
    ];
  }

  /** @param {Game} game */
  async #go({ player }) {
    const { value, problem } = await attempt(this.solver.line.ask("readTurn", this.#goTo.text));
    this.#goTo.problem = problem;
    if (value !== undefined) player.seek(value);
    this.redraw();
  }
}

/** @param {Game} game */
function caption({ current, solution: { tail } }) {
  const { turn, firstVisit, piles, sizes } = current;
  const where =
    firstVisit < turn
      ? html`<em>same as turn ${grouped(firstVisit)}</em>`
      : turn === tail
        ? html`<em>the loop begins</em>`
        : turn > tail
          ? "in the loop"
          : `${compact(tail - turn, 7)} ${tail - turn === 1n ? "turn" : "turns"} before the loop`;
  const listed = sizes?.join(" ");
  const spoken = piles <= 40n ? `: ${listed}` : "";
  const position = html`<span class="unseen" data-testid="position" data-value=${listed}
    >${spoken}</span
  >`;
  return html`${hook("turn", turn, `Turn ${grouped(turn)}`)} · ${counted(piles, "pile")} ·
    <span class="where">${where}</span> ${sizes ? position : ""}`;
}
