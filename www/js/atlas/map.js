// The map on the page. It moves the worker's last image at once, and asks for a sharp one to
// follow.

import { onPaletteChange, palette } from "../drawing/palette.js";
import { rect, text, textWidth } from "../drawing/shapes.js";
import { clamp } from "../drawing/motion.js";
import { Surface } from "../drawing/surface.js";
import { shortened } from "../shell/format.js";
import { Lens, WHOLE, project, unproject } from "./camera.js";
import { figureShapes, trailShapes } from "./drawing.js";
import { watchGestures } from "./gestures.js";
/** @import { Place } from "../../pkg/piles_and_bowls.js" */
/** @import { Point, Shape } from "../drawing/shapes.js" */
/** @import { Line } from "../engine/engine.js" */
/** @import { Camera, Window } from "./camera.js" */

/** @typedef {{ size: Point, line: Line<"atlas"> }} Source A map’s size, and the core that holds it. */

/** Images reach this many pixels past the view, so that a drag does not uncover a blank. */
const OVERSCAN = 160;
/** How near a pointer must be to a position, in pixels. */
const REACH = 22;

export class MapView {
  camera = WHOLE;
  /** @type {Place | undefined} */
  selected;
  /** @type {Place | undefined} */
  #pointed;
  #isPointing = false;
  /** Whether a tap is being looked up, which pointing must not displace. */
  #isTapping = false;
  /** @type {Source | undefined} */
  #source;
  /** @type {{ bitmap: ImageBitmap, window: Window } | undefined} */
  #image;
  #asked = "";
  #onChange;
  surface = new Surface(
    () => this.#overlay(),
    (context) => this.#paintImage(context),
  );

  /** @param {() => void} onChange Called when the camera or the selection changes. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.surface.element.tabIndex = 0;
    watchGestures(this.surface, {
      move: (from, to, factor) => this.#move(from, to, factor),
      point: (at) => this.#point(at),
      tap: (at) => this.#tap(at),
    });
    onPaletteChange(() => {
      this.#asked = "";
      this.surface.invalidate();
    });
  }

  /**
   * @param {Source | undefined} source
   * @param {Camera} camera
   */
  open(source, camera) {
    this.#image?.bitmap.close();
    this.#image = this.selected = this.#pointed = undefined;
    [this.#source, this.#isTapping, this.#asked, this.camera] = [source, false, "", camera];
    delete this.surface.element.dataset.painted;
  }

  get #lens() {
    const { size } = this.surface;
    return this.#source && size.width > 0 ? new Lens(this.#source.size, size) : undefined;
  }

