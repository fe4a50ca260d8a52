// The design tokens' colours, for pictures that CSS cannot reach.

/** @import { Palette } from "./paint.js" */

const TOKENS = [
  ...["panel", "sunken", "ink", "muted", "line", "edge", "accent", "accent-soft", "on-accent"],
  ...[
    "card",
    "card-rim",
    "win",
    "lose",
    "win-soft",
    "lose-soft",
    "candy",
    "bowl",
    "stray",
    "stray-2",
  ],
  ...Array.from({ length: 8 }, (_, index) => `ramp-${index}`),
];

/** @type {Palette | undefined} */
let current;
const schemes = [matchMedia("(prefers-color-scheme: dark)"), matchMedia("print")];
onPaletteChange(() => (current = undefined));

export function palette() {
  const read = (/** @type {string} */ token) =>
    getComputedStyle(document.documentElement).getPropertyValue(`--${token}`).trim();
  return (current ??= Object.fromEntries(TOKENS.map((token) => [token, read(token)])));
}

/** @param {() => unknown} listener */
export function onPaletteChange(listener) {
  for (const scheme of schemes) scheme.addEventListener("change", listener);
}
