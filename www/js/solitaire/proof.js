// Why every game ends in a staircase, told with the numbers of the game on show.

import { html } from "lit-html";
import { compact, grouped } from "../shell/format.js";
/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function proof({ solution: { rim, onRim, loop, cards }, current, previous }) {
  if (cards === 0n) return html`<p class="proof">With no cards, there is nothing to move.</p>`;
  const number = (/** @type {bigint} */ value) => html`<strong>${compact(value, 10, 2)}</strong>`;
  const drops = previous ? previous.excess - current.excess : 0n;
  const settled = current.excess === 0n;
  const ending =
    onRim === rim
      ? html`As ${number(cards)} = ${rim > 2n ? `1 + … + ${rim}` : rim > 1n ? "1 + 2" : "1"}, that
        one fills too, and the staircase stands still.`
      : html`It keeps ${number(onRim)} of ${number(rim)} beads, and repeats every ${number(loop)}
        turns: the loop.`;
  return html`<ol class="proof" tabindex="0" aria-label="Why it ends in a staircase">
    <li>
      Number the <b>diagonals</b> from the corner. Stand the bottom cards up as the new pile, and
      each card just goes round its own.
    </li>
    <li class=${settled ? "" : "now"}>
      A card beside a gap <b>drops inward</b>; none moves out.
      ${
        settled
          ? html`Here <strong>no drops</strong> are left.`
          : html`${number(current.excess)} ${current.excess === 1n ? "drop is" : "drops are"}
            left${drops > 0n ? `; this turn made ${compact(drops, 10)}` : ""}.`
      }
    </li>
    <li>
      Neighbouring diagonals differ in length by one, so a card above any gap meets it in time.
    </li>
    <li class=${settled ? "now" : ""}>
      In the end, all inside <b class="rim">diagonal ${grouped(rim)}</b> is full. ${ending}
    </li>
  </ol>`;
}
