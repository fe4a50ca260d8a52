// A static server behind a slow line. A browser's own throttling would leave out its workers.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const BYTES_PER_MILLISECOND = 1_600_000 / 8 / 1000;
const LATENCY = 150;
const PACKET = 1460;
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** Every file of a folder, gzipped, by the path that asks for it. */
function gzipped(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => extname(entry.name) in TYPES)
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [`/${relative(folder, file)}`, gzipSync(readFileSync(file))]));
}

/** Each response waits for the latency, and then shares the line with the others, packet by packet. */
export async function serveSlowly(folder) {
  const files = gzipped(folder);
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const path = request.url === "/" ? "/index.html" : request.url;
    const body = files.get(path);
    await sleep(LATENCY);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)],
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      "Cache-Control": "max-age=600",
    });
    // Counting from when the response was ready keeps a late timer from slowing the line.
    const readyAt = performance.now();
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      lineFreeAt = Math.max(lineFreeAt, readyAt) + packet.length / BYTES_PER_MILLISECOND;
      await sleep(Math.max(0, lineFreeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
