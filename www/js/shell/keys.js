// Keyboard shortcuts, and the list that `?` shows.

import { html } from "lit-html";

/**
 * @typedef {object} Key
 * @property {string} key As in `KeyboardEvent.key`, with letters in lower case.
 * @property {string} does
 * @property {string} [within] A selector for where focus must be.
 * @property {() => unknown} action
 */

/** @type {Record<string, string>} */
const CAPS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };

export class Keyboard {
  /** Speech input can press letters by accident, so they can be turned off. */
  #letters = true;
  /** @type {HTMLElement | null} */
  #clicked = null;

  /** @param {() => Key[]} keys The shortcuts that apply now. */
  constructor(keys) {
    this.keys = keys;
    addEventListener("click", ({ target, detail }) => {
      this.#clicked = detail > 0 && target instanceof Element ? target.closest("button") : null;
    });
    addEventListener("keydown", (event) => {
      // A click leaves focus on its button, where Space would press that again instead of playing.
      if (event.key === " " && event.target === this.#clicked) this.#clicked?.blur();
      this.#clicked = null;
      const pressed = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
      const match = keys().find(({ key }) => key === pressed);
      if (!match || belongsToBrowser(event) || (!this.#letters && /^\S$/.test(pressed))) return;
      if (match.within && !document.activeElement?.closest(match.within)) return;
      event.preventDefault();
      match.action();
    });
  }

  view() {
    const row = (/** @type {Key} */ { key, does }) =>
      html`<dt><kbd>${CAPS[key] ?? (key.length === 1 ? key.toUpperCase() : key)}</kbd></dt>
        <dd>${does}</dd>`;
    return html`<dl class="keys">${this.keys().map(row)}</dl>
      <label class="check">
        <input
          type="checkbox"
          .checked=${this.#letters}
          @change=${() => (this.#letters = !this.#letters)}
        />
        Use the letter and symbol keys
      </label>`;
  }
}

/**
 * Whether the key already means something where it was pressed.
 *
 * @param {KeyboardEvent} event
 */
function belongsToBrowser({ key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return true;
  const within = (/** @type {string} */ selector) =>
    Boolean(document.activeElement?.closest(selector));
  return (
    within("dialog, textarea, select, input:not([type=range], [type=checkbox])") ||
    (key === " " && within("button, summary, [type=checkbox]")) ||
    (key.length > 1 && within("[type=range]"))
  );
}
