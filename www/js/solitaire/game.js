// One solved game on show: its player, and the parts of it fetched from the core so far.

import { Player } from "./player.js";
import { Timeline, greatest, least } from "./timeline.js";
/** @import { Sample, Snapshot, Solution, TurnRow } from "../../pkg/piles_and_bowls.js" */
/** @import { Line } from "../engine/engine.js" */

/** @typedef {{ before: Snapshot, after: Snapshot, time: number }} Frame */

/**
 * The chart is fetched this many points at a time, so that the stage never waits long behind it.
 */
const SAMPLES_AT_ONCE = 20;
/** The snapshots kept on either side of the current turn: all that a lagging picture can need. */
const NEARBY = [0n, 1n, -1n, 2n, -2n];

export class Game {
  /** @type {Sample[]} One for each step of the timeline, as they arrive. */
  samples = [];
  /** @type {Map<bigint, TurnRow>} */
  rows = new Map();
  /** @type {Map<bigint, Snapshot>} */
  #snapshots = new Map();
  #latest;
  #rowsAsked = "";
  #line;
  #redraw;

  /**
   * @param {Solution} solution
   * @param {bigint} turn Where to start.
   * @param {Line<"solitaire">} line To the core that holds that game.
   * @param {{ redraw: () => void, onChange: () => void, onMotion: () => void }} listeners
   */
  constructor(solution, turn, line, { redraw, onChange, onMotion }) {
    this.solution = solution;
    this.timeline = new Timeline(solution);
    this.#line = line;
    this.#redraw = redraw;
    this.#latest = solution.start;
    const changed = () => {
      this.#fetchSnapshots();
      onChange();
    };
    this.player = new Player(solution, changed, onMotion);
    this.player.turn = turn;
    this.#fetchSnapshots();
    this.#fetchSamples();
  }

  /** The current turn, or the last to arrive while that one is on its way. */
  get current() {
    return this.#snapshots.get(this.player.turn) ?? this.#latest;
  }

  /** @returns {Frame} */
  get frame() {
    const { turn, time } = this.player.moment;
    const [before, after] = [turn, turn + 1n].map((turn) => this.#snapshots.get(turn));
    if (time > 0 && before && after) return { before, after, time };
    return { before: this.current, after: this.current, time: 0 };
  }

  /** The snapshot of the turn before the current one, if it is at hand. */
  get previous() {
    return this.#snapshots.get(this.current.turn - 1n);
  }

  /**
   * Fetches these rows of the table, unless they are the ones last asked for.
   *
   * @param {bigint} first
   * @param {bigint} last
   * @param {boolean} sorted
   */
  async needRows(first, last, sorted) {
    const asked = String([first, last, sorted]);
    if (asked === this.#rowsAsked) return;
    this.#rowsAsked = asked;
    const rows = await this.#line.ask("rows", first, last, sorted);
    this.rows = new Map(rows.map((row) => [row.turn, row]));
    this.#redraw();
  }

  async #fetchSnapshots() {
    const { turn } = this.player;
    const within = (/** @type {bigint} */ near) =>
      greatest(0n, least(near, this.solution.lastTurn));
    const wanted = new Set(NEARBY.map((offset) => within(turn + offset)));
    this.#latest = this.current;
    for (const kept of this.#snapshots.keys()) if (!wanted.has(kept)) this.#snapshots.delete(kept);
    const missing = [...wanted].filter((near) => !this.#snapshots.has(near));
    if (missing.length === 0) return;

    // In ascending order, each is played on from the one before.
    missing.sort((a, b) => Number(a - b));
    for (const snapshot of await this.#line.ask("snapshots", missing)) {
      this.#snapshots.set(snapshot.turn, snapshot);
      if (snapshot.turn === turn) this.#latest = snapshot;
    }
    this.#redraw();
  }

  async #fetchSamples() {
    const { timeline, samples } = this;
    while (samples.length <= timeline.steps) {
      const length = Math.min(SAMPLES_AT_ONCE, timeline.steps + 1 - samples.length);
      const turns = Array.from({ length }, (_, index) => timeline.turnAt(samples.length + index));
      samples.push(...(await this.#line.ask("samples", turns)));
      this.#redraw();
    }
  }
}
