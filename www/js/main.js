import { pagesOf, preload } from "./pages.js";
import { readLink } from "./shell/address.js";
import { mount } from "./shell/frame.js";
import { Shell } from "./shell/shell.js";
/** @import { Host } from "./shell/tab.js" */

/** How long the first tab has the machine to itself, in milliseconds. */
const HEAD_START = 500;

/**
 * Shows the page once the core has loaded, and then fetches the other tabs.
 *
 * @param {Promise<Host["spawn"]>} core
 */
export async function start(core) {
  preload(readLink(location.hash).tab);
  const shell = new Shell(await core);
  mount(shell, pagesOf(shell));
  setTimeout(() => shell.fetchPages(), HEAD_START);
}
