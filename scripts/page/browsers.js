/**
 * The oldest browsers that the page works in. Its message to older ones is written from this list,
 * a test holds the manual to it, and `www/js/browser-check.js` looks for the features that set it.
 */
export const OLDEST_BROWSERS = { Chrome: "111", Edge: "111", Firefox: "115", Safari: "16.4" };

/** The same list, as esbuild takes it. */
export const TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.toLowerCase() + version,
);
