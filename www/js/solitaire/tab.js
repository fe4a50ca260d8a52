// The Solitaire tab's state: text in, a game out.

import { Engine, attempt } from "../engine/engine.js";
import { listFromLink } from "../shell/address.js";
import { Field } from "../shell/field.js";
import { Chart } from "./chart.js";
import { solitaireExports } from "./exports.js";
import { Game } from "./game.js";
import { Stage, VIEWS } from "./stage.js";
import { TurnTable } from "./table.js";
import { Transport } from "./transport.js";
import { solitaireView } from "./view.js";
/** @import { Change } from "../shell/address.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Speed } from "./player.js" */

/** 45 cards, which end as a perfect staircase. */
const OPENING = "12, 10, 9, 6, 5, 3";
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
  #solving = false;
  /** @type {Speed} The speed last used for a short game. */
  #speed = "1x";

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = new Engine("solitaire", shell.core, () => {
      if (this.engine.halted) this.game?.close();
      shell.redraw();
    });
    this.table = new TurnTable(() => shell.record(this, "replace"), shell.redraw);
    this.transport = new Transport(this.engine, shell.redraw);
  }

  /** Whether the game on show is not the one in the field. */
  get stale() {
    const { engine } = this;
    return Boolean(this.piles.problem || engine.halted || (this.#solving && engine.slow));
  }

  /** @param {URLSearchParams} params */
  load(params) {
    this.piles.text = listFromLink(params.get("piles") ?? OPENING);
    this.stage.view = this.shell.option(params, "view", VIEWS);
    this.table.sorted = this.shell.option(params, "table", { puzzle: 0, sorted: 0 }) === "sorted";
    this.solve("replace", params.get("turn") || "0", params.get("play") === "1");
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
   * Solves what is in the field and shows it at a turn.
   *
   * @param {Change} change
   */
  async solve(change, turnText = "0", play = false) {
    const { engine, shell } = this;
    this.game?.close();
    engine.reset();
    this.#solving = true;
    shell.redraw();
    const turn = await attempt(engine.ask("readTurn", turnText));
    const { value: solution, problem } = await attempt(engine.ask("open", this.piles.text));
    this.#solving = false;
    this.piles.problem = problem;
    if (!solution) return shell.redraw();

    const last = this.game?.player.speed;
    if (last && last !== "whole") this.#speed = last;
    const game = new Game(solution, engine, {
      redraw: shell.redraw,
      onChange: () => shell.record(this, "replace"),
      onMotion: () => this.stage.surface.paint(),
    });
    this.game = game;
    game.player.speed = solution.tail > LONG_TAIL ? "whole" : this.#speed;
    shell.record(this, change);
    if (turn.value) game.player.seek(turn.value);
    if (play) game.player.setPlaying(true);
    if (turn.problem) shell.notify(`The link’s turn is damaged. ${turn.problem.message}`);
  }

  async deal() {
    // The game on show may be the very thing that keeps the worker busy, or may have lost it.
    if (this.stale) this.engine.reset();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { value, problem } = await attempt(this.engine.ask("deal", this.deckSize.text, seed));
    this.deckSize.problem = problem;
    if (value) this.openText(value);
    else if (this.#solving) this.solve("replace");
    else this.shell.redraw();
  }

  /** @param {keyof typeof VIEWS} view */
  setView(view) {
    this.stage.view = view;
    this.shell.record(this, "replace");
  }

  leave() {
    if (this.game) this.game.player.playing = false;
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
