// What is painted moves, unless the user prefers that it does not.

import { expect, test } from "./app.js";

/** For each change: a link, the picture that it shows, and the button that changes it. */
const CHANGES = {
  "a turn": ["#solitaire?piles=5,4,1", ".scene canvas", "Next turn"],
  "the tilt": ["#solitaire?piles=5,4,1", ".scene canvas", "Diagonals"],
  "scattering the extras": ["#candy?bowls=1,0,1&extra=3", ".stage canvas", "Scatter them"],
};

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
        const pictureAfter = async (time) => {
          await page.clock.runFor(time);
          return canvas.evaluate((element) => element.toDataURL());
        };
        await page.clock.install();
        await app.open(link);
        await expect(canvas).toBeVisible();
        await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
        const before = await pictureAfter(20);

        await app.press(button);
        let first;
        await expect.poll(async () => (first = await pictureAfter(20)) !== before).toBe(true);
        expect(first !== (await pictureAfter(2000))).toBe(moves);
      });
    }
  });
}
