// Holds one tab's object from the core and answers calls to its methods, in order.

import init, { InternalCandy, InternalSolitaire } from "../../pkg/piles_and_bowls.js";
import { AtlasPainter } from "../atlas/painter.js";
/** @import { Report } from "./engine.js" */

const CLASSES = { solitaire: InternalSolitaire, candy: InternalCandy, atlas: AtlasPainter };
/** @typedef {typeof CLASSES} Classes */

/**
 * @param {Report} report
 * @param {Transferable[]} [transfer]
 */
const send = (report, transfer) => self.postMessage(report, { transfer });

/** @param {{ core: WebAssembly.Module, name: keyof Classes }} setup */
async function create({ core, name }) {
  await init({ module_or_path: core });
  return new CLASSES[name]((/** @type {number} */ progress) => send({ progress }));
}

/** @type {Promise<any> | undefined} */
let object;

self.onmessage = async ({ data }) => {
  if (!object) {
    object = create(data);
    return;
  }
  try {
    const value = (await object)[data.method](...data.args);
    send({ value }, value instanceof ImageBitmap ? [value] : []);
  } catch (/** @type {any} */ error) {
    // Only the core's refusals have readings. After anything else its memory cannot be trusted.
    const { message, span, readings } = error;
    send(readings ? { problem: { message, span, readings } } : { crash: String(message) });
  }
};
