// What is painted moves, unless the user prefers that it does not.

import { expect, test } from "./app.js";

/** For each change: a link, the picture that it shows, and the button that changes it. */
const CHANGES = {
  "a turn": ["#solitaire?piles=5,4,1", ".scene canvas", "Next turn"],
  "the tilt": ["#solitaire?piles=5,4,1", ".scene canvas", "Diagonals"],
  "scattering the extras": ["#candy?bowls=1,0,1&extra=3", ".stage canvas", "Scatter them"],
};

/** The pictures before and after a change, and one between the press and the core's answer. */
const MOST_IN_A_CUT = 3;

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test.describe(() => {
    test.use({ reducedMotion });
    for (const [change, [link, selector, button]] of Object.entries(CHANGES)) {
      test(`${change} ${moves ? "takes time" : "is a cut, with reduced motion"}`, async ({
        app,
        page,
      }) => {
        const canvas = page.locator(selector).first();
        const pictures = new Set();
        const step = async () => {
          await page.clock.runFor(40);
          pictures.add(await canvas.evaluate((element) => element.toDataURL()));
        };
        await page.clock.install();
        await app.open(link);
        await expect(canvas).toBeVisible();
        await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
        await step();
        const address = page.url();

        // The core answers in real time, so the page's clock waits until the link shows the change.
        await app.press(button);
        await expect.poll(() => step().then(() => page.url())).not.toBe(address);
        for (let steps = 0; steps < 12; steps++) await step();
        expect(pictures.size).toBeGreaterThan(moves ? MOST_IN_A_CUT : 1);
        if (!moves) expect(pictures.size).toBeLessThanOrEqual(MOST_IN_A_CUT);
      });
    }
  });
}
