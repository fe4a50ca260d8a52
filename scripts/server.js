import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder to this machine alone, reading each file afresh.
 *
 * @param {string} folder
 * @param {number} [port] By default, any that is free.
 * @param {() => unknown} [ready] Each request waits for what this gives.
 */
export async function serve(folder, port = 0, ready = () => {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer(async (request, response) => {
    await ready();
    files(request, response);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
