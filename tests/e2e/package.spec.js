// The JavaScript API, used as its users would: from a built checkout and from the npm tarball.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { expect, servedUrl, test } from "./app.js";
import { CANDY, SOLITAIRE } from "./examples.js";

const TYPE_CHECKS = `
import { orbit } from "piles-and-bowls";
orbit([3, 4n]);
orbit([3, 4] as const);
orbit(new Uint8Array([3]));
orbit(new Float64Array([3]));
orbit(new BigUint64Array([3n]));
orbit({ length: 1, 0: 3 });
// @ts-expect-error
orbit(new DataView(new ArrayBuffer(1)));
// @ts-expect-error
orbit(["3"]);
// @ts-expect-error
const loop: number = orbit([3]).loop;
`;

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

test("the tarball runs the documented example in Node and a browser, and its types check @full", async ({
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

  write("path.js", 'console.log(import.meta.resolve("piles-and-bowls/piles_and_bowls_bg.wasm"));');
  expect(WebAssembly.validate(readFileSync(new URL(run("node", "path.js"))))).toBe(true);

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

  write("types.ts", TYPE_CHECKS);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    checkJs: true,
    module: "nodenext",
    target: "es2022",
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["example.js", "types.ts"] }));
  expect(run(resolve("node_modules/.bin/tsc"))).toBe("");
});
