// The Print button itself. Playwright's `pdf` and `emulateMedia` do not take the path that it does.

import { expect, test } from "./app.js";

const SHEETS = {
  "#solitaire?piles=1,0,5,1": /Bulgarian solitaire.*1, 0, 5, 1/s,
  "#solitaire?piles=1,0,5,1&answers=hidden": /the key.*comes back on turn 6/s,
  "#candy?bowls=1,0,0&extra=2": /4 of\s+6/,
  "#atlas?cards=8": /22 positions/,
  "#atlas?decks=6..8": /Stands still/,
  "#learn?story=solitaire&step=1": /Why a staircase/,
};

for (const [link, words] of Object.entries(SHEETS)) {
  test(`Print gives the browser the sheet of ${link}`, async ({ app, page }) => {
    await app.open(link);
    await expect(page.locator("main canvas").first()).toBeVisible();
    // This listener runs after the page's own, so it sees what the browser will print.
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printed = document.querySelector(".paper").textContent;
      }),
    );
    await app.press("Save");
    await app.press("Print");
    await page.waitForFunction(() => "printed" in window);
    expect(await page.evaluate(() => window.printed)).toMatch(words);
  });
}
