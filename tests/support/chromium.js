import { readFileSync } from "node:fs";

const webdriver = JSON.parse(readFileSync(new URL("webdriver.json", import.meta.url)));

const DISABLED_FEATURES = [
  // Even when headless, each new window would spend a second drawing its address bar's pop-ups.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
  // This list replaces Playwright's own. These are the ones from there that use the network,
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // and those that would get in a test's way.
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
];

/** The installed Chromium that build.sh found, with the flags that keep it off the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [...webdriver["goog:chromeOptions"].args, `--disable-features=${DISABLED_FEATURES}`],
};
