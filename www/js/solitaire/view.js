// The Solitaire tab's layout.

import { html, nothing } from "lit-html";
import { expectedView } from "../checking/expected.js";
import { fieldForm, fieldView } from "../fields/view.js";
import { storyLink } from "../learn/link.js";
import { button, choice, examplePicker, showStage, unshownHook } from "../shell/controls.js";
import { counted } from "../shell/format.js";
import { workspace } from "../shell/workspace.js";
import { chartPanel } from "./chart.js";
import { recentView } from "./recent.js";
import { cardStage } from "./stage/stage.js";
import { VIEWS } from "./tab.js";
import { tablePanel } from "./table.js";
import { traceOffer, traceView, verdictLink } from "./trace.js";
import { transport } from "./transport.js";
import { NAME, RULE, answer, contents, question, understood } from "./words.js";
/** @import { Shell } from "../shell/shell.js" */
/** @import { Game } from "./game.js" */
/** @import { SolitaireTab } from "./tab.js" */

/** No name says how its game ends, so that they serve while answers are hidden. */
const EXAMPLES = [
  { label: "One tall pile", text: "10" },
  { label: "Seven cards", text: "1 0 5 1" },
  { label: "Slowest 45 cards", text: "8 8 7 6 5 4 3 2 1 1" },
  { label: "A billion billion", text: "4e17, 3e17, 2e17, 1e17" },
];

/**
 * @param {Shell} shell
 * @param {SolitaireTab} tab
 */
export function solitaireView(shell, tab) {
  const { game, stale } = tab;
  const deal = async () => (await tab.deal()) && showStage();
  const startEmpty = { label: "Start with no cards", text: "" };
  return workspace(shell, tab, {
    name: NAME,
    rule: RULE,
    headline: game && headline(tab, game),
    stage: game && stage(tab, game),
    entry: [
      fieldView(tab.piles, game && !stale ? understood(game.solution) : nothing, traceOffer(tab)),
      verdictLink(tab),
      game ? expectedAnswer(tab, game) : nothing,
      fieldForm(tab.deckSize, "Deal", deal),
    ],
    aside: [
      examplePicker([...EXAMPLES, startEmpty], ({ text }) => tab.openText(text)),
      tab.hidden ? nothing : storyLink("solitaire"),
      game && !stale ? atlasLink(shell, game) : nothing,
    ],
    details: game && [
      tablePanel(tab, game),
      tab.withholds || game.solution.tail === 0n ? nothing : chartPanel(game),
    ],
  });
}

/**
 * @param {SolitaireTab} tab
 * @param {Game} game
 */
function headline(tab, { solution }) {
  if (tab.hidden) return question(solution);
  if (!tab.withholds && solution.cards > 0n) return answer(solution);
  return [
    question(solution),
    unshownHook("tail", solution.tail),
    unshownHook("loop", solution.loop),
  ];
}

/** @type {(tab: SolitaireTab, game: Game) => unknown} */
const expectedAnswer = (tab, { solution: { tail, loop } }) =>
  expectedView(tab, tab.piles, ({ isTail }) =>
    isTail ? { name: "the tail", value: tail } : { name: "the loop’s length", value: loop },
  );

/**
 * @param {SolitaireTab} tab
 * @param {Game} game
 */
function stage(tab, game) {
  const { current, frame, player } = game;
  const undo = button("Undo", () => tab.undo(), { icon: "undo", look: "quiet", repeats: true });
  const picture = cardStage({
    label: `Turn ${current.turn}, ${counted(current.piles, "pile")}: ${contents(current)}.`,
    ...tab.scene(game, frame),
    arrangement: tab.arrangement,
    onArrange: player.playing ? undefined : (sizes) => tab.arrange(sizes),
  });
  return html`
    ${traceView(tab, game)}
    <div class="toolbar">
      ${choice("View", VIEWS, tab.view, (view) => tab.setView(view))}
      ${tab.canUndo ? undo : nothing}
    </div>
    <div class="scene">${picture}${recentView(game, !tab.withholds)}</div>
    ${transport(tab, game)}
  `;
}

/**
 * @param {Shell} shell
 * @param {Game} game
 */
function atlasLink(shell, { solution: { cards, isMapped }, current: { sizes } }) {
  if (!sizes || !isMapped || cards === 0n) return nothing;
  const link = shell.link("atlas", { cards: String(cards), at: sizes.join(",") });
  return html`<p><a href=${link}>See this position in the atlas</a></p>`;
}
