// The link in the address bar: `#tab?key=value&key=value`.

/**
 * How a change enters the history: as a new entry, in place of the current one, or as typing,
 * where a burst of keys makes one entry.
 *
 * @typedef {"push" | "replace" | "type"} Change
 */
/** @typedef {Record<string, string | undefined>} Params Empty values are left out of a link. */

/** Typing after a pause of this many milliseconds starts a new history entry. */
const TYPING_PAUSE = 1500;
/** Safari allows 100 writes in 30 seconds: after a burst, they go out one to an interval. */
const BURST = 20;
const INTERVAL = 400;

/**
 * @param {string} tab
 * @param {Params} params
 */
export function linkTo(tab, params) {
  const pairs = Object.entries(params).flatMap(([key, value]) =>
    value ? [`${key}=${encodeURIComponent(value).replaceAll(/%2C(%20)?/g, ",")}`] : [],
  );
  return pairs.length > 0 ? `#${tab}?${pairs.join("&")}` : `#${tab}`;
}

/**
 * A tab's own description of itself, as if it had come from a link.
 *
 * @param {Params} [params]
 */
export const paramsOf = (params = {}) => readLink(linkTo("", params)).params;

/** @param {string} link */
export function readLink(link) {
  const [tab, ...query] = link.slice(1).split("?");
  return { tab, params: new URLSearchParams(query.join("?")) };
}

/**
 * A link's list as text for a field. In a link a comma always separates, and a space after it
 * tells the reader so.
 *
 * @param {string} list
 */
export const listFromLink = (list) => list.replaceAll(/, */g, ", ");

export class Address {
  /** @type {{ link: string, push: boolean } | undefined} */
  #pending;
  #timer = 0;
  /** When the writes so far would have ended, had each waited its interval. */
  #debt = 0;
  #typedAt = -Infinity;
  #onRefused;

  /**
   * @param {() => void} onNavigate Called when the user changes the address.
   * @param {() => void} onRefused Called when the browser will not take a link.
   */
  constructor(onNavigate, onRefused) {
    this.#onRefused = onRefused;
    addEventListener("hashchange", () => {
      this.#pending = undefined;
      this.#typedAt = -Infinity;
      onNavigate();
    });
  }

  /**
   * @param {string} link
   * @param {Change} change
   */
  write(link, change) {
    // A key that changes nothing, like a comma, must not use up the new entry that typing earns.
    if (link === (this.#pending?.link ?? location.hash)) return;
    const now = performance.now();
    const push = change === "push" || (change === "type" && now - this.#typedAt > TYPING_PAUSE);
    if (change !== "replace") this.#typedAt = change === "type" ? now : -Infinity;
    this.#pending = { link, push: push || Boolean(this.#pending?.push) };
    clearTimeout(this.#timer);
    const wait = this.#debt - BURST * INTERVAL - now;
    if (wait > 0) this.#timer = setTimeout(() => this.flush(), wait);
    else this.flush();
  }

  /** Writes what is waiting, now. */
  flush() {
    const pending = this.#pending;
    this.#pending = undefined;
    if (!pending || pending.link === location.hash) return;
    this.#debt = Math.max(this.#debt, performance.now()) + INTERVAL;
    try {
      history[pending.push ? "pushState" : "replaceState"](null, "", pending.link);
    } catch {
      this.#onRefused();
    }
  }
}
