// The state of the frame round the tabs: which tab is on show, the address, notices and dialogs.

import { Engine } from "../engine/engine.js";
import { Address, linkTo, paramsOf, readLink } from "./address.js";
import { Answers, topicOf } from "./answers.js";
import { copyText } from "./clipboard.js";
import { shortened } from "./format.js";
import { readTextFile } from "./open.js";
import { SavePanel } from "./save.js";
/** @import { Change, Entry, Params } from "./address.js" */
/** @import { Key } from "./keys.js" */
/** @import { Export } from "./save.js" */
/** @import { Host, Memo, Tab } from "./tab.js" */

/**
 * A tab's state, and the functions that read it.
 *
 * @typedef {object} Page
 * @property {Tab<any>} tab
 * @property {() => unknown} view
 * @property {() => unknown} paper What it prints.
 * @property {() => Key[]} keys
 * @property {() => Export[]} exports
 * @property {(params: URLSearchParams) => void} [route] Lets a page of two parts choose one by its link.
 * @property {() => boolean | undefined} [revealPart] Reveals one of many answers. True if more remain.
 * @property {() => Promise<Page | undefined>} [fetch] Only a stand-in has this. It gives the real
 *   page, if that can be loaded.
 */
/**
 * What a history entry holds beside its link.
 *
 * @typedef {object} Kept
 * @property {Record<string, string>} drafts The text of each field that was refused, by its id.
 * @property {Memo} memo
 * @property {string} [revealed] The question, if answers are hidden and this one was revealed.
 */
/**
 * @typedef {{ kind: "menu" | "keys" }
 *   | { kind: "save", panel: SavePanel }
 *   | { kind: "copy", text: string }} Dialog
 */

/** How long a confirmation stays, in milliseconds. */
const TOAST_TIME = 2500;

