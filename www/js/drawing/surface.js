// A canvas that fills its place, stays sharp, and repaints at most once a frame.

import { paint } from "./paint.js";
import { onPaletteChange, palette } from "./palette.js";
/** @import { Point, Shape, Size } from "./shapes.js" */

export class Surface {
  element = document.createElement("canvas");
  /** @type {Size} In CSS pixels. */
  size = { width: 0, height: 0 };
  #frame = 0;
  #shapes;
  #underlay;

  /**
   * @param {(size: Size) => Shape[]} shapes
   * @param {(context: CanvasRenderingContext2D) => void} [underlay] Paints beneath the shapes.
   */
  constructor(shapes, underlay) {
    this.#shapes = shapes;
    this.#underlay = underlay;
    this.element.setAttribute("role", "img");
    new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      this.paint();
    }).observe(this.element);
    onPaletteChange(() => this.paint());
  }

  /**
   * The canvas, for a template. Asking for it schedules a repaint.
   *
   * @param {string} description
   */
  view(description) {
    this.element.setAttribute("aria-label", description);
    this.invalidate();
    return this.element;
  }

  invalidate() {
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { element, size } = this;
    const context = element.getContext("2d");
    if (!context || size.width === 0 || size.height === 0) return;
    const [width, height] = [size.width, size.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, size.width + 1, size.height + 1);
    this.#underlay?.(context);
    paint(context, this.#shapes(size), palette());
  }

  /** What is on the canvas now. */
  picture() {
    return { ...this.size, shapes: this.#shapes(this.size) };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