  get #window() {
    return this.#lens?.window(this.camera);
  }

  fit() {
    this.camera = WHOLE;
    this.#onChange();
  }

  /**
   * Pans by shares of the view's size, and zooms round the selection if there is one.
   *
   * @param {number} right
   * @param {number} down
   * @param {number} factor
   */
  nudge(right, down, factor) {
    const [window, { width, height }] = [this.#window, this.surface.size];
    /** @type {Point} */
    const to = [width * (0.5 - right), height * (0.5 - down)];
    const focus = window && this.selected && factor > 1 && project(window, this.selected.at);
    this.#move(focus || [width / 2, height / 2], to, factor);
  }

  /**
   * Selects a position, and brings it into view if it is not.
   *
   * @param {Place | undefined} place
   */
  select(place) {
    this.selected = place;
    const [window, { width, height }] = [this.#window, this.surface.size];
    const at = place && window && project(window, place.at);
    if (at && (at[0] < 0 || at[0] > width || at[1] < 0 || at[1] > height))
      this.#move(at, [width / 2, height / 2], 1);
    this.#onChange();
  }

  /** What is in view, as shapes. */
  async picture() {
    const window = this.#window;
    const shapes = (window && (await this.#source?.line.ask("shapes", window))) ?? [];
    return { ...this.surface.size, shapes: [...shapes, ...this.#overlay()] };
  }

  /** @type {(from: Point, to: Point, factor: number) => void} */
  #move(from, to, factor) {
    this.camera = this.#lens?.moved(this.camera, from, to, factor) ?? this.camera;
    this.#pointed = undefined;
    this.#onChange();
  }

  /** @param {Point} at */
  async #tap(at) {
    this.#isTapping = true;
    const place = await this.#placeAt(at);
    this.#isTapping = false;
    this.select(place);
  }

  /** @param {Point | undefined} at */
  async #point(at) {
    if (this.#isTapping && at) return;
    this.#isPointing = at !== undefined;
    const place = at && (await this.#placeAt(at));
    this.#pointed = this.#isPointing ? place : undefined;
    this.surface.invalidate();
  }

  /** @param {Point} at */
  async #placeAt(at) {
    const window = this.#window;
    if (!window) return undefined;
    return this.#source?.line.ask(
      "nearest",
      ...unproject(window, at),
      Math.max(0.6, REACH / window.scale),
    );
  }

  /** @param {CanvasRenderingContext2D} context */
  #paintImage(context) {
    const window = this.#window;
    if (!window) return;
    this.#fetchImage(window);
    if (!this.#image) return;
    const { bitmap, window: painted } = this.#image;
    const factor = window.scale / painted.scale;
    context.drawImage(
      bitmap,
      ...project(window, [painted.x, painted.y]),
      painted.width * factor,
      painted.height * factor,
    );
  }

  /** @param {Window} view */
  async #fetchImage({ x, y, scale, width, height }) {
    const margin = OVERSCAN / scale;
    const window = {
      x: x - margin,
      y: y - margin,
      scale,
      width: Math.round(width) + 2 * OVERSCAN,
      height: Math.round(height) + 2 * OVERSCAN,
    };
    const asked = JSON.stringify([window, devicePixelRatio]);
    if (asked === this.#asked || !this.#source) return;
    this.#asked = asked;
    const bitmap = await this.#source.line.ask("image", window, devicePixelRatio, palette());
    this.#image?.bitmap.close();
    this.#image = { bitmap, window };
    this.surface.paint();
    this.surface.element.dataset.painted = String(asked === this.#asked);
  }

  /** @returns {Shape[]} */
  #overlay() {
    const window = this.#window;
    if (!window) return [];
    const onScreen = (/** @type {Point} */ point) => project(window, point);
    /** @type {(place: Place | undefined, colour: string) => Shape[]} */
    const trail = (place, colour) =>
      place ? trailShapes(place, onScreen, window.scale, colour) : [];
    // On a phone the callout would hide the map, and close up the figure speaks for itself.
    const hasCallout = window.width > 600 && window.scale < 40;
    const shown = this.#pointed ?? (hasCallout ? this.selected : undefined);
    return [
      ...trail(this.selected, "ink"),
      ...trail(this.#pointed, "stray"),
      ...(shown ? callout(shown, window) : []),
    ];
  }
}

/**
 * A position enlarged, beside its place on the map.
 *
 * @param {Place} place
 * @param {Window} window
 */
function callout({ sizes, tail, at, predecessors }, window) {
  const [x, y] = project(window, at);
  if (x < 0 || y < 0 || x > window.width || y > window.height) return [];
  const lines = [
    shortened(sizes.join(" "), Math.floor((window.width - 110) / 9)),
    tail === 0 ? "on the loop" : `${tail} from the loop`,
  ];
  const [width, height] = [Math.max(...lines.map((words) => textWidth(words))) + 84, 72];
  const gap = Math.max(14, window.scale * 0.75);
  const left = clamp(x - width / 2, 2, window.width - width - 2);
  const top = y - gap - height > 0 ? y - gap - height : y + gap;
  return [
    rect(left, top, width, height, { fill: "panel", stroke: "edge" }, 10),
    ...figureShapes({
      at: [left + 37, top + height / 2],
      size: 60,
      sizes,
      onLoop: tail === 0,
      garden: tail > 0 && predecessors.length === 0,
    }),
    text(lines[0], left + 76, top + 26, { align: "start", fill: "ink", bold: true }),
    text(lines[1], left + 76, top + 47, { align: "start" }),
  ];
}
