// The script inside the HTML. It shows the first screen and fetches the rest, or says why it cannot.

import { loadCore } from "./engine/files.js";
import { showFirstScreen } from "./first-screen.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function start() {
  const core = loadCore();
  showFirstScreen(element("first-screen"));
  await Promise.all([core, import("./main.js").then((main) => main.start(core))]);
}

/** @param {Error} error */
function fail(error) {
  document.getElementById("first-screen")?.remove();
  element("not-loaded-cause").textContent = error.message;
  element("reload").addEventListener("click", () => location.reload());
  // A request that is refused gives a TypeError. The single file makes none.
  const isFile = location.protocol === "file:" && error instanceof TypeError;
  element(isFile ? "opened-as-file" : "not-loaded").hidden = false;
}

if (element("old-browser").hidden) start().catch(fail);
