// The worked examples of CodinGame's "Bulgarian solitaire" and TopCoder's CandyBowlGame.

export const SOLITAIRE = [
  { tail: 1, loop: 1, table: ["3", "2 1", "1 0 2"] },
  {
    tail: 0,
    loop: 5,
    table: [
      "1 3 3 4",
      "0 2 2 3 4",
      "0 1 1 2 3 4",
      "0 0 0 1 2 3 5",
      "0 0 0 0 1 2 4 4",
      "0 0 0 0 0 1 3 3 4",
    ],
  },
  {
    tail: 2,
    loop: 4,
    table: [
      "1 0 5 1",
      "0 0 4 0 3",
      "0 0 3 0 2 2",
      "0 0 2 0 1 1 3",
      "0 0 1 0 0 0 2 4",
      "0 0 0 0 0 0 1 3 3",
      "0 0 0 0 0 0 0 2 2 3",
    ],
  },
];

export const CANDY = [
  { bowls: [4], extra: 3, answer: 1 },
  { bowls: [0, 0, 0, 0, 0, 0, 1], extra: 0, answer: 0 },
  { bowls: [0, 0, 0, 0, 0, 5, 0], extra: 0, answer: 1 },
  { bowls: [1, 0, 0], extra: 2, answer: 4 },
  { bowls: [0, 0, 0], extra: 0, answer: 0 },
];

/** From an independent program. */
export const LARGE_CANDY = [
  { bowls: Array(100).fill(0), extra: 1_000_000, answer: 922328798 },
  { bowls: Array(99).fill(1e9), extra: 1_000_000, answer: 448719734 },
  { bowls: [1, 2, 3, 4], extra: 999_999, answer: 750164926 },
  { bowls: [0, 0, 0], extra: 10n ** 18n, answer: 750000630 },
  { bowls: Array(6).fill(7), extra: 1_000_000_007, answer: 500000004 },
  { bowls: [1, 0, 0, 0, 0], extra: 2_000_000_012, answer: 0 },
];
