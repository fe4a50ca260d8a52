// A first visit to the site, on a phone with a slow connection.

import { serveSlowly } from "./slow-server.js";
import { median, milliseconds } from "./units.js";

const VISITS = 5;

/** Runs in the page, from before its first byte. It presses Play as soon as that can be done. */
function watchVisit() {
  const until = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    // The frame that found it has still to be painted.
    await new Promise((painted) => setTimeout(painted));
    return performance.now();
  };
  const button = (label) => document.querySelector(`button[title="${label}"]:enabled`);
  const hasPicture = () => {
    const canvas = document.querySelector(".stage canvas");
    if (!canvas?.checkVisibility()) return false;
    return canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some(Boolean);
  };
  const edges = () =>
    [
      ...document.querySelectorAll("nav a, .workspace :is(h2, canvas, button, textarea, li)"),
    ].flatMap((part) => Object.values(part.getBoundingClientRect().toJSON()));

  globalThis.visit = (async () => {
    const shown = await until(() => document.querySelector(".intro p") && hasPicture());
    const before = edges();
    await until(() => button("Play"));
    const jump = Math.max(...edges().map((edge, index) => Math.abs(edge - before[index])));
    button("Play").click();
    const playing = await until(() => button("Pause"));
    const files = performance.getEntries().filter(({ encodedBodySize }) => encodedBodySize > 0);
    const bytes = files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return { shown, jump, playing, files: files.length, bytes };
  })();
}

/** @param {string} folder A site, as `./build.sh dist` writes it. */
export async function firstVisitRows(browser, folder) {
  const server = await serveSlowly(folder);
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
    await page.addInitScript(watchVisit);
    await page.goto(server.url, { waitUntil: "commit" });
    visits.push(await page.evaluate(() => globalThis.visit));
    await page.close();
  }
  server.close();
  const usual = (key) => median(visits.map((visit) => visit[key]));
  const jump = Math.max(...visits.map((visit) => visit.jump));
  return [
    ["First visit: the name, the rule and the piles", milliseconds(usual("shown")), "< 1,000 ms"],
    ["… the most that anything moves afterwards", `${jump} px`, "0 px"],
    ["… Play works", milliseconds(usual("playing")), "≤ half of 6d0c75c"],
    [
      "… what the page has fetched by then",
      `${usual("files")} files, ${Math.round(usual("bytes") / 1000)} KB`,
      "",
    ],
  ];
}
