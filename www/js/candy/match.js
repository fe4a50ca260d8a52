// A game on the table: which distribution it started from, its moves, and who makes them.

import { attempt } from "../engine/engine.js";
/** @import { GraphNode, Step, Table } from "../../pkg/piles_and_bowls.js" */
/** @import { Line } from "../engine/engine.js" */

export const MODES = {
  first: "You, then the computer",
  second: "The computer, then you",
  two: "Two people",
  fewest: "Challenge: fewest moves",
};
/** @typedef {keyof typeof MODES} Mode */
/**
 * @typedef {object} Listeners
 * @property {() => void} onChange Called when a new table arrives.
 * @property {(step: Step, undone: boolean) => void} onMove
 * @property {(message: string) => void} onFault
 */

/** The computer's pause before a move, in milliseconds. Playing to the end speeds up from there. */
const THINKING = 900;

export class Match {
  /** @type {Table | undefined} */
  table;
  /** @type {GraphNode[] | undefined} The graph from the start; empty if that is too large. */
  graph;
  /** @type {number | undefined} The fewest moves from the start, if a search found that. */
  par;
  /** @type {number | undefined} The bowl whose moves are on offer. */
  picked;
  hinting = false;
  /** Whether the computer is playing both sides to the end. */
  finishing = false;
  /** @type {string[]} Every move, those undone included. */
  #moves;
  /** How many of them are played. */
  #played;
  /** Whether the computer may move: not while the game is out of sight. */
  #active = false;
  /** Whether `table` is behind the moves. */
  #waiting = true;
  #wantsGraph = false;
  #pause = THINKING;
  #timer = 0;
  /** @type {Line<"candy"> | undefined} */
  #line;
  #listeners;

  /**
   * @param {Line<"candy">} line
   * @param {{ placed: string, moves: string[], mode: Mode }} start
   * @param {Listeners} listeners
   */
  constructor(line, { placed, moves, mode }, listeners) {
    this.#line = line;
    this.#listeners = listeners;
    this.placed = placed;
    this.mode = mode;
    this.#moves = moves;
    this.#played = moves.length;
  }

  /** Fetches the first table. A distribution that does not fit is reported and left out. */
  async begin() {
    if (!this.#line) return;
    const { value: start, problem } = await attempt(this.#line.ask("table", this.placed, ""));
    if (problem) {
      this.#listeners.onFault(`The link’s distribution is damaged. ${problem.message}`);
      [this.placed, this.#moves, this.#played] = ["", [], 0];
      await this.begin();
      return;
    }
    if (this.placed) this.placed = start.placed;
    this.par = start.hint?.finish?.[0];
    if (this.#played > 0) await this.#refresh();
    else this.#show(start);
  }

  close() {
    this.setActive(false);
    this.#line = undefined;
  }

  /** @param {boolean} active */
  setActive(active) {
    if (active === this.#active) return;
    this.#active = active;
    this.finishing &&= active;
    this.#schedule();
  }

  async fetchGraph() {
    if (this.#wantsGraph || !this.#line) return;
    this.#wantsGraph = true;
    this.graph = await this.#line.ask("graph", this.placed);
    this.#listeners.onChange();
  }

  /** @param {number} index A move's, from 0. */
  isComputers(index) {
    return this.mode === (index % 2 ? "first" : "second");
  }

  get isOver() {
    return this.table !== undefined && !this.table.computer;
  }

  /** Whether the game has as many moves as a link may hold. */
  get isFull() {
    return this.table !== undefined && this.#played >= this.table.mostMoves;
  }

  get awaitsPerson() {
    return !this.isOver && !this.isFull && !this.finishing && !this.isComputers(this.#played);
  }

  /** Undo and redo pass over the computer's moves, which it would only make again. */
  get #undoTo() {
    return this.#played - (this.isComputers(this.#played - 1) ? 2 : 1);
  }

  get canUndo() {
    return this.#undoTo >= 0;
  }

  get canRedo() {
    return this.#played < this.#moves.length;
  }

  undo() {
    if (this.canUndo) this.goTo(this.#undoTo);
  }

  redo() {
    if (this.canRedo) this.goTo(this.#played + (this.isComputers(this.#played + 1) ? 2 : 1));
  }

  /** @param {number} played */
  goTo(played) {
    this.finishing = false;
    this.#played = Math.min(played, this.#moves.length);
    this.picked = undefined;
    this.#refresh();
  }

  /** @param {number | undefined} bowl */
  pick(bowl) {
    this.picked = bowl;
    return this.#refresh();
  }

  async hint() {
    if (!this.table?.hint || !this.awaitsPerson) return;
    await this.pick(this.table.hint.from);
    this.hinting = true;
    this.#listeners.onChange();
  }

  /** @param {Step} step One of the moves that `table` offers. */
  play(step) {
    if (this.#waiting) return;
    this.#moves = [...this.#moves.slice(0, this.#played), step.code];
    this.#played += 1;
    this.picked = undefined;
    this.#refresh();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.pick(undefined);
  }

  /** @param {boolean} finishing */
  setFinishing(finishing) {
    this.finishing = finishing;
    this.#pause = THINKING / 2;
    this.pick(undefined);
  }

  async #refresh() {
    if (!this.#line) return;
    clearTimeout(this.#timer);
    this.hinting = false;
    this.#waiting = true;
    const [moves, picked] = [this.#moves.slice(0, this.#played).join(","), this.picked];
    const table = await this.#line.ask("table", this.placed, moves, picked);
    if (moves === this.#moves.slice(0, this.#played).join(",") && picked === this.picked)
      this.#show(table);
  }

  /** @param {Table} table */
  #show(table) {
    if (!this.#line) return;
    const [before, after] = [this.table?.played ?? table.played, table.played];
    this.table = table;
    this.#waiting = false;
    if (after.length !== this.#played) {
      this.#moves = after.map(({ code }) => code);
      this.#played = after.length;
    }
    this.#schedule();
    this.#listeners.onChange();
    if (table.fault) this.#listeners.onFault(`The link’s game stops early. ${table.fault}`);
    if (after.length > before.length) this.#listeners.onMove(after[after.length - 1], false);
    if (after.length < before.length) this.#listeners.onMove(before[after.length], true);
  }

  #schedule() {
    clearTimeout(this.#timer);
    const step = this.isFull ? undefined : this.table?.computer;
    this.finishing &&= Boolean(step);
    if (!step || !this.#active || !(this.finishing || this.isComputers(this.#played))) return;
    this.#pause *= 0.93;
    this.#timer = setTimeout(() => this.play(step), this.finishing ? this.#pause : THINKING);
  }
}
