// Numbers as people read them.

/** @typedef {bigint | number | string} Whole A string holds decimal digits. */

/** @param {Whole} whole */
export function grouped(whole) {
  const digits = String(whole);
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replaceAll(/.../g, ",$&");
}

/**
 * "1 pile" or "2,000 piles".
 *
 * @param {Whole} whole
 * @param {string} noun
 */
export function counted(whole, noun) {
  return `${grouped(whole)} ${String(whole) === "1" ? noun : noun.replace(/y$/, "ie") + "s"}`;
}

/** @param {number} power */
export const superscript = (power) =>
  String(power).replaceAll(/./g, (digit) => (digit === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]));

/**
 * Exact up to `most` digits, and beyond that rounded to a few, like 4.4×10¹⁷.
 *
 * @param {Whole} whole
 */
export function rounded(whole, most = 5, decimals = 1) {
  const digits = String(typeof whole === "number" ? BigInt(Math.round(whole)) : whole);
  if (digits.length <= most) return grouped(digits);
  const [lead, carry] = Number(`${digits[0]}.${digits.slice(1, 12)}`)
    .toExponential(decimals)
    .split("e");
  const power = `10${superscript(digits.length - 1 + Number(carry))}`;
  return Number(lead) === 1 ? power : `${Number(lead)}×${power}`;
}

/**
 * The same, but marked with ≈ if anything was lost.
 *
 * @param {Whole} whole
 */
export function compact(whole, most = 5, decimals = 1) {
  const digits = String(whole);
  const isExact = digits.length <= most || !/[1-9]/.test(digits.slice(decimals + 1));
  return (isExact ? "" : "≈") + rounded(whole, most, decimals);
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Number((share * 100).toPrecision(3))}%`;

/**
 * The start of a text that could swamp a message.
 *
 * @param {string} text
 */
export const shortened = (text, most = 40) =>
  text.length > most ? `${text.slice(0, most)}…` : text;
