// Serves the page on the port given, and prints its address.

import { serve } from "./server.js";

const [port] = process.argv.slice(2);
try {
  console.log(`Piles & Bowls is at ${(await serve("www", Number(port))).url}`);
} catch (/** @type {any} */ error) {
  console.error(
    `Cannot serve on port ${port} (${error.code}). Give another: ./build.sh serve PORT`,
  );
  process.exitCode = 1;
}
