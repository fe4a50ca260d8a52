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

/** How long unwanted work may finish in peace before its worker is ended, in milliseconds. */
const GRACE = 120;
/** How long a call may run before the page shows that it is waiting, in milliseconds. */
const PATIENCE = 250;

/**
 * A call that is dropped never settles. So code after an `await` runs only while its answer is
 * still wanted, and a late answer cannot overwrite a newer one.
 *
 * @template {keyof Classes} Name
 * @template {Record<string, any>} [Core=InstanceType<Classes[Name]>]
 */
export class Engine {
  /** Whether the running call has taken long enough to notice. */
  slow = false;
  /** @type {number | undefined} How much of it is done, from 0 to 1, if it says. */
  progress;
  /** @type {"cancelled" | "crashed" | undefined} Why the worker and what it held are gone. */
  halted;

  #setup;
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
   * Calls a method, dropping any call to the same method that has not started.
   *
   * @template {keyof Core & string} Method
   * @param {Method} method
   * @param {Parameters<Core[Method]>} args
   * @returns {Promise<ReturnType<Core[Method]>>} Rejects with a Problem if the input is refused.
   */
  ask(method, ...args) {
    return new Promise((resolve, reject) => {
      if (this.halted) return;
      this.#queue = this.#queue.filter((call) => call.method !== method);
      this.#queue.push({ method, args, resolve, reject });
      this.#next();
    });
  }

  /** Drops every call, to make way for new input. The worker may forget what it held. */
  reset() {
    this.halted = undefined;
    this.#queue = [];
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
    this.halted = reason;
    this.#queue = [];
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
    if (this.slow) this.#onChange();
    this.#running = this.progress = undefined;
    this.slow = false;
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
