// A picture as a PNG or SVG file.

import { render } from "lit-html";
import { counted } from "../shell/format.js";
import { paint } from "./paint.js";
import { palette } from "./palette.js";
import { rect } from "./shapes.js";
import { svgOf } from "./svg.js";
/** @import { Export } from "../shell/save.js" */
/** @import { Picture } from "./shapes.js" */

/** PNG pixels to a CSS pixel, for printing. */
const SHARPNESS = 3;
/** An SVG of more shapes than this is slow to open and no use to edit. */
const MOST_SHAPES = 30_000;

/**
 * @param {string} title
 * @param {string} name The file's name, without an ending.
 * @param {() => Picture | Promise<Picture>} draw
 * @returns {Export}
 */
export function pictureExport(title, name, draw) {
  const formats = Object.entries({ png, svg }).map(([ending, convert]) => ({
    label: ending.toUpperCase(),
    file: `${name}.${ending}`,
    make: async () => {
      const { width, height, shapes } = await draw();
      const ground = rect(0, 0, width, height, { fill: "panel" });
      return { content: await convert({ width, height, shapes: [ground, ...shapes] }) };
    },
  }));
  return { title, formats };
}

/** @param {Picture} picture */
function png({ width, height, shapes }) {
  const canvas = new OffscreenCanvas(Math.round(width * SHARPNESS), Math.round(height * SHARPNESS));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(SHARPNESS, SHARPNESS);
  paint(context, shapes, palette());
  return canvas.convertToBlob();
}

/** @param {Picture} picture */
function svg(picture) {
  const count = picture.shapes.reduce(
    (sum, shape) => sum + (shape.kind === "segments" ? shape.ends.length / 4 : 1),
    0,
  );
  if (count > MOST_SHAPES) {
    throw new Error(
      `With ${counted(count, "shape")}, this picture is too large for SVG. Save it as PNG, or zoom in to a part.`,
    );
  }
  const holder = document.createElement("div");
  render(
    svgOf(picture, (token) => palette()[token]),
    holder,
  );
  const root = /** @type {Element} */ (holder.firstElementChild);
  root.removeAttribute("aria-hidden");
  const markup = new XMLSerializer().serializeToString(root).replaceAll(/<!--.*?-->/g, "");
  return new Blob([markup], { type: "image/svg+xml" });
}
