// Shapes as SVG, in the page or for a file.

import { html, nothing, svg } from "lit-html";
import { FONT, TEXT_SIZE } from "./shapes.js";
/** @import { Picture, Shape } from "./shapes.js" */

/**
 * @param {Picture} picture
 * @param {(token: string) => string} [colour] By default, colours follow the page's theme.
 */
export function svgOf({ width, height, shapes }, colour = (token) => `var(--${token})`) {
  return html`<svg
    viewBox="0 0 ${width} ${height}"
    width=${width}
    height=${height}
    font-family=${FONT}
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${shapes.map((shape) => element(shape, colour))}
  </svg>`;
}

/**
 * @param {Shape} shape
 * @param {(token: string) => string} colour
 */
function element(shape, colour) {
  const { fill, stroke, width, alpha, dash } = shape;
  const style = [
    `fill:${fill ? colour(fill) : "none"}`,
    stroke && `stroke:${colour(stroke)};stroke-width:${width ?? 1}`,
    dash && `stroke-dasharray:${dash}`,
    alpha !== undefined && `opacity:${alpha}`,
  ]
    .filter(Boolean)
    .join(";");
  switch (shape.kind) {
    case "rect":
      return svg`<rect x=${shape.x} y=${shape.y}
        width=${Math.max(0, shape.w)} height=${Math.max(0, shape.h)}
        rx=${shape.radius || nothing} style=${style} />`;
    case "circle":
      return svg`<circle cx=${shape.x} cy=${shape.y} r=${shape.radius} style=${style} />`;
    case "path":
      return svg`<path d=${shape.d} style=${style} />`;
    case "segments": {
      const numbers = Array.from(shape.ends, (end, at) => (at % 4 ? " " : "M") + end.toFixed(2));
      return svg`<path d=${numbers.join("")} style=${style} />`;
    }
    case "text":
      return svg`<text x=${shape.x} y=${shape.y} dy="0.35em" text-anchor=${shape.align ?? "middle"}
        font-size=${shape.size ?? TEXT_SIZE} font-weight=${shape.bold ? 600 : nothing}
        style=${style}>${shape.text}</text>`;
  }
}
