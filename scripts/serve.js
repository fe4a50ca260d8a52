// Serves the page on the port given, and builds it again whenever a source changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "./server.js";
import { rebuildOnChange } from "./watch.js";

const SOURCES = ["Cargo.toml", "src", "www/css", "www/js", "www/template.html"];

async function build() {
  const [status] = await once(spawn("./build.sh", { stdio: "inherit" }), "exit");
  console.log(status === 0 ? "Rebuilt. Reload the page." : "The build failed; its error is above.");
}

const [port] = process.argv.slice(2);
const { built, close } = await rebuildOnChange(SOURCES, build);
try {
  console.log(`Piles & Bowls is at ${(await serve("www", Number(port), built)).url}`);
} catch (/** @type {any} */ error) {
  console.error(
    `Cannot serve on port ${port} (${error.code}). Give another: ./build.sh serve PORT`,
  );
  process.exitCode = 1;
  await close();
}
