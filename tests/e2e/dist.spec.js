// What `./build.sh dist` writes, used as its users would.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, fileUrl, servedUrl, test } from "./app.js";
import { CANDY, SOLITAIRE } from "./examples.js";

async function mainJobs(app, url) {
  await app.page.goto(`${url}#solitaire?piles=1,0,5,1&turn=1`);
  await app.shows({ loop: 4, position: "4 3" });
  await app.press("Next turn");
  await app.hasLink("#solitaire?piles=1,0,5,1&turn=2");
  await app.page.getByRole("link", { name: "Candy bowls" }).click();
  await app.field("Bowls").fill("{1, 0, 0} 2");
  await app.says("4 of 6 distributions win");
  await app.page.getByRole("link", { name: "Atlas" }).click();
  await app.field("Cards").fill("100");
  await app.press("Cancel");
  await app.field("Cards").fill("30");
  await app.shows({ "atlas-positions": 5604 });
  await app.isPainted();
}

test("the single file works offline, from a folder of its own", async ({ app, context }) => {
  const requests = [];
  context.on(
    "request",
    (request) => request.url().startsWith("blob:") || requests.push(request.url()),
  );
  await context.setOffline(true);
  await mainJobs(app, fileUrl("dist/piles-and-bowls.html"));
  expect(requests).toHaveLength(1);
  expect(gzipSync(readFileSync("dist/piles-and-bowls.html")).length).toBeLessThan(250_000);
});

test("the site works under a sub-path", ({ app }) => mainJobs(app, servedUrl("dist/site/")));

test("the API answers the puzzles' examples", async ({ app, page }) => {
  await app.open();
  const answers = await page.evaluate(
    async ([solitaire, candy]) => {
      const api = await import("./pkg/piles_and_bowls.js");
      await api.default();
      return [
        solitaire.map(({ table }) => api.orbit(api.parsePiles(table[0]).piles)),
        candy.map(({ bowls, extra }) => api.countWinning(bowls, extra).modulo),
      ];
    },
    [SOLITAIRE, CANDY],
  );
  expect(answers).toEqual([
    SOLITAIRE.map(({ tail, loop }) => ({ tail: BigInt(tail), loop: BigInt(loop) })),
    CANDY.map(({ answer }) => answer),
  ]);
});

test("the tarball runs the documented example in Node and a browser, and its types check", async ({
  app,
  page,
}, { outputDir }) => {
  const example = readFileSync("docs/api.md", "utf8").match(/```js\n(.*?)```/s)[1];
  const promised = [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  expect(promised.length).toBeGreaterThan(5);

  mkdirSync(outputDir, { recursive: true });
  const run = (command, ...args) =>
    String(
      execFileSync(command, args, { cwd: outputDir, env: { ...process.env, FORCE_COLOR: "0" } }),
    );
  const write = (name, text) => writeFileSync(join(outputDir, name), text);
  write("package.json", '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--offline",
    resolve(
      "dist",
      readdirSync("dist").find((name) => name.endsWith(".tgz")),
    ),
  );

  write("example.js", example);
  expect(run("node", "example.js").trimEnd().split("\n")).toEqual(promised);

  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  write(
    "index.html",
    `<!doctype html><link rel="icon" href="data:,">
    <script type="importmap">{ "imports": { "piles-and-bowls": "./node_modules/piles-and-bowls/index.js" } }</script>
    <script type="module" src="example.js"></script>`,
  );
  await app.page.goto(servedUrl(`${relative(".", outputDir)}/`));
  await expect.poll(() => printed).toEqual(promised);

  write(
    "misuse.ts",
    'import { orbit } from "piles-and-bowls";\n// @ts-expect-error\norbit(["3"]);\n// @ts-expect-error\nconst loop: number = orbit([3]).loop;',
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    checkJs: true,
    module: "nodenext",
    target: "es2022",
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["example.js", "misuse.ts"] }));
  expect(run(resolve("node_modules/.bin/tsc"))).toBe("");
});
