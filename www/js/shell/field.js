// A text field, with what was typed in it and what is wrong with that.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { shortened } from "./format.js";
/** @import { Problem } from "../engine/engine.js" */

/** How much of the text is quoted on each side of a fault. */
const CONTEXT = 14;
const MOST_LINES = 5;

export class Field {
  /** @type {Problem | undefined} */
  problem;

  /**
   * @param {string} label
   * @param {string} text
   * @param {{ onInput?: () => unknown, multiline?: boolean }} [options]
   */
  constructor(label, text, { onInput, multiline = false } = {}) {
    this.label = label;
    this.onInput = onInput;
    this.multiline = multiline;
    this.id = label.toLowerCase().replaceAll(/\W+/g, "-");
    this.element = document.createElement(multiline ? "textarea" : "input");
    Object.assign(this.element, {
      id: this.id,
      value: text,
      spellcheck: false,
      autocomplete: "off",
    });
    this.element.setAttribute("autocapitalize", "off");
    this.element.setAttribute("aria-describedby", `${this.id}-note`);
    this.element.addEventListener("input", () => this.onInput?.());
  }

  get text() {
    return this.element.value;
  }

  set text(text) {
    // Setting even the same text would move the caret.
    if (text !== this.text) this.element.value = text;
  }

  /** The label and the box. Show `note` somewhere near. */
  control() {
    const { element, text } = this;
    element.setAttribute("aria-invalid", String(Boolean(this.problem)));
    if (element instanceof HTMLTextAreaElement) {
      element.rows = Math.max(2, text.split("\n", MOST_LINES).length);
    }
    return html`<label for=${this.id}>${this.label}</label>${element}`;
  }

  /** @param {unknown} [understood] What to say when nothing is wrong. */
  note(understood = nothing) {
    return html`<div class="note" id="${this.id}-note">
      ${this.problem ? this.#alert(this.problem) : understood}
    </div>`;
  }

  /** @param {unknown} [understood] */
  view(understood) {
    return html`<div class="field">${this.control()}${this.note(understood)}</div>`;
  }

  /**
   * The field on one line with a button; Enter presses it too.
   *
   * @param {string} action
   * @param {() => unknown} submit
   */
  form(action, submit) {
    const onSubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      submit();
    };
    return html`<form class="inline-field" @submit=${onSubmit}>
      ${this.control()}<button class="button">${action}</button>${this.note()}
    </form>`;
  }

  /** @param {Problem} problem */
  #alert({ message, span, readings = [] }) {
    const choose = (/** @type {string} */ text) => {
      this.text = text;
      this.onInput?.();
      this.element.focus();
    };
    return html`<div class="problem" role="alert">
      <p>${message}</p>
      ${span && this.multiline ? this.#excerpt(span) : nothing}
      ${readings.map(({ label, text }) => button(`Read as ${label}`, () => choose(text)))}
    </div>`;
  }

  /**
   * The fault among its neighbours; a click selects it in the field.
   *
   * @param {[number, number]} span
   */
  #excerpt([start, end]) {
    const { text, element } = this;
    if (end - start >= text.trim().length) return nothing;
    const before = (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start);
    const after = shortened(text.slice(end, end + CONTEXT + 1), CONTEXT);
    const select = () => {
      element.setSelectionRange(start, end);
      element.focus();
    };
    const marked = html`${before}<mark>${shortened(text.slice(start, end))}</mark>${after}`;
    return html`<button type="button" class="excerpt" title="Select it" @click=${select}>
      ${marked}
    </button>`;
  }
}
