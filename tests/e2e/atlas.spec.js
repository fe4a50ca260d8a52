import { expect, test } from "./app.js";

const camera = (page) =>
  new URLSearchParams(page.url().split("?")[1]).get("camera")?.split(",").map(Number);

test("a deck's census, and its longest tail in one click", async ({ app, page }) => {
  await app.open("#atlas?cards=12");
  await app.shows({ "atlas-positions": 77, "atlas-loops": 2 });
  await app.field("Cards").fill("45");
  await app.shows({ "atlas-positions": 89134, "atlas-loops": 1 });
  await app.says("38,032");
  await app.isPainted();
  await page.getByRole("link", { name: "Play it" }).click();
  await app.shows({ tail: 72 });
  await expect(app.button("Pause")).toBeVisible();
});

test("finding a position, walking the map, and crossing to Solitaire and back", async ({
  app,
  page,
}) => {
  await app.open("#atlas?cards=8");
  await app.submit("Position", "3 5");
  await app.says("5 3 is 1 turn from a loop of 2");
  await page
    .getByRole("group", { name: "Successor" })
    .getByRole("button", { name: "4 2 2" })
    .click();
  await app.says("4 2 2 is on a loop of 2");
  await expect(page.getByRole("group", { name: "Predecessors" }).getByRole("button")).toHaveText([
    "3 3 1 1",
    "5 3",
  ]);
  await app.submit("Position", "9");
  await expect(app.alert).toContainText("That position has 9 cards, and this map is of 8");

  await page.getByRole("link", { name: "Open in Solitaire" }).click();
  await app.shows({ position: "4 2 2" });
  await app.press("Next turn");
  await app.shows({ position: "3 3 1 1" });
  await page.getByRole("link", { name: "See this position in the atlas" }).click();
  await app.says("3 3 1 1 is on a loop of 2");
});

test("pointing lights a path, and a click selects", async ({ app, page }) => {
  await app.open("#atlas?cards=3");
  await app.isPainted();
  const map = page.locator(".map canvas");
  const picture = () => map.evaluate((canvas) => canvas.toDataURL());
  const unlit = await picture();
  await map.hover();
  await expect.poll(picture).not.toBe(unlit);
  await map.click();
  await app.hasLink("#atlas?cards=3&at=3");
});

test("dragging, the wheel and the keys move the camera, and the link keeps it", async ({
  app,
  page,
}) => {
  await app.open("#atlas?cards=30");
  await app.isPainted();
  await page.mouse.move(800, 420);
  await page.mouse.wheel(0, -600);
  await expect.poll(() => camera(page)?.[2]).toBeGreaterThan(4);
  await page.mouse.down();
  await page.mouse.move(500, 420, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => camera(page)[0]).toBeGreaterThan(0.55);
  const [, y] = camera(page);
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => camera(page)[1]).toBeLessThan(y);

  const link = new URL(page.url()).hash;
  await page.reload();
  await app.isPainted();
  await app.hasLink(link);
  await app.press("Fit to view");
  await app.hasLink("#atlas?cards=30");
});

test("60 cards have a map; above that the census stands alone", async ({ app, page }) => {
  await app.open("#atlas?cards=60");
  await app.shows({ "atlas-positions": 966467, "atlas-loops": 42 });
  await app.isPainted();
  await app.field("Cards").fill("100");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await app.shows({ "atlas-positions": 190569292, "atlas-loops": 143 });
  await app.says("There is no map above 60 cards");
  await app.field("Cards").fill("101");
  await expect(app.alert).toContainText("limit of 100 cards");
});
