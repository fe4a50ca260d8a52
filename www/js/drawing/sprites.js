// Keeps the parts of a picture as images, so that an animation copies pixels and traces no paths.

import { paint } from "./paint.js";
import { palette } from "./palette.js";
/** @import { Palette } from "./paint.js" */
/** @import { Box, Shape } from "./shapes.js" */

/** @typedef {{ x: number, y: number, scale: number, angle: number }} Pose */
/**
 * @typedef {object} Part
 * @property {string} key Two parts with the same key must have the same box and shapes.
 * @property {Box} box Nothing is drawn outside it.
 * @property {() => Shape[]} shapes
 * @property {Pose} [pose] Scales and turns the part about the origin, and then moves it. Parts
 *   that differ only in this share one image.
 */
/** @typedef {{ image: OffscreenCanvas, left: number, top: number }} Sprite */

/** An image that is posed falls between the screen's pixels, so it needs finer ones to stay sharp. */
const POSED_DETAIL = 2;

export class Sprites {
  /** @type {Map<string, Sprite>} Those of the last frame. */
  #sprites = new Map();
  /** @type {Palette | undefined} */
  #palette;

  /** @type {(context: CanvasRenderingContext2D, parts: Part[]) => void} */
  paint(context, parts) {
    const known = this.#palette === palette() ? this.#sprites : undefined;
    this.#palette = palette();
    this.#sprites = new Map();
    const ratio = devicePixelRatio;
    context.save();
    for (const part of parts) {
      const { key, pose } = part;
      const density = pose ? ratio * POSED_DETAIL : ratio;
      const name = `${density} ${key}`;
      const sprite = this.#sprites.get(name) ?? known?.get(name) ?? spriteOf(part, density);
      this.#sprites.set(name, sprite);
      if (pose) {
        const cos = (pose.scale / POSED_DETAIL) * Math.cos(pose.angle);
        const sin = (pose.scale / POSED_DETAIL) * Math.sin(pose.angle);
        context.setTransform(cos, sin, -sin, cos, pose.x * ratio, pose.y * ratio);
      } else {
        context.resetTransform();
      }
      context.drawImage(sprite.image, sprite.left, sprite.top);
    }
    context.restore();
  }
}

/**
 * @param {Part} part
 * @param {number} density The image's pixels to each of the picture's.
 * @returns {Sprite}
 */
function spriteOf({ box, shapes }, density) {
  // An image stays sharp only if it lies on whole pixels of the screen.
  const left = Math.floor(box.x * density);
  const top = Math.floor(box.y * density);
  const image = new OffscreenCanvas(box.width * density + 2, box.height * density + 2);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (image.getContext("2d"));
  context.setTransform(density, 0, 0, density, -left, -top);
  paint(context, shapes(), palette());
  return { image, left, top };
}
