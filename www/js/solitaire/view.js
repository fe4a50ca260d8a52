// The Solitaire tab's layout.

import { html, nothing } from "lit-html";
import { linkTo } from "../shell/address.js";
import { button, choice, examplePicker, fullScreenButton, hook } from "../shell/controls.js";
import { counted, grouped } from "../shell/format.js";
import { show } from "../shell/show.js";
import { proof } from "./proof.js";
import { VIEWS } from "./stage.js";
/** @import { Solution } from "../../pkg/piles_and_bowls.js" */
/** @import { Game } from "./game.js" */
/** @import { SolitaireTab } from "./tab.js" */

const EXAMPLES = [
  { label: "3", text: "3" },
  { label: "1 3 3 4", text: "1 3 3 4" },
  { label: "1 0 5 1", text: "1 0 5 1" },
  { label: "Slowest 45 cards", text: "8 8 7 6 5 4 3 2 1 1" },
  { label: "10¹⁸ cards", text: "4e17, 3e17, 2e17, 1e17" },
];

/** @param {SolitaireTab} tab */
export function solitaireView(tab) {
  const { game, stale } = tab;
  return html`
    <div class="workspace">
      <div class="entry">
        ${tab.piles.view(game && !stale ? understood(game.solution) : nothing)}
      </div>
      ${show(tab, { answer: game && answer(game.solution), stage: game && stage(tab, game) })}
      <div class="aside">
        ${examplePicker(EXAMPLES, ({ text }) => tab.openText(text))}
        ${tab.deckSize.form("Deal", () => tab.deal())}
        <div>
          <h2 class="eyebrow">Rules</h2>
          <p>
            Each turn, take one card from every pile and make a new pile of them. Sooner or later, a
            position comes back.
          </p>
        </div>
        ${game && !stale ? atlasLink(game) : nothing}
      </div>
    </div>
    ${game ? html`<div class="details" ?inert=${stale}>${tab.table.view(game)}${tab.chart.view(game)}</div>` : nothing}
  `;
}

/** @param {Solution} solution */
function understood({ start, cards, empty }) {
  const blanks = empty > 0n ? ` (${grouped(empty)} empty)` : "";
  return `${counted(start.piles + empty, "pile")}${blanks}, ${counted(cards, "card")}`;
}

/** @param {Solution} solution */
function answer({ tail, loop }) {
  const length = hook("loop", loop, `loop of ${grouped(loop)}`);
  return html`<span class=${tail > 10n ** 9n ? "long" : ""}
    >Enters a ${length} after ${hook("tail", tail, counted(tail, "turn"))}.</span
  >`;
}

/**
 * @param {SolitaireTab} tab
 * @param {Game} game
 */
function stage(tab, game) {
  const { stage } = tab;
  const { turn, piles, largest, sizes } = game.current;
  const toolButton = (/** @type {string} */ label, /** @type {1n | -1n} */ tool) => {
    const toggle = () => {
      stage.tool = stage.tool === tool ? undefined : tool;
      tab.shell.redraw();
    };
    return button(label, toggle, {
      icon: tool > 0n ? "plus" : "minus",
      look: "quiet collapsing",
      pressed: stage.tool === tool,
    });
  };
  const advice =
    stage.tool === 1n
      ? "Pick a pile to add a card, or the space beside them to start one."
      : "Pick a pile to take a card away.";
  const contents = sizes && piles <= 40n ? sizes.join(", ") : `the largest has ${grouped(largest)}`;
  return html`
    <div class="toolbar">
      ${choice("View", VIEWS, stage.view, (view) => tab.setView(view))}
      <div class="row">
        ${stage.isEditable ? [toolButton("Add cards", 1n), toolButton("Remove cards", -1n)] : nothing}
        ${fullScreenButton()}
      </div>
    </div>
    <div class="scene">
      <div class="canvas ${game.solution.isMapped ? "" : "tall"}">
        ${stage.surface.view(`Turn ${turn}, ${counted(piles, "pile")}: ${contents}.`)}
        ${stage.tool && stage.isEditable ? html`<p class="advice">${advice}</p>` : nothing}
      </div>
      ${stage.view === "diagonals" ? proof(game) : nothing}
    </div>
    ${tab.transport.view(game)}
  `;
}

/** @param {Game} game */
function atlasLink({ solution: { cards, isMapped }, current: { sizes } }) {
  if (!sizes || !isMapped) return nothing;
  const link = linkTo("atlas", { cards: String(cards), at: sizes.join(",") });
  return html`<p><a href=${link}>See this position in the atlas</a></p>`;
}
