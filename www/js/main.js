import { AtlasTab } from "./atlas/tab.js";
import { CandyTab } from "./candy/tab.js";
import { loadCore } from "./engine/files.js";
import { Shell } from "./shell/shell.js";
import { SolitaireTab } from "./solitaire/tab.js";

/** Loads the core and shows the page. Rejects if the core cannot be loaded. */
export async function start() {
  const shell = new Shell(await loadCore());
  shell.start([new SolitaireTab(shell), new CandyTab(shell), new AtlasTab(shell)]);
}
