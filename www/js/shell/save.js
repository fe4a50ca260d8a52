// The Save dialog. Each tab says what it can export; this asks for a range and delivers the file.

import { html, nothing } from "lit-html";
import { attempt } from "../engine/engine.js";
import { button } from "./controls.js";
import { Field } from "./field.js";
import { compact } from "./format.js";
/** @import { Shell } from "./shell.js" */

/**
 * The content, or the largest range from the same start that would fit.
 *
 * @typedef {{ content: string | Blob } | { fits: [string, string] }} Made
 */
/**
 * @typedef {object} Format
 * @property {string} label
 * @property {string} file The name to save it under.
 * @property {boolean} [copies] Whether it can go to the clipboard too.
 * @property {(from: string, to: string) => Promise<Made>} make Rejects with a Problem.
 */
/**
 * @typedef {object} Export
 * @property {string} title
 * @property {Format[]} formats
 * @property {{ noun: string, from: string, to: string }} [range] Everything there is.
 */

export class SavePanel {
  #parts;

  /**
   * @param {Shell} shell
   * @param {Export[]} exports
   */
  constructor(shell, exports) {
    this.#parts = exports.map((what) => new Part(shell, what));
  }

  view() {
    if (this.#parts.length === 0)
      return html`<p>There is nothing to save until the input has an answer.</p>`;
    return this.#parts.map((part) => part.view());
  }
}

class Part {
  /** @type {Field[]} The ends of the range, once everything has proved too much. */
  #ends = [];
  #message = "";
  #failed = false;

  /**
   * @param {Shell} shell
   * @param {Export} what
   */
  constructor(shell, what) {
    this.shell = shell;
    this.what = what;
  }

  view() {
    const { title, formats } = this.what;
    const buttons = formats.map((format) => [
      button(`Save ${format.label}`, () => this.#deliver(format, false)),
      format.copies ? button(`Copy ${format.label}`, () => this.#deliver(format, true)) : nothing,
    ]);
    return html`<section class="export" aria-label=${title}>
      <h3>${title}</h3>
      ${this.#failed ? html`<p class="problem" role="alert">${this.#message}</p>` : nothing}
      <div class="range">${this.#ends.map((end) => end.view())}</div>
      <div class="row">${buttons}</div>
      <p class="note" role="status">${this.#failed ? nothing : this.#message}</p>
    </section>`;
  }

  /**
   * @param {Format} format
   * @param {boolean} copy
   */
  async #deliver(format, copy) {
    const { range, title } = this.what;
    const [from = range?.from ?? "", to = range?.to ?? ""] = this.#ends.map((end) => end.text);
    this.#say("Preparing…");
    const { value: made, problem } = await attempt(format.make(from, to));
    if (problem) return this.#say(problem.message, true);
    if ("fits" in made) {
      this.#ends = ["First", "Last"].map(
        (end, index) => new Field(`${end} ${range?.noun}`, made.fits[index]),
      );
      const [first, last] = made.fits.map((end) => compact(end, 19));
      return this.#say(
        `That is too large for one file. The range ${first} to ${last} fits; take it, or choose another.`,
        true,
      );
    }
    if (copy) return this.#say(await this.shell.copy(String(made.content), title));
    download(made.content, format.file);
    this.#say(`Saved as ${format.file}.`);
  }

  /** @param {string} message */
  #say(message, failed = false) {
    this.#message = message;
    this.#failed = failed;
    this.shell.redraw();
  }
}

/**
 * @param {string | Blob} content
 * @param {string} file
 */
function download(content, file) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Rows of numbers and plain words as CSV. No cell holds users' text, so none needs quoting.
 *
 * @param {unknown[][]} rows
 */
export const csv = (rows) => rows.map((cells) => `${cells.join(",")}\r\n`).join("");
