import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { sitePage } from "../../scripts/page/html.js";
import { serve } from "../../scripts/server.js";
import { rebuildOnChange } from "../../scripts/watch.js";

test("a changed source is built again, and a request waits for that", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "watched-"));
  const [sources, source, draft, built] = ["src", "src/a.txt", "draft", "built.txt"].map((name) =>
    join(folder, name),
  );
  mkdirSync(sources);
  writeFileSync(source, "old");
  writeFileSync(built, "old");

  // A build ends only once a request has come, so a server that did not wait would send old text.
  const events = new EventEmitter();
  const watcher = await rebuildOnChange([sources], async () => {
    const requested = once(events, "request");
    events.emit("build");
    await requested;
    await new Promise(setImmediate);
    writeFileSync(built, readFileSync(source));
  });
  const server = await serve(folder, 0, () => {
    events.emit("request");
    return watcher.built();
  });
  context.after(async () => {
    server.close();
    await watcher.close();
    rmSync(folder, { recursive: true });
  });

  // Many editors save by putting a new file in the old one's place.
  writeFileSync(draft, "new");
  renameSync(draft, source);
  await once(events, "build");
  assert.equal(await (await fetch(`${server.url}built.txt`)).text(), "new");
});

test("a host sets the address of the picture for link previews", async () => {
  const bundle = { main: "main.js", shared: [], worker: "", core: "", styles: "" };
  for (const site of ["https://example.org/play", "https://example.org/play/"]) {
    process.env.PILES_AND_BOWLS_URL = site;
    const [, picture] = (await sitePage(bundle, "")).match(/"og:image" content="(.*?)"/);
    assert.equal(picture, "https://example.org/play/preview.png");
  }
});
