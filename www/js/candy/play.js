// Playing: the bar under the bowls, and the Play panel.

import { html, nothing } from "lit-html";
import { button, menu } from "../shell/controls.js";
import { compact, counted, grouped } from "../shell/format.js";
import { MODES } from "./match.js";
/** @import { Step, Table } from "../../pkg/piles_and_bowls.js" */
/** @import { Match } from "./match.js" */

/** The move list shows this many of the latest moves. */
const MOST_LISTED = 200;

/**
 * Who makes a move.
 *
 * @param {Match} match
 * @param {number} index
 */
function player(match, index) {
  if (match.mode === "two") return index % 2 ? "Second player" : "First player";
  return match.isComputers(index) ? "The computer" : "You";
}

/** @param {Step} step */
const done = ({ from, to, candies }) =>
  to === undefined
    ? `ate 2 from bowl ${from}`
    : `carried ${candies} from bowl ${from} to bowl ${to}`;

/**
 * @param {Match} match
 * @param {Table} table
 */
function ending(match, { played: { length } }) {
  if (length === 0) return "There is no move to make, so the first player has lost.";
  const moves = counted(length, "move");
  if (match.mode === "fewest") {
    if (match.par === undefined) return `Finished in ${moves}.`;
    return length === match.par
      ? `Finished in ${moves}, the fewest possible!`
      : `Finished in ${moves}. It can be done in ${match.par}.`;
  }
  const winner = player(match, length - 1);
  return `${winner} ${winner === "You" ? "win" : "wins"} after ${moves}: no move is left.`;
}

/**
 * @param {Match} match
 * @param {Table} table
 */
function prompt(match, table) {
  const { played, legal, mostMoves } = table;
  if (match.isOver) return html`<strong class="ending">${ending(match, table)}</strong>`;
  if (match.isFull)
    return `A link holds at most ${grouped(mostMoves)} moves, so this game stops here.`;
  if (match.finishing) return `Playing to the end: move ${grouped(played.length + 1)}.`;
  if (!match.awaitsPerson) return "The computer is moving…";
  if (match.picked !== undefined)
    return legal.length > 0
      ? `From bowl ${match.picked}:`
      : `Bowl ${match.picked} has no move. Pick another.`;
  const last = played.at(-1);
  const news = last && match.isComputers(played.length - 1) ? `The computer ${done(last)}. ` : "";
  return `${news}${match.mode === "two" ? `${player(match, played.length)} to move` : "Your move"}: pick a bowl.`;
}

/**
 * @param {Match} match
 * @param {Table} table
 */
export function moveBar(match, table) {
  const offer = (/** @type {Step} */ step) => {
    const { from, to, candies, finish, code } = step;
    const play = () => {
      match.play(step);
      // This button is about to go, and focus would go with it.
      /** @type {HTMLElement | null} */ (
        document.querySelector(`[data-bowl="${from}"] .pick`)
      )?.focus({ preventScroll: true });
    };
    // In the challenge the lengths are the solution, so they wait for a hint.
    const lengths =
      finish &&
      (match.mode !== "fewest" || match.hinting) &&
      (finish[0] === finish[1] ? counted(finish[0], "move") : `${finish.join("–")} moves`);
    const isHint = match.hinting && code === table.hint?.code;
    return html`<button type="button" class="button move ${isHint ? "hinted" : ""}" @click=${play}>
      ${isHint ? "Hint: " : ""}${to === undefined ? "Eat 2" : `Carry ${candies} to bowl ${to}`}
      ${lengths ? html`<small>ends in ${lengths}</small>` : nothing}
    </button>`;
  };
  return html`<div class="move-bar">
    <div class="offers">
      <span class="prompt" aria-live=${match.finishing ? "off" : "polite"}
        >${prompt(match, table)}</span
      >
      ${match.awaitsPerson ? table.legal.map(offer) : nothing}
    </div>
    <div class="row">
      ${button("Undo", () => match.undo(), { icon: "undo", look: "bare", off: !match.canUndo })}
      ${button("Redo", () => match.redo(), { icon: "redo", look: "bare", off: !match.canRedo })}
    </div>
  </div>`;
}

/**
 * @param {Match} match
 * @param {Table} table
 * @param {bigint} extra
 */
export function playPanel(match, table, extra) {
  const { played, pairs, mostMoves } = table;
  const tooLong = BigInt(played.length) + pairs > mostMoves;
  const skipped = Math.max(0, played.length - MOST_LISTED);
  const entry = (/** @type {Step} */ step, /** @type {number} */ index) =>
    html`<li>${player(match, skipped + index)} ${done(step)}</li>`;
  const finish = button(
    match.finishing ? "Stop" : "Play to the end",
    () => match.setFinishing(!match.finishing),
    { off: match.isOver || tooLong },
  );
  const withoutExtras = html`<p class="note">
    This game is without the extras. To add them, choose a way under Outcomes.
  </p>`;
  const cannotFinish = html`<p class="note">
    The eating alone takes ${compact(pairs, 12)} moves. A game here holds ${grouped(mostMoves)}, so
    this one cannot be played to its end.
  </p>`;
  return html`<div class="details">
    <section class="panel">
      <div class="heading">
        <h2>Players</h2>
        ${menu("Players", MODES, match.mode, (mode) => match.setMode(mode))}
      </div>
      ${outlook(match, table)} ${extra > 0n && !match.placed ? withoutExtras : nothing}
      <div class="row">
        ${button("Hint", () => match.hint(), { off: !table.hint || !match.awaitsPerson })} ${finish}
        ${button("Start again", () => match.goTo(0), { off: played.length === 0 })}
      </div>
      ${tooLong ? cannotFinish : nothing}
    </section>
    <section class="panel">
      <div class="heading"><h2>Moves</h2></div>
      ${
        played.length === 0
          ? html`<p class="note">None yet.</p>`
          : html`<div class="moves" tabindex="0" role="group" aria-label="Moves so far">
              <ol start=${skipped + 1}>
                ${played.slice(skipped).map(entry)}
              </ol>
            </div>`
      }
    </section>
  </div>`;
}

/**
 * How long the game can still last.
 *
 * @param {Match} match
 * @param {Table} table
 */
function outlook(match, { hint, longest, mostPositions, played }) {
  const goal =
    match.mode === "fewest"
      ? html`<p>
          Make every move yourself, and finish in as few as you
          can${match.par ? html`: <strong>${match.par}</strong> is the best` : ""}. You have made
          ${played.length}.
        </p>`
      : match.mode === "two"
        ? nothing
        : html`<p>The computer hurries when it is winning, and stalls when it is not.</p>`;
  if (match.isOver) return goal;
  const most = html`<strong>${compact(longest, 15, 3)}</strong>`;
  const lengths = hint?.finish
    ? html`From here, the shortest finish takes
        <strong>${counted(hint.finish[0], "move")}</strong> and the longest ${most}.`
    : html`From here, the longest finish takes ${most} moves, by formula. The shortest is out of
      reach: search stops at ${grouped(mostPositions)} positions, or sooner with many bowls.`;
  return html`${goal}
    <p>${lengths}</p>`;
}
