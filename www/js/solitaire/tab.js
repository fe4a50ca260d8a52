// The Solitaire tab's state: text in, a game out.

import { attempt } from "../engine/engine.js";
import { Solver } from "../engine/solver.js";
import { listFromLink, paramsOf } from "../shell/address.js";
import { Field } from "../shell/field.js";
import { Chart } from "./chart.js";
import { solitaireExports } from "./exports.js";
import { Game } from "./game.js";
import { Stage, VIEWS } from "./stage.js";
import { TurnTable } from "./table.js";
import { Transport } from "./transport.js";
import { solitaireView } from "./view.js";
/** @import { Line } from "../engine/engine.js" */
/** @import { Change } from "../shell/address.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Speed } from "./player.js" */

/** 45 cards that move inward on most turns, and end as a perfect staircase. */
const OPENING = "14, 11, 7, 7, 3, 3";
/** A tail longer than this would take minutes at 1×, so it starts at "Whole game". */
const LONG_TAIL = 300n;

export class SolitaireTab {
  name = "solitaire";
  title = "Solitaire";
  /** @type {Game | undefined} The last game solved, which may be out of date. */
  game;
  piles = new Field("Piles", "", { multiline: true, onInput: () => this.solve("type") });
  deckSize = new Field("Deck size", "45");
  chart = new Chart(() => this.game);
  stage = new Stage(
    () => this.game,
    (sizes) => this.openText(sizes.join(", ") || "0", "type"),
  );
  /** @type {Speed} The speed last used for a short game. */
  #speed = "1x";

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.solver = new Solver("solitaire", shell.core, () => {
      if (this.solver.isSolving || this.stale) this.#pause();
      shell.redraw();
    });
    this.table = new TurnTable(() => shell.record(this, "replace"), shell.redraw);
    this.transport = new Transport(this.solver, shell.redraw);
  }

  get stale() {
    return this.solver.stale;
  }

  /** @param {URLSearchParams} params */
  load(params) {
    this.piles.text = listFromLink(params.get("piles") ?? OPENING);
    this.stage.view = this.shell.option(params, "view", VIEWS);
    this.table.sorted = this.shell.option(params, "table", { puzzle: 0, sorted: 0 }) === "sorted";
    this.solve("replace", params);
  }

  params() {
    if (!this.game) return undefined;
    const { solution, player } = this.game;
    return {
      piles: solution.written,
      turn: player.turn > 0n ? String(player.turn) : "",
      view: this.stage.view === "cards" ? "" : this.stage.view,
      table: this.table.sorted ? "sorted" : "",
    };
  }

  /**
   * @param {string} text
   * @param {Change} [change]
   */
  openText(text, change = "push") {
    this.piles.text = text;
    this.solve(change);
  }

  /**
   * @param {Change} change
   * @param {URLSearchParams} [link] Where in the game to start.
   */
  solve(change, link = paramsOf()) {
    this.solver.run((line) => this.#open(line, change, link));
  }

  deal() {
    const shown = paramsOf(this.stale ? {} : this.params());
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.solver.run(async (line) => {
      const { value, problem } = await attempt(line.ask("deal", this.deckSize.text, seed));
      this.deckSize.problem = problem;
      if (problem) return this.#open(line, "replace", shown);
      this.piles.text = value;
      return this.#open(line, "push", paramsOf());
    });
  }

  /**
   * Solves what is in the field, and says whether that gave a game.
   *
   * @param {Line<"solitaire">} line
   * @param {Change} change
   * @param {URLSearchParams} link
   */
  async #open(line, change, link) {
    const { shell } = this;
    const turn = await attempt(line.ask("readTurn", link.get("turn") || "0"));
    const { value: solution, problem } = await attempt(line.ask("open", this.piles.text));
    this.piles.problem = problem;
    if (!solution) return false;

    const last = this.game?.player.speed;
    if (last && last !== "whole") this.#speed = last;
    const game = new Game(solution, turn.value ?? 0n, line, {
      redraw: shell.redraw,
      onChange: () => game === this.game && shell.record(this, "replace"),
      onMotion: () => this.stage.surface.paint(),
    });
    game.player.speed = solution.tail > LONG_TAIL ? "whole" : this.#speed;
    if (link.get("play") === "1") game.player.setPlaying(true);
    this.game = game;
    shell.record(this, change);
    if (turn.problem) shell.notify(`The link’s turn is damaged. ${turn.problem.message}`);
    return true;
  }

  #pause() {
    if (this.game) this.game.player.playing = false;
  }

  /** @param {keyof typeof VIEWS} view */
  setView(view) {
    this.stage.view = view;
    this.shell.record(this, "replace");
  }

  leave() {
    this.#pause();
    this.table.forget();
  }

  keys() {
    if (!this.game || this.stale) return [];
    const toggle = () => this.setView(this.stage.view === "cards" ? "diagonals" : "cards");
    return [
      ...this.transport.keys(this.game),
      { key: "d", does: "Cards or diagonals", action: toggle },
    ];
  }

  exports() {
    return this.game && !this.stale ? solitaireExports(this.game, this) : [];
  }

  view() {
    return solitaireView(this);
  }
}
