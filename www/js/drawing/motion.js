// The arithmetic of movement.

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * How far along a beat that lasts from `start` to `end` is at `time`, eased at both ends.
 *
 * @type {(time: number, start: number, end: number) => number}
 */
export function beat(time, start, end) {
  const share = clamp((time - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
