// The frame round the tabs: header, address, notices and dialogs. Tabs own everything else.

import { html, nothing, render } from "lit-html";
import { Address, linkTo, readLink } from "./address.js";
import { button, toggleFullScreen } from "./controls.js";
import { shortened } from "./format.js";
import { Keyboard } from "./keys.js";
import { chooseFile, readTextFile, watchDrops } from "./open.js";
import { SavePanel } from "./save.js";
/** @import { Change, Params } from "./address.js" */
/** @import { Key } from "./keys.js" */
/** @import { Export } from "./save.js" */

/**
 * @typedef {object} Tab
 * @property {string} name As links write it.
 * @property {string} title
 * @property {(params: URLSearchParams) => void} load Shows what a link describes.
 * @property {() => Params | undefined} params Describes the last good input, if there was one.
 * @property {(text: string) => void} openText Takes the text of a file as its input.
 * @property {() => unknown} view
 * @property {() => void} [leave] Stops whatever is moving.
 * @property {() => Key[]} keys
 * @property {() => Export[]} exports
 */

/** How long a confirmation stays, in milliseconds. */
const TOAST_TIME = 2500;

export class Shell {
  /** @type {Tab[]} */
  #tabs = [];
  /** @type {Tab | undefined} */
  #tab;
  #notice = "";
  #toast = "";
  #toastTimer = 0;
  /** @type {{ title: string, view: () => unknown } | undefined} */
  #dialog;
  #redrawing = false;
  #address = new Address(
    () => this.#navigate(),
    () => this.notify("The browser did not accept this as an address, so the link is out of date."),
  );
  #keyboard = new Keyboard(() => [
    ...(this.#tab?.keys() ?? []),
    { key: "f", does: "Full screen", action: toggleFullScreen },
    { key: "?", does: "This list", action: () => this.#showKeys() },
  ]);

  /** @param {WebAssembly.Module} core */
  constructor(core) {
    this.core = core;
  }

  /** @param {Tab[]} tabs */
  start(tabs) {
    this.#tabs = tabs;
    watchDrops((file) => this.#open(file));
    // A link inside the page leaves the current history entry, which must be up to date first.
    addEventListener("click", () => this.#address.flush(), { capture: true });
    this.#navigate();
  }

  get hasDialog() {
    return this.#dialog !== undefined;
  }

  /** Brings the page up to date with the state, once the current task's changes are all in. */
  redraw = () => {
    if (this.#redrawing) return;
    this.#redrawing = true;
    queueMicrotask(() => {
      this.#redrawing = false;
      render(this.#view(), /** @type {HTMLElement} */ (document.getElementById("app")));
      const dialog = document.querySelector("dialog");
      if (this.#dialog && !dialog?.open) dialog?.showModal();
    });
  };

  /**
   * Redraws, and puts a tab's state in the address if that tab is on show.
   *
   * @param {Tab} tab
   * @param {Change} change
   */
  record(tab, change) {
    if (tab === this.#tab && tab.params()) this.#address.write(linkOf(tab), change);
    if (change !== "replace") this.#notice = "";
    this.redraw();
  }

  /** @param {string} message A fault that belongs to no field. */
  notify(message) {
    this.#notice = message;
    this.redraw();
  }

  /**
   * One of a link's choices, or the first option with a notice if the link has something else.
   *
   * @template {string} Option
   * @param {URLSearchParams} params
   * @param {string} key
   * @param {Record<Option, unknown>} options
   * @returns {Option}
   */
  option(params, key, options) {
    const known = /** @type {Option[]} */ (Object.keys(options));
    const value = params.get(key) || known[0];
    const found = known.find((option) => option === value);
    if (!found)
      this.notify(`The link’s ${key}, “${shortened(value)}”, is not one of: ${known.join(", ")}.`);
    return found ?? known[0];
  }

  /**
   * @param {string} text
   * @param {string} what
   * @returns {Promise<string>} What happened, in words.
   */
  async copy(text, what) {
    try {
      await navigator.clipboard.writeText(text);
      this.#toast = `${what} copied.`;
    } catch {
      this.#toast = "The browser did not allow copying.";
    }
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => {
      this.#toast = "";
      this.redraw();
    }, TOAST_TIME);
    this.redraw();
    return this.#toast;
  }

  #navigate() {
    const { tab: name, params } = readLink(location.hash);
    const named = this.#tabs.find((tab) => tab.name === name);
    const tab = named ?? this.#tabs[0];
    this.#notice = name && !named ? `The link names no tab: “${shortened(name)}”.` : "";
    this.#tab?.leave?.();
    const isReturn = tab !== this.#tab && tab.params() && location.hash === linkOf(tab);
    this.#tab = tab;
    document.title = `${tab.title} · Piles & Bowls`;
    if (!isReturn) tab.load(params);
    this.redraw();
  }

  /** @param {File} file */
  async #open(file) {
    try {
      this.#tab?.openText(await readTextFile(file));
    } catch (/** @type {any} */ error) {
      this.notify(`“${shortened(file.name)}” could not be opened: ${error.message}`);
    }
  }

  #showKeys() {
    this.#dialog = { title: "Keys", view: () => this.#keyboard.view() };
    this.redraw();
  }

  /** @param {Tab} tab */
  #showSave(tab) {
    tab.leave?.();
    const panel = new SavePanel(this, tab.exports());
    this.#dialog = { title: "Save or copy", view: () => panel.view() };
    this.redraw();
  }

  #view() {
    const tab = this.#tab;
    if (!tab) return nothing;
    const tabLink = (/** @type {Tab} */ other) =>
      html`<a href=${linkOf(other)} aria-current=${other === tab ? "page" : nothing}
        >${other.title}</a
      >`;
    const look = "quiet collapsing";
    return html`
      <header>
        <h1>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path class="accent" d="M2 2h6v20H2z" />
            <path d="M9 9h6v13H9zm7 7h6v6h-6z" />
          </svg>
          Piles &amp; Bowls
        </h1>
        <nav aria-label="Puzzles">${this.#tabs.map(tabLink)}</nav>
        <div class="actions">
          ${button("Open", () => chooseFile((file) => this.#open(file)), { icon: "open", look })}
          ${button("Save", () => this.#showSave(tab), { icon: "save", look })}
          ${button("Copy link", () => this.copy(location.href, "Link"), { icon: "link", look })}
          ${button("Keys", () => this.#showKeys(), { icon: "keys", look: `${look} keys-button` })}
        </div>
      </header>
      <main>${this.#noticeView()}${tab.view()}</main>
      ${this.#dialogView()}
      <div class="toast" role="status">${this.#toast}</div>
    `;
  }

  #noticeView() {
    if (!this.#notice) return nothing;
    return html`<div class="problem notice" role="alert">
      <p>${this.#notice}</p>
      ${button("Dismiss", () => this.notify(""), { icon: "close", look: "bare quiet" })}
    </div>`;
  }

  #dialogView() {
    if (!this.#dialog) return nothing;
    const closed = () => {
      this.#dialog = undefined;
      this.redraw();
    };
    const close = () => document.querySelector("dialog")?.close();
    return html`<dialog aria-labelledby="dialog-title" @close=${closed}>
      <div class="heading">
        <h2 id="dialog-title">${this.#dialog.title}</h2>
        ${button("Close", close, { icon: "close", look: "bare quiet" })}
      </div>
      ${this.#dialog.view()}
    </dialog>`;
  }
}

/** @param {Tab} tab */
const linkOf = (tab) => linkTo(tab.name, tab.params() ?? {});
