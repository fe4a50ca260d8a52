// What the page shows of the reader: questions, notes, and lines in a one-line field.

import { expect, test } from "./app.js";

const field = (page, name) => page.getByLabel(name, { exact: true });

/** Pastes over all of a field's text, as the browser would announce it. */
async function paste(box, text) {
  await box.selectText();
  await box.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = { clipboardData, bubbles: true, cancelable: true };
    input.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);
}

test("a question offers each reading in one press, and gives no answer until then", async ({
  app,
  page,
}) => {
  await app.open("#solitaire?piles=3");
  const piles = field(page, "Piles");
  await piles.fill("1 3 3 4\n1 0 5 1");
  await expect(app.alert).toContainText("could be more of the list, or a second list");
  await expect(page.getByRole("button", { name: /^Read as/ })).toHaveCount(3);

  await app.press("Read as 4 piles (1, 0, 5, 1), from line 2");
  await expect(piles).toHaveValue("1, 0, 5, 1");
  await app.shows({ loop: 4 });
  await expect(app.alert).toHaveCount(0);

  await app.press("Put back what I typed");
  await expect(app.alert).toHaveCount(1);
});

test("a note gives the numbers read, and ends with its cause", async ({ app, page }) => {
  await app.open("#solitaire?piles=3");
  const note = page.getByTestId("note");
  await field(page, "Piles").fill("My deal\n1 0 5 1");
  await expect(note).toHaveText("Ignored line 1: “My deal”.");
  await expect(page.getByText("Using 1, 0, 5, 1")).toBeVisible();
  await field(page, "Piles").fill("5 3");
  await expect(note).toHaveCount(0);
});

test("lines pasted into a one-line field stay lines", async ({ app, page }) => {
  await app.open("#atlas?cards=8");
  const cards = field(page, "Cards");
  await paste(cards, "# my deck\r\n15\r\n");
  await expect(cards).toHaveValue("# my deck\n15");
  await expect(cards).toBeFocused();
  await expect(page).toHaveURL(/cards=15/);
});

test("a reading chosen under Position is looked for at once", async ({ app, page }) => {
  await app.open("#atlas?cards=8");
  await page.getByText("Find a position").click();
  await field(page, "Position").fill("2^3");
  await field(page, "Position").press("Enter");
  await page.getByRole("button", { name: "Read as one pile of 8" }).click();
  await expect(page).toHaveURL(/at=8/);
});
