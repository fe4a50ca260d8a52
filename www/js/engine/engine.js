// Calls the core in a worker, so that no calculation can freeze the page.

import { newWorker } from "./files.js";
/** @import { Reading } from "../../pkg/piles_and_bowls.js" */
/** @import { Classes } from "./worker.js" */

/** @typedef {{ message: string, span?: [number, number], readings?: Reading[] }} Problem */
/** @typedef {{ value: unknown } | { problem: Problem } | { progress: number } | { crash: string }} Report */
/**
 * @typedef {object} Call
 * @property {string} method
 * @property {unknown[]} args
 * @property {(value: any) => void} resolve
 * @property {(problem: Problem) => void} reject
 */

/**
 * `ask` calls one of the core's methods, dropping any call to the same method that has not started.
 * It rejects with a Problem if the input is refused.
 *
 * @template {keyof Classes} Name
 * @template {Record<string, any>} [Core=InstanceType<Classes[Name]>]
 * @typedef {{
 *   ask: <Method extends keyof Core & string>(method: Method, ...args: Parameters<Core[Method]>)
 *     => Promise<ReturnType<Core[Method]>>
 * }} Line
 */

/** How long unwanted work may finish in peace before its worker is ended, in milliseconds. */
const GRACE = 120;
/** How long a call may run before the page shows that it is waiting, in milliseconds. */
const PATIENCE = 250;

/**
 * A call that is dropped, or made on a shut line, never settles. So code after an `await` runs only
 * while its answer is still wanted, and a late answer cannot overwrite a newer one.
 *
 * @template {keyof Classes} Name
 */
export class Engine {
  /** Whether the running call has taken long enough to notice. */
  slow = false;
  /** @type {number | undefined} How much of it is done, from 0 to 1, if it says. */
  progress;
  /** @type {"cancelled" | "crashed" | undefined} Why the worker and what it held are gone. */
  halted;

  #setup;
  /** @type {unknown} */
  #line;
  #onChange;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call | "unwanted" | undefined} */
  #running;
  /** @type {Call[]} */
  #queue = [];
  #timer = 0;

  /**
   * @param {Name} name
   * @param {WebAssembly.Module} core
   * @param {() => void} onChange Called when `slow`, `progress` or `halted` changes.
   */
  constructor(name, core, onChange) {
    this.#setup = { name, core };
    this.#onChange = onChange;
  }

  /**
   * Drops every call, to make way for new input, and shuts the line that they were made on.
   *
   * @returns {Line<Name>} The way to make calls from now on.
   */
  open() {
    /** @type {Line<any>} */
    const line = {
      ask: (method, ...args) =>
        new Promise((resolve, reject) => {
          if (line !== this.#line) return;
          this.#queue = this.#queue.filter((call) => call.method !== method);
          this.#queue.push({ method, args, resolve, reject });
          this.#next();
        }),
    };
    [this.#line, this.halted, this.#queue] = [line, undefined, []];
    this.#abandonCall();
    return line;
  }

  #abandonCall() {
    if (!this.#running || this.#running === "unwanted") return;
    this.#running = "unwanted";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#endWorker();
      this.#next();
    }, GRACE);
  }

  /** @param {"cancelled" | "crashed"} reason */
  halt(reason) {
    [this.#line, this.halted, this.#queue] = [undefined, reason, []];
    this.#endWorker();
    this.#onChange();
  }

  #next() {
    const call = this.#running ? undefined : this.#queue.shift();
    if (!call) return;
    this.#running = call;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ method: call.method, args: call.args });
    this.#timer = setTimeout(() => {
      this.slow = true;
      this.#onChange();
    }, PATIENCE);
  }

  #startWorker() {
    const worker = newWorker();
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ crash: event.message });
    };
    worker.postMessage(this.#setup);
    return worker;
  }

  /** @param {Report} report */
  #hear(report) {
    const call = this.#running;
    if ("progress" in report) {
      this.progress = report.progress;
      return this.#onChange();
    }
    if ("crash" in report && call !== "unwanted") return this.halt("crashed");
    if ("crash" in report) this.#endWorker();
    else this.#finishCall();
    if (typeof call === "object") {
      if ("value" in report) call.resolve(report.value);
      if ("problem" in report) call.reject(report.problem);
    }
    this.#next();
  }

  #finishCall() {
    clearTimeout(this.#timer);
    this.#running = this.progress = undefined;
    if (!this.slow) return;
    this.slow = false;
    this.#onChange();
  }

  #endWorker() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finishCall();
  }
}

/**
 * Turns a refusal into a value, for calls that read what the user typed.
 *
 * @template T
 * @param {Promise<T>} call
 * @returns {Promise<{ value: T, problem?: undefined } | { value?: undefined, problem: Problem }>}
 */
export function attempt(call) {
  return call.then(
    (value) => ({ value }),
    (problem) => ({ problem }),
  );
}
