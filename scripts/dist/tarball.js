import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { TARGET } from "../page/browsers.js";

/**
 * Packs the core for npm.
 *
 * @param {string} destination A folder.
 * @param {string} licences
 * @returns {string} The tarball's path.
 */
export function writeTarball(destination, licences) {
  const folder = mkdtempSync(join(tmpdir(), "piles-and-bowls-"));
  cpSync("scripts/npm", folder, { recursive: true });
  for (const file of ["piles_and_bowls.d.ts", "piles_and_bowls_bg.wasm"]) {
    cpSync(join("www/pkg", file), join(folder, file));
  }
  buildSync({ entryPoints: ["www/pkg/piles_and_bowls.js"], outdir: folder, target: TARGET });
  cpSync("LICENSE", join(folder, "LICENSE"));
  writeFileSync(join(folder, "LICENSES.txt"), licences);
  cpSync("docs/api.md", join(folder, "README.md"));
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest(), null, 2));
  const name = execFileSync(
    "npm",
    ["pack", "--silent", "--pack-destination", resolve(destination)],
    { cwd: folder, encoding: "utf8" },
  );
  rmSync(folder, { recursive: true });
  return join(destination, name.trim());
}

function manifest() {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  const [{ name, version, description, license, keywords }] = JSON.parse(String(metadata)).packages;
  return {
    ...{ name, version, description, license, keywords },
    type: "module",
    types: "./index.d.ts",
    exports: {
      ".": { types: "./index.d.ts", node: "./node.js", default: "./index.js" },
      "./piles_and_bowls_bg.wasm": "./piles_and_bowls_bg.wasm",
    },
  };
}
