// What the Solitaire tab can save.

import { pictureExport } from "../drawing/export.js";
import { grouped, shortened } from "../shell/format.js";
import { csv } from "../shell/save.js";
/** @import { TurnRow } from "../../pkg/piles_and_bowls.js" */
/** @import { Export, Made } from "../shell/save.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {import("./tab.js").SolitaireTab} tab
 * @returns {Export[]}
 */
export function solitaireExports(game, { solver, stage, chart, table }) {
  /** @type {(write: (rows: TurnRow[]) => string) => (from: string, to: string) => Promise<Made>} */
  const maker = (write) => async (from, to) => {
    const [first, last] = [
      await solver.line.ask("readTurn", from),
      await solver.line.ask("readTurn", to),
    ];
    if (last < first) throw new Error("The last turn comes before the first.");
    const rows = await solver.line.ask("wholeRows", first, last, table.sorted);
    const reached = rows[rows.length - 1].turn;
    return reached < last ? { fits: [String(first), String(reached)] } : { content: write(rows) };
  };
  const source = `Bulgarian solitaire from ${shortened(game.solution.written)}`;
  return [
    pictureExport(
      "The stage",
      `solitaire-turn-${game.current.turn}`,
      `${source}, at turn ${grouped(game.current.turn)}.`,
      () => stage.surface.picture(),
    ),
    pictureExport("The chart", "solitaire-chart", `${source}.`, () => chart.surface.picture()),
    {
      title: table.sorted ? "The sorted turn table" : "The turn table",
      range: { noun: "turn", from: "0", to: String(game.timeline.end) },
      formats: [
        { label: "text", file: "turns.txt", copies: true, make: maker(asText) },
        { label: "CSV", file: "turns.csv", copies: true, make: maker(asCsv) },
      ],
    },
  ];
}

/** @param {TurnRow[]} rows */
const asText = (rows) => rows.map(({ turn, text }) => `Turn ${turn} | ${text}\n`).join("");

/** @param {TurnRow[]} rows */
function asCsv(rows) {
  // Runs and folds stand for many piles each, so such rows cannot have a pile to a column.
  if (rows.some(({ text }) => /[×…]/.test(text))) {
    const plain = (/** @type {string} */ text) => text.replaceAll("×", "x").replaceAll("…", "..");
    return csv([["turn", "piles"], ...rows.map(({ turn, text }) => [turn, plain(text)])]);
  }
  const cells = rows.map(({ text }) => text.split(" "));
  const columns = Array.from(
    { length: Math.max(...cells.map((row) => row.length)) },
    (_, index) => index,
  );
  return csv([
    ["turn", ...columns.map((index) => `pile ${index + 1}`)],
    ...rows.map(({ turn }, at) => [turn, ...columns.map((index) => cells[at][index] ?? "")]),
  ]);
}