/** @implements {Host} */
export class Shell {
  /** @type {Page[]} */
  pages = [];
  /** @type {Page | undefined} */
  #page;
  /** @type {{ message: string, isSeen: boolean } | undefined} */
  notice;
  toast = "";
  /** @type {Dialog | undefined} */
  dialog;
  #answers = new Answers();
  #address = new Address(
    () => this.#navigate(this.#address.entry),
    () => this.notify("The browser did not accept this as an address, so the link is out of date."),
  );
  /** @type {Entry | undefined} The entry that is being read. It must not be written meanwhile. */
  #loading;
  #toastTimer = 0;
  #render = () => {};
  /** @type {Promise<void> | undefined} */
  #redrawing;

  /** @param {Host["spawn"]} spawn */
  constructor(spawn) {
    this.spawn = spawn;
    const engine = new Engine("reader", spawn, () => {
      if (!engine.halted) return;
      engine.revive();
      this.notify("Reading your text stopped unexpectedly. It is unchanged; edit it to try again.");
    });
    this.reader = engine.open();
  }

  /**
   * @param {Page[]} pages
   * @param {() => void} render
   */
  start(pages, render) {
    this.pages = pages;
    this.#render = render;
    this.#navigate(this.#address.entry);
  }

  get page() {
    return this.#page ?? this.pages[0];
  }

  /** Fetches every page that is still a stand-in. */
  fetchPages() {
    for (const page of this.pages) this.#fetch(page);
  }

  /** Brings the document up to date with the state, once the current task's changes are all in. */
  redraw = () =>
    (this.#redrawing ??= Promise.resolve().then(() => {
      this.#redrawing = undefined;
      this.#render();
    }));

  /** @type {Host["record"]} */
  record = (tab, change) => {
    if (tab === this.page.tab && !this.#loading) {
      const before = this.#address.entry.link;
      // Refused text has no link, so the entry keeps the one it had and holds the text as a draft.
      const link = tab.params() && !tab.refused ? this.linkOf(tab) : before;
      this.#address.write({ link, state: this.#kept(tab) }, change);
      if (link !== before && this.dialog?.kind === "save") this.showSave();
      if (this.notice?.isSeen) this.notice = undefined;
    }
    this.redraw();
  };

  /** @param {string} message */
  notify = (message) => {
    this.notice = message ? { message, isSeen: false } : undefined;
    this.redraw();
  };

  /** Called before the page handles a press or a key. The change that follows ends any notice. */
  beforeGesture() {
    if (this.notice) this.notice.isSeen = true;
    this.#loading = undefined;
  }

  /** @type {Host["hides"]} */
  hides = (tab) => this.#answers.hides(tab);

  reveal() {
    if (!this.page.revealPart?.()) this.#answers.reveal(this.page.tab);
    this.page.tab.record();
  }

  get hidesAnswers() {
    return this.#answers.isOn;
  }

  toggleAnswers() {
    const { tab } = this.page;
    if (this.hidesAnswers) this.#answers.turnOff();
    else this.#answers.hide(tab);
    tab.record();
  }

  /** @param {Tab<any>} tab */
  linkOf(tab) {
    return linkTo(tab.name, { ...tab.params(), answers: this.hides(tab) ? "hidden" : "" });
  }

  /**
   * A link from the tab on show to another. It keeps answers hidden if they are.
   *
   * @param {string} name
   * @param {Params} params
   */
  link(name, params) {
    return linkTo(name, { ...params, answers: this.page.tab.hidden ? "hidden" : "" });
  }

  /**
   * Follows a link inside the page.
   *
   * @param {string} link
   */
  async go(link) {
    if (link !== this.linkOf(this.page.tab)) {
      this.#address.write({ link, state: null }, "push");
      this.#navigate({ link, state: null }, true);
    }
    this.showDialog(undefined);
    await this.redraw();
    scrollTo(0, 0);
  }

  /** Asks the same question again, after its worker was cancelled or crashed. */
  retry() {
    const { tab } = this.page;
    this.#load(paramsOf(tab.params()), { link: this.linkOf(tab), state: this.#kept(tab) });
  }

  /** @param {Dialog | undefined} dialog */
  showDialog(dialog) {
    this.dialog = dialog;
    for (const { tab } of this.pages) {
      const isActive = tab === this.page.tab && !dialog;
      if (tab.isActive !== isActive) tab.setActive(isActive);
    }
    this.redraw();
  }

  showSave() {
    this.showDialog({ kind: "save", panel: new SavePanel(this) });
  }

  /** @param {File[]} files */
  async open([file, ...others]) {
    const { tab } = this.page;
    this.showDialog(undefined);
    try {
      const text = await readTextFile(file, await this.reader.ask("mostBytes"));
      const ignored = `Only “${shortened(file.name)}” was opened, because a tab takes one file.`;
      this.notify(others.length > 0 ? ignored : "");
      tab.openText(text);
    } catch (/** @type {any} */ error) {
      this.notify(`“${shortened(file.name)}” could not be opened: ${error.message}`);
    }
  }

  copyLink() {
    const { tab } = this.page;
    this.showDialog(undefined);
    if (!tab.refused) return this.copy(new URL(this.linkOf(tab), location.href).href, "Link");
    this.notify(`No link was copied, because the text in ${tab.refused.label} cannot be read yet.`);
  }

  /**
   * Copies a text, or else shows it for the user to copy.
   *
   * @param {string} text
   * @param {string} what
   */
  copy = async (text, what) => {
    if (!(await copyText(text))) return this.showDialog({ kind: "copy", text });
    this.toast = `${what} copied.`;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => {
      this.toast = "";
      this.redraw();
    }, TOAST_TIME);
    this.redraw();
  };

  /** @type {(tab: Tab<any>) => Kept} */
  #kept(tab) {
    const unlinked = tab.inputs.filter((field) => field.isDraft);
    return {
      drafts: Object.fromEntries(unlinked.map(({ id, text }) => [id, text])),
      memo: tab.memo(),
      revealed: this.#answers.isRevealed(tab) ? topicOf(tab) : undefined,
    };
  }

  /**
   * @param {Entry} entry
   * @param {boolean} [isFollowed] Whether it is a link inside the page, which carries on from here.
   */
  #navigate(entry, isFollowed = false) {
    const { tab: name, params } = readLink(entry.link);
    const isReload = this.#page === undefined;
    const named = this.pages.find(({ tab }) => tab.name === name);
    this.#page = named ?? this.pages[0];
    this.#page.route?.(params);
    const { tab } = this.#page;
    this.notify(name && !named ? `The link names no tab: “${shortened(name)}”.` : "");
    this.showDialog(undefined);

    const { drafts, revealed } = keptIn(entry);
    // Only a link from outside turns hiding off. Going Back must not show a class an answer.
    if (params.get("answers") === "hidden") this.#answers.hide(tab);
    else if (revealed && isReload) this.#answers.reveal({ name: tab.name, question: revealed });
    else if (!isFollowed && !entry.state) this.#answers.turnOff();

    if (this.#page.fetch) return void this.#fetch(this.#page);
    const hasSameDrafts = JSON.stringify(drafts) === JSON.stringify(this.#kept(tab).drafts);
    if (tab.params() && entry.link === this.linkOf(tab) && (isFollowed || hasSameDrafts)) {
      this.#loading = undefined;
      tab.record();
    } else {
      this.#load(params, entry);
    }
  }

  /**
   * Puts the real page in a stand-in's place. If the stand-in is on show, the page takes its link.
   *
   * @param {Page} standIn
   */
  async #fetch(standIn) {
    const page = await standIn.fetch?.();
    if (page) this.pages = this.pages.map((listed) => (listed === standIn ? page : listed));
    if (page && this.#page === standIn) this.#navigate(this.#address.entry, true);
    this.redraw();
  }

  /**
   * @param {URLSearchParams} params
   * @param {Entry} entry
   */
  async #load(params, entry) {
    const { tab } = this.page;
    const { drafts, memo } = keptIn(entry);
    this.#loading = entry;
    await tab.load(params, memo);
    for (const field of tab.inputs) {
      if (this.#loading === entry && field.id in drafts) await field.type(drafts[field.id]);
    }
    if (this.#loading === entry) this.#loading = undefined;
    tab.record();
  }
}

/** @type {(entry: Entry) => Kept} */
const keptIn = ({ state }) => ({ drafts: {}, memo: {}, .../** @type {object | null} */ (state) });
