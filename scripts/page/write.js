import { writeFileSync } from "node:fs";
import { writeBundle } from "./bundle.js";
import { firstScreen } from "./first-screen.js";
import { sitePage } from "./html.js";

/** Writes `www/app/` and `www/index.html`, and gives the parts that they were made of. */
export async function writePage() {
  const bundle = await writeBundle();
  const screen = await firstScreen(bundle.styles);
  writeFileSync("www/index.html", await sitePage(bundle, screen));
  return { bundle, screen };
}
