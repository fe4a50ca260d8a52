// Fetches the core and the workers' script. The build fills in where they are.

/* global CORE_URL, WORKER_URL */

/** @import { Host } from "../shell/tab.js" */

/**
 * Each file is fetched once, so a new worker never waits for the network.
 *
 * @returns {Promise<Host["spawn"]>}
 */
export async function loadCore() {
  const [module, script] = await Promise.all([
    // Compiled from its bytes, so that the server's MIME type does not matter.
    download(CORE_URL).then(WebAssembly.compile),
    download(WORKER_URL),
  ]);
  // The name lets a browser's tools find the script's source map, in the same folder.
  const named = [script, `//# sourceURL=${new URL("app/worker.js", location.href)}`];
  const url = URL.createObjectURL(new Blob(named, { type: "text/javascript" }));
  return (name) => {
    const worker = new Worker(url, { name });
    worker.postMessage({ name, module });
    return worker;
  };
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);
  return response.arrayBuffer();
}
