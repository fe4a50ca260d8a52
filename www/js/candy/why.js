// The secret: one parity decides the game before it starts.

import { html, nothing } from "lit-html";
import { svgOf } from "../drawing/svg.js";
import { compact, counted } from "../shell/format.js";
import { graphPicture } from "./graph.js";
/** @import { Table } from "../../pkg/piles_and_bowls.js" */
/** @import { Match } from "./match.js" */

/**
 * P for the bowls on the table, which goes right under them.
 *
 * @param {Table} table
 */
export function parity({ pairs, inOddBowls, moverWins }) {
  const number = (/** @type {bigint} */ value) => compact(value, 24);
  return html`<p class="parity">
    P = <span class="pairs-term">${number(pairs)} ${pairs === 1n ? "pair" : "pairs"}</span> +
    <span class="odd-term">${number(inOddBowls)} in odd bowls</span> =
    <strong>${number(pairs + inOddBowls)}</strong>
    <span class="mark ${moverWins ? "win" : "lose"}"
      >${moverWins ? "odd: the mover wins" : "even: the mover loses"}</span
    >
  </p>`;
}

/**
 * @param {Match} match
 * @param {Table} table
 */
export function whyPanel(match, table) {
  return html`<div class="details">
    <section class="panel wide">
      <div class="heading"><h2>The winner is fixed before the first move</h2></div>
      <p>
        Let <b>P</b> be the number of pairs on the table, plus the candies in bowls 1, 3, 5 and so
        on.
      </p>
      <ol class="steps">
        <li>
          <b>Eating</b> takes away one pair, and 0 or 2 candies from the odd bowls. P changes by 1
          or 3.
        </li>
        <li>
          <b>Carrying</b> keeps the pairs, and moves an odd number between an odd bowl and an even
          one. P changes by that number.
        </li>
        <li>
          So <b>every move flips P</b> between odd and even. Play stops only when at most one candy
          is left, in bowl 0. There P is 0.
        </li>
        <li>
          Whoever faces an odd P faces one on every turn, and so always has a move.
          <b>No choice matters.</b> Make a few and watch.
        </li>
      </ol>
    </section>
    <section class="panel wide">
      <div class="heading">
        <h2>Every position of this game</h2>
        <div class="row">
          <span class="mark win">mover wins</span><span class="mark lose">mover loses</span>
        </div>
      </div>
      ${graphView(match, table)}
    </section>
  </div>`;
}

/**
 * @param {Match} match
 * @param {Table} table
 */
function graphView({ graph }, table) {
  if (!graph) return nothing;
  if (graph.length === 0) {
    return html`<p class="note">
      This game can reach too many positions to draw readably. Try five or six candies in four
      bowls.
    </p>`;
  }
  const picture = graphPicture(graph, table.played);
  const arrows = graph.flatMap(({ wins, moves }) =>
    moves.map(([, target]) => graph[target].wins !== wins),
  );
  const summary = `${counted(graph.length, "position")} and ${counted(arrows.length, "arrow")}, of which ${arrows.filter(Boolean).length} change colour.`;
  return html`<div
      class="graph"
      tabindex="0"
      role="img"
      aria-label=${summary}
      style="--width: ${picture.width}px"
    >
      ${svgOf(picture)}
    </div>
    <p class="note">
      The colours come from searching the game, not from P: a position wins if some move leads to
      one that loses. ${summary}
    </p>`;
}
