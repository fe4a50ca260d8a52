// What the oldest supported browsers are sent, and what older ones are told.

import { OLDEST_BROWSERS } from "../../scripts/page/browsers.js";
import { expect, fileUrl, servedUrl, test } from "./app.js";

const BUILT = {
  "the site": () => servedUrl("dist/site/"),
  "the single file": () => fileUrl("dist/piles-and-bowls.html"),
};
const VERSIONS = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(" "));

/** CSS that a supported browser lacks, that a layout cannot do without and that cannot be lowered. */
const TOO_NEW = /:has\(|light-dark\(|subgrid|@scope|:popover-open|anchor\(|\(from /;

/** Runs in the page. */
function styleRules() {
  const within = (parent) =>
    [...((parent.styleSheet ?? parent).cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
  return [...document.styleSheets]
    .flatMap(within)
    .filter((rule) => rule instanceof CSSStyleRule)
    .map((rule) => ({ text: rule.cssText, isNested: rule.cssRules.length > 0 }));
}

for (const [name, url] of Object.entries(BUILT)) {
  test(`${name} has no CSS that is nested or too new`, async ({ app }) => {
    await app.page.goto(url());
    const rules = await app.page.evaluate(styleRules);
    expect(rules.length).toBeGreaterThan(100);
    expect(rules.filter(({ text, isNested }) => isNested || TOO_NEW.test(text))).toEqual([]);
  });

  for (const [feature, removal] of Object.entries({
    WebAssembly: "delete window.WebAssembly",
    "off-screen drawing": "delete window.OffscreenCanvas",
    "colour mixing": "CSS.supports = () => false",
    "array methods": "delete Array.prototype.with",
  })) {
    test(`${name} turns away a browser with no ${feature}`, async ({ app, page }) => {
      await page.addInitScript(removal);
      await page.goto(url());
      for (const words of ["too old", feature, ...VERSIONS]) {
        await expect(page.getByRole("alert")).toContainText(words);
      }
      // The first screen is shown as soon as the page starts, so this one never did.
      await expect(page.locator("#first-screen")).toBeHidden();
      await expect(app.page.locator("#app")).toBeEmpty();
    });
  }
}
