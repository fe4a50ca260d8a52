// The controls that all tabs are built from.

import { html, nothing } from "lit-html";
import { icon } from "./icons.js";
/** @import { IconName } from "./icons.js" */

/**
 * A button that keeps focus when it becomes unavailable, so that a keyboard does not lose its
 * place.
 *
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: IconName, look?: string, off?: boolean, pressed?: boolean, name?: string }} [options]
 *   With the look `bare`, only the icon shows. `name` replaces the label for screen readers.
 */
export function button(label, action, { icon: picture, look = "", off, pressed, name } = {}) {
  return html`<button
    type="button"
    class="button ${look}"
    title=${picture ? label : nothing}
    aria-label=${name ?? nothing}
    aria-disabled=${off ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => off || action()}
  >
    ${picture && icon(picture)}<span class="label">${label}</span>
  </button>`;
}

/**
 * A row of buttons, one of which is chosen.
 *
 * @template {string} Key
 * @param {string} name
 * @param {Record<Key, string>} labels
 * @param {Key} chosen
 * @param {(key: Key) => unknown} choose
 */
export function choice(name, labels, chosen, choose) {
  const keys = /** @type {Key[]} */ (Object.keys(labels));
  return html`<div class="choice" role="group" aria-label=${name}>
    ${keys.map((key) => button(labels[key], () => choose(key), { pressed: key === chosen }))}
  </div>`;
}

/**
 * @template {string} Key
 * @param {string} name
 * @param {Record<Key, string>} labels
 * @param {Key} chosen
 * @param {(key: Key) => unknown} choose
 */
export function menu(name, labels, chosen, choose) {
  return html`<select
    aria-label=${name}
    @change=${(/** @type {any} */ event) => choose(event.target.value)}
  >
    ${Object.entries(labels).map(
      ([key, label]) => html`<option value=${key} .selected=${key === chosen}>${label}</option>`,
    )}
  </select>`;
}

/**
 * @template {{ label: string }} Example
 * @param {Example[]} examples
 * @param {(example: Example) => unknown} pick
 */
export function examplePicker(examples, pick) {
  return html`<div class="examples" role="group" aria-labelledby="examples">
    <h2 class="eyebrow" id="examples">Examples</h2>
    <div class="row">
      ${examples.map((example) => button(example.label, () => pick(example), { look: "chip" }))}
    </div>
  </div>`;
}

export const fullScreenButton = () =>
  document.fullscreenEnabled
    ? button("Full screen", toggleFullScreen, { icon: "expand", look: "bare quiet" })
    : nothing;

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.querySelector("#app main")?.requestFullscreen?.();
}

/**
 * A value that other programs can find.
 *
 * @param {string} id
 * @param {unknown} value
 * @param {unknown} shown
 */
export const hook = (id, value, shown) =>
  html`<strong data-testid=${id} data-value=${String(value)}>${shown}</strong>`;
