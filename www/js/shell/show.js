// The middle of every tab: the answer, the stage under it, and whether they are current.

import { html, nothing } from "lit-html";
import { paramsOf } from "./address.js";
import { button } from "./controls.js";
/** @import { Solver } from "../engine/solver.js" */
/** @import { Change, Params } from "./address.js" */

/**
 * @typedef {object} SolvingTab
 * @property {Solver<any>} solver
 * @property {() => Params | undefined} params
 * @property {(change: Change, link: URLSearchParams) => void} solve
 */

/**
 * @param {SolvingTab} tab
 * @param {{ answer: unknown, stage: unknown, quiet?: boolean }} parts The first two are undefined
 *   until there is something to show. `quiet` leaves out the engine's status.
 */
export function show(tab, { answer, stage, quiet = false }) {
  const { stale } = tab.solver;
  const badge = stale ? html`<span class="badge">Out of date</span>` : nothing;
  return html`<div class="show">
    <p class="answer ${stale ? "stale" : ""}" aria-live="polite">
      ${answer ? [answer, badge] : stale ? "No answer yet." : nothing}
    </p>
    <div class="panel stage">
      ${quiet ? nothing : engineStatus(tab)}
      <div class="stage-body" ?inert=${stale}>${stage ?? nothing}</div>
    </div>
  </div>`;
}

/**
 * Lies over the stage while the engine is slow, cancelled or crashed.
 *
 * @param {SolvingTab} tab
 */
function engineStatus(tab) {
  const { engine } = tab.solver;
  if (engine.halted) {
    const crashed = engine.halted === "crashed";
    const retry = () => tab.solver.retry(() => tab.solve("replace", paramsOf(tab.params())));
    return html`<div class="status" role=${crashed ? "alert" : "status"}>
      ${crashed ? "The calculation stopped unexpectedly." : "Cancelled."} Your input is unchanged.
      ${button("Try again", retry)}
    </div>`;
  }
  if (!engine.slow) return nothing;
  return html`<div class="status">
    <span role="status">Working…</span>
    <progress aria-label="Progress" value=${engine.progress ?? nothing}></progress>
    ${button("Cancel", () => engine.halt("cancelled"))}
  </div>`;
}
