// Playback. The turn changes at once, and the picture follows it by a lag that runs down to 0, so
// that no amount of clicking can leave the two apart.

import { clamp, prefersStillness } from "../drawing/motion.js";
import { greatest, least } from "./timeline.js";
/** @import { Solution } from "../../pkg/piles_and_bowls.js" */

export const SPEEDS = {
  "0.5x": "Speed ½×",
  "1x": "Speed 1×",
  "2x": "Speed 2×",
  "4x": "Speed 4×",
  "20x": "Speed 20×",
  "200x": "Speed 200×",
  whole: "Whole game",
};
/** @typedef {keyof typeof SPEEDS} Speed */

/** At 1×, the seconds that a turn's motion takes, and the rest after it. */
const MOTION = 1.3;
const REST = 0.25;
/** Above this speed, turns are too brief to show their motion. */
const FASTEST_MOTION = 4;
/** The seconds that "Whole game" takes to reach the loop, or to go round it. */
const SWEEP = 20;
/** The picture skips ahead rather than trail by more turns than this. */
const MOST_LAG = 2;

export class Player {
  turn = 0n;
  /** How many turns the picture is behind `turn`; negative after stepping back. */
  lag = 0;
  playing = false;
  /** @type {Speed} */
  speed = "1x";
  /** The turns that playing has earned and not yet taken. */
  #credit = 0;
  #frame = 0;
  #solution;
  #onChange;
  #onMotion;

  /**
   * @param {Solution} solution
   * @param {() => void} onChange Called when the turn or the state of play changes.
   * @param {() => void} onMotion Called on each frame in which only the lag does.
   */
  constructor(solution, onChange, onMotion) {
    this.#solution = solution;
    this.#onChange = onChange;
    this.#onMotion = onMotion;
  }

  /** The turn that the picture has last passed, and how far it is towards the next. */
  get moment() {
    const behind = Math.ceil(this.lag);
    return { turn: this.turn - BigInt(behind), time: behind - this.lag };
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.playing = false;
    this.#glide(direction);
  }

  /** @param {bigint} turn */
  seek(turn) {
    this.playing = false;
    this.#cut(turn);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    this.#credit = 1;
    this.#run();
    this.#onChange();
  }

  /** @param {Speed} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#onChange();
  }

  /** The speed as a multiple of 1×. */
  get #pace() {
    if (this.speed !== "whole") return parseFloat(this.speed);
    const { tail, loop } = this.#solution;
    return Math.max(1, (Number(this.turn < tail ? tail : loop) / SWEEP) * (MOTION + REST));
  }

  /** @param {1 | -1} direction */
  #glide(direction) {
    const turn = this.turn + BigInt(direction);
    if (turn >= 0n && turn <= this.#solution.lastTurn) {
      this.turn = turn;
      this.lag = prefersStillness() ? 0 : clamp(this.lag + direction, -MOST_LAG, MOST_LAG);
      this.#run();
    }
    this.#onChange();
  }

  /** @param {bigint} turn */
  #cut(turn) {
    this.turn = greatest(0n, least(turn, this.#solution.lastTurn));
    this.lag = 0;
    this.#onChange();
  }

  /** Keeps frames coming for as long as anything moves. */
  #run(since = performance.now()) {
    if (this.#frame || (!this.playing && this.lag === 0)) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      // A hidden tab gets no frames, and should not make up for them on its return.
      const seconds = clamp((now - since) / 1000, 0, 0.25);
      this.#catchUp(seconds);
      if (this.playing) this.#play(seconds);
      this.#onMotion();
      this.#run(now);
    });
  }

  /** @param {number} seconds */
  #catchUp(seconds) {
    const pace = this.playing || this.speed !== "whole" ? Math.min(this.#pace, FASTEST_MOTION) : 1;
    const hurry = Math.abs(this.lag) > 1 ? 5 : 1;
    const left = Math.max(0, Math.abs(this.lag) - (seconds * pace * hurry) / MOTION);
    this.lag = left && left * Math.sign(this.lag);
  }

  /** @param {number} seconds */
  #play(seconds) {
    const pace = this.#pace;
    this.#credit += (seconds * pace) / (MOTION + REST);
    const turns = Math.floor(this.#credit);
    if (turns === 0) return;
    this.#credit -= turns;
    const { tail, lastTurn } = this.#solution;
    const stop = this.speed === "whole" && this.turn < tail ? tail : lastTurn;
    const turn = least(this.turn + BigInt(turns), stop);
    this.playing = turn < stop;
    if (pace <= FASTEST_MOTION) this.#glide(1);
    else this.#cut(turn);
  }
}
