// The main jobs in the installed Firefox, which Playwright cannot drive and geckodriver can.

import { Browser, Builder, By, Key } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { expect, fileUrl, servedUrl, test } from "./app.js";

const PAGES = {
  served: () => servedUrl("www/"),
  "as the single file": () => fileUrl("dist/piles-and-bowls.html"),
};

for (const [name, url] of Object.entries(PAGES)) {
  test(`Firefox, ${name}`, async () => {
    const options = new firefox.Options()
      .addArguments("-headless")
      .setBinary(process.env.FIREFOX)
      .enableBidi();
    const driver = await new Builder()
      .forBrowser(Browser.FIREFOX)
      .setFirefoxOptions(options)
      .setFirefoxService(new firefox.ServiceBuilder("geckodriver"))
      .build();
    try {
      const errors = [];
      await driver.script().addJavaScriptErrorHandler(({ text }) => errors.push(text));
      await driver
        .script()
        .addConsoleMessageHandler(({ level, text }) => level === "error" && errors.push(text));
      await driver.manage().setTimeouts({ implicit: 30_000 });
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await driver.get(`${url()}#solitaire?piles=5,3`);
      await mainJobs(driver);

      const requests = await driver.executeScript(
        "return performance.getEntriesByType('resource').map((entry) => entry.name)",
      );
      expect(
        requests.filter((request) => !request.startsWith(url()) && !request.startsWith("blob:")),
      ).toEqual([]);
      expect(errors).toEqual([]);
    } finally {
      await driver.quit();
    }
  });
}

async function mainJobs(driver) {
  const find = (css) => driver.findElement(By.css(css));
  const shows = (id, value) => find(`[data-testid="${id}"][data-value="${value}"]`);
  const fill = async (id, text) => {
    await find(`#${id}`).clear();
    await find(`#${id}`).sendKeys(text);
  };
  const press = (label) =>
    driver
      .findElement(
        By.xpath(`//*[self::button or self::a][starts-with(normalize-space(), "${label}")]`),
      )
      .click();

  await shows("loop", 2);
  await fill("piles", "4\n1 0 5 1");
  await shows("position", "5 1 1");
  await press("Next turn");
  await shows("position", "4 3");
  await driver.navigate().refresh();
  await shows("turn", 1);
  await fill("piles", "1e18");
  await shows("tail", "999999998585786438");
  await fill("go-to-turn", `123456789012345678${Key.ENTER}`);
  await shows("turn", "123456789012345678");

  await press("Candy bowls");
  await fill("bowls", "{1, 0, 0} 2");
  await find("[data-testid=distribution][data-value='2 0 0']").click();
  await shows("verdict", "first");
  await shows("winning-count", 4);
  await find("[data-bowl='0'] .pick").click();
  await press("Eat 2");
  expect(await find(".ending").getText()).toContain("You win");

  await press("Atlas");
  await fill("cards", "45");
  await shows("atlas-positions", 89134);
  await find(".map canvas[data-painted=true]");
}
