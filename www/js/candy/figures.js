// Pictures of all distributions. Winning is solid and losing is hollow, as well as blue and orange.
// Each picture comes with the way back from a point to the distribution there.

import { clamp } from "../drawing/motion.js";
import { circle, line, polygon, rect, text, textWidth } from "../drawing/shapes.js";
import { compact, percent } from "../shell/format.js";
/** @import { Answer, Group, Outcomes } from "../../pkg/piles_and_bowls.js" */
/** @import { Point, Shape, Size, Style } from "../drawing/shapes.js" */

/** @typedef {{ answer: Answer, outcomes: Outcomes, placed?: bigint[] }} Subject */
/** @typedef {{ shapes: Shape[], distributionAt?: (point: Point) => string }} Figure */

/** @type {(wins: boolean, size: number) => Style} */
const look = (wins, size) =>
  wins ? { fill: "win" } : { fill: "lose-soft", stroke: "lose", width: clamp(size / 6, 0.8, 2) };

/** @type {(whole: bigint, share: number) => bigint} */
const part = (whole, share) => (whole * BigInt(Math.round(clamp(share, 0, 1) * 1e6))) / 1_000_000n;

/** @type {<T>(items: T[], share: number) => T} */
const itemAt = (items, share) =>
  items[clamp(Math.floor(share * items.length), 0, items.length - 1)];

/**
 * A number of extras in odd bowls, from within a group, with the wanted winner if it has one.
 *
 * @type {(group: Group, wins: boolean, answer: Answer) => bigint}
 */
const memberOf = ({ from, to }, wins, { evenWins }) =>
  from < to && (from % 2n === 0n) !== (evenWins === wins) ? from + 1n : from;

/** @type {(groups: Group[], placed: bigint[] | undefined) => number} */
function groupOf(groups, placed) {
  const inOdd = placed?.reduce((sum, extras, bowl) => sum + (bowl % 2 ? extras : 0n), 0n) ?? -1n;
  return groups.findIndex(({ from, to }) => from <= inOdd && inOdd <= to);
}

/**
 * A bar for each group. With two bowls every group is one distribution, and the bars make a strip.
 *
 * @param {Subject} subject
 * @param {Size} size
 * @returns {Figure}
 */
export function groupsFigure({ answer, outcomes: { groups }, placed }, { width, height }) {
  const { extra, bowls } = answer;
  const pitch = Math.min((width - 16) / groups.length, 84);
  const left = (width - pitch * groups.length) / 2;
  const room = bowls.length === 2 ? clamp(pitch, 48, 72) : height - 76;
  const floor = bowls.length === 2 ? (height + room - 40) / 2 : height - 48;
  const most = Math.max(...groups.map(({ winning, losing }) => winning + losing));
  const chosen = groupOf(groups, placed);
  const fitAll = (/** @type {string[]} */ labels) =>
    labels.every((label) => textWidth(label) < pitch);
  const sizes = groups.map(({ size }) => (size ? compact(size) : ""));
  const showSizes = bowls.length !== 2 && fitAll(sizes);
  const names = groups.map(({ from }) => compact(from));

  const bars = groups.flatMap(({ winning, losing }, index) => {
    const [x, wide] = [left + pitch * (index + 0.1), pitch * 0.8];
    const [won, lost] = [winning, losing].map((share) => (room * share) / most);
    return [
      ...(index === chosen
        ? [
            rect(
              left + pitch * index,
              floor - room - 24,
              pitch,
              room + 48,
              { fill: "accent-soft", stroke: "accent" },
              4,
            ),
          ]
        : []),
      ...(won > 0.05 ? [rect(x, floor - won, wide, won, look(true, wide))] : []),
      ...(lost > 0.05 ? [rect(x, floor - won - lost, wide, lost, look(false, wide))] : []),
      ...(showSizes
        ? [text(sizes[index], x + wide / 2, floor - won - lost - 11, { fill: "ink" })]
        : []),
    ];
  });
  const right = left + pitch * groups.length;
  const labels = fitAll(names)
    ? names.map((name, index) => text(name, left + pitch * (index + 0.5), floor + 13))
    : [
        text("0", left, floor + 13, { align: "start" }),
        text(compact(extra), right, floor + 13, { align: "end" }),
      ];
  return {
    shapes: [
      ...bars,
      line(
        [
          [left, floor],
          [right, floor],
        ],
        { stroke: "edge" },
      ),
      ...labels,
      text(`extras in ${bowls.length === 2 ? "bowl 1" : "odd bowls"}`, width / 2, floor + 36),
    ],
    distributionAt([x, y]) {
      const group = itemAt(groups, (x - left) / (right - left));
      const inOdd = memberOf(group, floor - y < (room * group.winning) / most, answer);
      return bowls.length === 1
        ? String(extra)
        : `${extra - inOdd}, ${inOdd}, 0x${bowls.length - 2}`;
    },
  };
}

