// The game from turn 0 to its first repeat, cut into the steps of the scrubber and the chart.

/** A longer game is sampled at this many steps. */
const MOST_STEPS = 500n;
/** A loop can be a billionth of its tail, so the shorter of the two keeps at least this many. */
const LEAST_STEPS = 50n;

/** @type {(a: bigint, b: bigint) => bigint} */
export const least = (a, b) => (a < b ? a : b);
/** @type {(a: bigint, b: bigint) => bigint} */
export const greatest = (a, b) => (a > b ? a : b);

export class Timeline {
  /** @param {{ tail: bigint, loop: bigint }} orbit */
  constructor({ tail, loop }) {
    this.tail = tail;
    this.loop = loop;
    /** The first turn that repeats an earlier one. */
    this.end = tail + loop;
    const steps = least(this.end, MOST_STEPS);
    const fair = greatest((steps * loop) / this.end, least(loop, LEAST_STEPS));
    const loopSteps = least(fair, steps - least(tail, LEAST_STEPS));
    this.steps = Number(steps);
    /** The step at which the loop begins. */
    this.loopStep = Number(steps - loopSteps);
  }

  /** Whether every turn has a step of its own. */
  get isComplete() {
    return this.end <= MOST_STEPS;
  }

  /** @param {number} step */
  turnAt(step) {
    const { tail, loop, steps, loopStep } = this;
    return step < loopStep
      ? (tail * BigInt(step)) / BigInt(loopStep)
      : tail + (loop * BigInt(step - loopStep)) / BigInt(steps - loopStep);
  }

  /**
   * Turns past the end come round the loop again.
   *
   * @param {bigint} turn
   */
  stepOf(turn) {
    const { tail, loop, steps, loopStep } = this;
    if (turn <= tail) return turn === tail ? loopStep : (loopStep * Number(turn)) / Number(tail);
    return (
      loopStep + ((steps - loopStep) * Number(((turn - tail - 1n) % loop) + 1n)) / Number(loop)
    );
  }
}
