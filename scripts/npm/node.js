// Node cannot fetch a file, so the core is loaded here. Calling `init` afterwards does no harm.

import { readFileSync } from "node:fs";
import { initSync } from "./piles_and_bowls.js";

initSync({ module: readFileSync(new URL("./piles_and_bowls_bg.wasm", import.meta.url)) });

export * from "./index.js";
export { default } from "./index.js";