/**
 * Three bowls: each corner has all the extras in one bowl, and each row is a group.
 *
 * @param {Subject} subject
 * @param {Size} size
 * @returns {Figure}
 */
export function triangleFigure({ answer, outcomes: { groups }, placed }, { width, height }) {
  const { extra } = answer;
  const isExact = groups[0].wins !== undefined;
  const steps = Math.max(1, Number(extra));
  const outer = Math.min(width - 24, (height - 56) / 0.866);
  const dot = isExact ? Math.min(outer / (steps + 1) / 2.3, 17) : 0;
  const side = outer - 2.4 * dot;
  const floor = 28 + dot * 1.1 + side * 0.866;
  /**
   * From the shares of the extras that are in bowls 1 and 2. @type {(up: number, across: number) =>
   * Point}
   */
  const at = (up, across) => [
    (width - side) / 2 + side * (across + up / 2),
    floor - side * 0.866 * up,
  ];

  /** @type {(low: number, high: number, wins: boolean) => Shape} */
  const stripe = (low, high, wins) =>
    polygon([at(low, 0), at(low, 1 - low), at(high, 1 - high), at(high, 0)], {
      fill: wins ? "win" : "lose-soft",
    });
  const rows = groups.flatMap(({ from, to, wins }) => {
    if (wins !== undefined) {
      return Array.from({ length: Number(extra - from) + 1 }, (_, across) =>
        circle(...at(Number(from) / steps, across / steps), dot, look(wins, dot)),
      );
    }
    const [low, high] = [from, to + 1n].map((row) => Number(row) / (steps + 1));
    return [stripe(low, (low + high) / 2, true), stripe((low + high) / 2, high, false)];
  });
  const marker = placed
    ? [
        circle(...at(Number(placed[1]) / steps, Number(placed[2]) / steps), Math.max(6, dot + 4), {
          stroke: "accent",
          width: 3,
        }),
      ]
    : [];
  return {
    shapes: [
      ...rows,
      ...(isExact ? [] : [polygon([at(0, 0), at(0, 1), at(1, 0)], { stroke: "lose" })]),
      ...marker,
      text("all in bowl 1", width / 2, 11),
      text("all in bowl 0", Math.max(50, at(0, 0)[0]), floor + dot + 16),
      text("all in bowl 2", Math.min(width - 50, at(0, 1)[0]), floor + dot + 16),
    ],
    distributionAt([x, y]) {
      const up = clamp((floor - y) / (side * 0.866), 0, 1);
      const nudge = isExact ? 0.5 / steps : 0;
      const row = part(extra, up + nudge);
      const group = groups.find(({ to }) => row <= to) ?? groups[0];
      const second = memberOf(group, row * 2n <= group.from + group.to, answer);
      const third = part(extra, (x - at(Number(second) / steps, 0)[0]) / side + nudge);
      const rest = extra - second;
      return third > rest ? `0, ${second}, ${rest}` : `${rest - third}, ${second}, ${third}`;
    },
  };
}

/**
 * The winning share for each small number of extras, and for the puzzle's own.
 *
 * @param {Subject} subject
 * @param {Size} size
 * @returns {Figure}
 */
export function shareFigure({ answer: { extra }, outcomes: { shares, share } }, { width, height }) {
  const beyond = extra >= shares.length;
  const [left, right, top, floor] = [56, width - 22, 14, height - 48];
  const pitch = (right - left) / (shares.length - 1 + (beyond ? 5 : 0));
  const y = (/** @type {number} */ value) => floor - (floor - top) * value;
  const points = shares.map(
    (value, index) => /** @type {Point} */ ([left + pitch * index, y(value)]),
  );
  const own = points[Number(extra)] ?? [right, y(share)];
  return {
    shapes: [
      ...[0, 0.5, 1].flatMap((value) => [
        line(
          [
            [left, y(value)],
            [right, y(value)],
          ],
          { stroke: value === 0.5 ? "edge" : "line" },
        ),
        text(percent(value), left - 10, y(value), { align: "end", size: 13 }),
      ]),
      line(points, { stroke: "win", alpha: 0.4, width: 1.5 }),
      ...points.map((point) => circle(...point, 3.5, { fill: "win" })),
      circle(...own, 7, { fill: "win", stroke: "accent", width: 3 }),
      ...points.flatMap(([x], index) =>
        index % 5 === 0 ? [text(String(index), x, floor + 15)] : [],
      ),
      ...(beyond
        ? [text(compact(extra), width, floor + 15, { align: "end", fill: "accent", bold: true })]
        : []),
      text("extra candies", (left + right) / 2, floor + 36),
    ],
  };
}
