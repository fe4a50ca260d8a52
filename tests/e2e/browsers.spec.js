// The main jobs in all three browser engines.

import { By, Key } from "selenium-webdriver";
import { inFirefox, inWebKit } from "../support/webdriver.js";
import { expect, fileUrl, servedUrl, test } from "./app.js";
import { mainJobs } from "./main-jobs.js";

const PAGES = {
  "the site": () => servedUrl("dist/site/"),
  "the single file": () => fileUrl("dist/piles-and-bowls.html"),
};

for (const [name, url] of Object.entries(PAGES)) {
  test(`Chromium runs ${name}`, async ({ app, context }) => {
    const requests = new Set();
    context.on("request", (request) => requests.add(request.url()));
    await context.setOffline(url().startsWith("file:"));
    await mainJobs(playwrightVisitor(app.page), url());
    expect(strays([...requests], url())).toEqual([]);
  });

  test(`Firefox runs ${name} @full`, () =>
    inFirefox(async (driver) => {
      const errors = [];
      await driver.script().addJavaScriptErrorHandler(({ text }) => errors.push(text));
      await driver
        .script()
        .addConsoleMessageHandler(({ level, text }) => level === "error" && errors.push(text));
      await mainJobsOverWebDriver(driver, url());
      expect(errors).toEqual([]);
    }));

  test(`WebKit runs ${name} @full`, async () => {
    test.skip(process.platform !== "linux", "WebKitGTK is for Linux alone");
    await inWebKit((driver) => mainJobsOverWebDriver(driver, url()));
  });
}

/** The requests that left the page's own folder, or for the single file the file itself. */
function strays(requests, url) {
  return requests.filter((request) => !request.startsWith(url) && !/^(blob|data):/.test(request));
}

async function mainJobsOverWebDriver(driver, url) {
  await driver.manage().setTimeouts({ implicit: 30_000 });
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  await mainJobs(webDriverVisitor(driver), url);
  const requests = await driver.executeScript(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  expect(strays(requests, url)).toEqual([]);
}

/** @returns {import("./main-jobs.js").Visitor} */
function playwrightVisitor(page) {
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    fill: (id, text) => page.locator(`#${id}`).fill(text),
    click: (xpath) => page.locator(xpath).first().click(),
    evaluate: (script, argument) => page.evaluate(script, argument),
  };
}

/** @returns {import("./main-jobs.js").Visitor} */
function webDriverVisitor(driver) {
  const selectAll = Key.chord(process.platform === "darwin" ? Key.COMMAND : Key.CONTROL, "a");
  // Unlike Playwright, WebDriver gives up on an element that is hidden or has just been redrawn.
  const retried = (action) => expect(action).toPass({ timeout: 60_000 });
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    fill: (id, text) =>
      retried(async () => {
        await driver.findElement(By.id(id)).sendKeys(selectAll);
        await driver.findElement(By.id(id)).sendKeys(text.replaceAll("\n", Key.ENTER));
      }),
    click: (xpath) => retried(() => driver.findElement(By.xpath(xpath)).click()),
    evaluate: (script, argument) => driver.executeScript(script, argument ?? null),
  };
}
