// The opening screen as HTML. The page's own views draw it, and what cannot work without the core
// is then turned off. `www/js/first-screen.js` shows it.

import { openPage, source } from "./in-node.js";

/** The stage on a phone, for a browser with scripts turned off. */
const STAGE = { width: 352, height: 270 };

/** @param {string} styles */
export async function firstScreen(styles) {
  const app = await openPage(styles);
  await drawStage(app.querySelector("card-stage"));
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement[]} */ ([...app.querySelectorAll(selector)]);

  // HTML holds attributes, and the views set these as properties.
  for (const input of all("input:not([type=checkbox])")) input.setAttribute("value", input.value);
  for (const box of all("textarea")) box.textContent = box.value;
  for (const menu of all("select")) {
    menu.querySelector(`[value="${menu.value}"]`)?.setAttribute("selected", "");
  }

  for (const control of all("button, input, select, textarea")) control.disabled = true;
  for (const part of all("details, turn-table")) part.setAttribute("inert", "");
  // Other programs take a hook to mean that the page is ready.
  for (const hook of all("[data-testid]")) {
    hook.removeAttribute("data-testid");
    hook.removeAttribute("data-value");
  }
  return (
    app.innerHTML
      // These widgets would wake with no data as soon as their code came.
      .replaceAll(/(?<=<\/?)(card-stage|turn-table)\b/g, "div")
      .replaceAll(/<!--.*?-->/g, "")
      .replaceAll(/\n\s*/g, "\n")
  );
}

/**
 * Gives the stage what is needed to paint its piles at any size. They are also drawn inside its
 * canvas, which is what a browser shows if it runs no scripts.
 *
 * @param {any} stage
 */
async function drawStage(stage) {
  const { render } = await import("lit-html");
  const { svgOf } = await source("drawing/svg.js");
  const { extentOf } = await source("solitaire/stage/cards.js");

  const { frame, solution } = stage.props;
  const sizes = frame.before.sizes.map(Number);
  stage.dataset.piles = JSON.stringify({ sizes, extent: extentOf(frame.before, solution.rim) });
  stage.size = STAGE;
  render(svgOf({ ...STAGE, shapes: stage.shapes() }), stage.canvas);
  stage.canvas.setAttribute("role", "img");
  stage.canvas.removeAttribute("tabindex");
  stage.lastElementChild.innerHTML = '<p class="advice loading">Loading…</p>';
}
