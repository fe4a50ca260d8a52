// Every picture is a list of plain shapes, so that one description serves the canvas, the page's
// own SVG, and saved files. Colours are the names of design tokens.

/**
 * @typedef {object} Style
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width] Of the stroke.
 * @property {number} [alpha]
 * @property {number} [dash]
 */
/** @typedef {Style & { size?: number, align?: "start" | "middle" | "end", bold?: boolean }} TextStyle */
/**
 * @typedef {Style & (
 *   | { kind: "rect", x: number, y: number, w: number, h: number, radius: number }
 *   | { kind: "circle", x: number, y: number, radius: number }
 *   | { kind: "path", d: string }
 *   | { kind: "segments", ends: ArrayLike<number> }
 *   | TextStyle & { kind: "text", x: number, y: number, text: string }
 * )} Shape
 */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Size & { x: number, y: number }} Box */
/** @typedef {Size & { shapes: Shape[] }} Picture */
/** @typedef {[number, number]} Point */

export const FONT = "system-ui, sans-serif";
export const TEXT_SIZE = 14;

/** @type {(x: number, y: number, w: number, h: number, style: Style, radius?: number) => Shape} */
export const rect = (x, y, w, h, style, radius = 0) => ({
  kind: "rect",
  x,
  y,
  w,
  h,
  radius,
  ...style,
});

/** @type {(x: number, y: number, radius: number, style: Style) => Shape} */
export const circle = (x, y, radius, style) => ({ kind: "circle", x, y, radius, ...style });

/** @type {(d: string, style: Style) => Shape} */
export const path = (d, style) => ({ kind: "path", d, ...style });

/** @param {Point[]} points */
export const through = (points) =>
  points.length > 0
    ? `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`
    : "";

/** @type {(points: Point[], style: Style) => Shape} */
export const line = (points, style) => path(through(points), style);

/** @type {(points: Point[], style: Style) => Shape} */
export const polygon = (points, style) =>
  path(points.length > 0 ? `${through(points)}Z` : "", style);

/**
 * Separate straight lines, four numbers to each.
 *
 * @type {(ends: ArrayLike<number>, style: Style) => Shape}
 */
export const segments = (ends, style) => ({ kind: "segments", ends, ...style });

/**
 * Text centred on `y`, and on `x` unless aligned otherwise.
 *
 * @type {(text: string, x: number, y: number, style?: TextStyle) => Shape}
 */
export const text = (text, x, y, style) => ({ kind: "text", text, x, y, fill: "muted", ...style });

/**
 * A generous guess at a label's width, for layouts that cannot measure.
 *
 * @param {string} label
 */
export const textWidth = (label, size = TEXT_SIZE) => label.length * size * 0.62;

/**
 * The head of an arrow that points from `from` and ends at `tip`.
 *
 * @type {(from: Point, tip: Point, size: number, style: Style) => Shape}
 */
export function arrowhead(from, tip, size, style) {
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  return polygon([tip, polar(tip, size, angle - 0.42), polar(tip, size, angle + 0.42)], style);
}

/** @type {(centre: Point, radius: number, angle: number) => Point} */
export const polar = ([x, y], radius, angle) => [
  x + radius * Math.cos(angle),
  y + radius * Math.sin(angle),
];
