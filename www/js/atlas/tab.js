// The Atlas tab's state: a number of cards in; a census and a map out.

import { pictureExport } from "../drawing/export.js";
import { Surface } from "../drawing/surface.js";
import { Engine, attempt } from "../engine/engine.js";
import { listFromLink } from "../shell/address.js";
import { Field } from "../shell/field.js";
import { WHOLE, readCamera, writeCamera } from "./camera.js";
import { censusExport, histogramShapes } from "./census.js";
import { MapView } from "./map.js";
import { atlasView } from "./view.js";
/** @import { Charted } from "../../pkg/piles_and_bowls.js" */
/** @import { Change } from "../shell/address.js" */
/** @import { Export } from "../shell/save.js" */
/** @import { Shell } from "../shell/shell.js" */

/** The smallest deck with two loops. */
const OPENING = "8";
/** The shapes of view that a map can be laid out for. A link with a camera names its own. */
const ASPECTS = { wide: 1.75, tall: 0.9 };
/** The most positions in one DOT file, which is already more than Graphviz can lay out. */
const MOST_IN_DOT = 100_000;

export class AtlasTab {
  name = "atlas";
  title = "Atlas";
  /** @type {Charted | undefined} The last deck charted, which may be out of date. */
  deck;
  cards = new Field("Cards", "", { onInput: () => this.solve("type") });
  search = new Field("Position", "");
  histogram = new Surface((size) => (this.deck ? histogramShapes(this.deck, size) : []));
  /** @type {keyof typeof ASPECTS} */
  #layout = "wide";
  #solving = false;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.engine = new Engine("atlas", shell.core, shell.redraw);
    this.map = new MapView(this.engine, () => shell.record(this, "replace"));
  }

  /** Whether the deck on show is not the one in the field. */
  get stale() {
    const { engine } = this;
    return Boolean(this.cards.problem || engine.halted || (this.#solving && engine.slow));
  }

  /** Whether the engine is only painting, which needs no notice: the last image is on show. */
  get isPainting() {
    return !this.#solving && !this.engine.halted;
  }

  /** @param {URLSearchParams} params */
  load(params) {
    this.cards.text = params.get("cards") ?? OPENING;
    const camera = readCamera(params.get("camera") ?? "");
    if (!camera) this.shell.notify("The link’s camera is damaged, so the whole map is shown.");
    const layout =
      camera && camera !== WHOLE ? this.shell.option(params, "layout", ASPECTS) : undefined;
    this.solve("replace", { camera, layout, at: listFromLink(params.get("at") ?? "") });
  }

  params() {
    const { deck, map } = this;
    const camera = writeCamera(map.camera);
    const layout = camera && this.#layout === "tall" ? "tall" : "";
    return deck && { cards: String(deck.cards), at: map.selected?.sizes.join(","), camera, layout };
  }

  /** @param {string} text */
  openText(text) {
    this.cards.text = text.trim().replaceAll("\n", " ");
    this.solve("push");
  }

  /**
   * Charts the deck that is in the field.
   *
   * @param {Change} change
   * @param {{ camera?: typeof WHOLE, layout?: keyof typeof ASPECTS, at?: string }} [options]
   */
  async solve(change, { camera = WHOLE, layout = innerWidth < 600 ? "tall" : "wide", at } = {}) {
    const { engine, shell, map } = this;
    map.close();
    engine.reset();
    this.#solving = true;
    shell.redraw();
    const { value: deck, problem } = await attempt(
      engine.ask("open", this.cards.text, ASPECTS[layout]),
    );
    const found = deck?.size && at ? await attempt(engine.ask("find", at)) : undefined;
    this.#solving = false;
    this.cards.problem = problem;
    if (!deck) return shell.redraw();

    [this.deck, this.#layout, this.search.problem] = [deck, layout, undefined];
    map.open(deck.size, camera);
    map.selected = found?.value;
    shell.record(this, change);
    if (found?.problem) shell.notify(`The link’s position is damaged. ${found.problem.message}`);
  }

  /** @param {string} text A position to select. */
  async find(text) {
    if (this.#solving) return;
    const { value, problem } = await attempt(this.engine.ask("find", text));
    this.search.problem = problem;
    if (value) this.map.select(value);
    this.shell.redraw();
  }

  keys() {
    const { map } = this;
    if (!this.deck?.size || this.stale) return [];
    const walk = (/** @type {number[] | undefined} */ sizes) =>
      sizes && this.find(sizes.join(" ") || "0");
    // Elsewhere, the up and down keys must go on scrolling the page.
    const within = ".map";
    return [
      {
        key: "ArrowLeft",
        does: "Pan left, with the map in focus",
        within,
        action: () => map.nudge(-0.2, 0, 1),
      },
      { key: "ArrowRight", does: "Pan right", within, action: () => map.nudge(0.2, 0, 1) },
      { key: "ArrowUp", does: "Pan up", within, action: () => map.nudge(0, -0.2, 1) },
      { key: "ArrowDown", does: "Pan down", within, action: () => map.nudge(0, 0.2, 1) },
      { key: "+", does: "Zoom in", action: () => map.nudge(0, 0, 2) },
      { key: "-", does: "Zoom out", action: () => map.nudge(0, 0, 0.5) },
      { key: "0", does: "Fit to view", action: () => map.fit() },
      {
        key: "n",
        does: "Select the next position",
        action: () => walk(map.selected?.successor ?? this.deck?.farthest),
      },
      {
        key: "b",
        does: "Select the first predecessor",
        action: () => walk(map.selected?.predecessors[0]),
      },
    ];
  }

  /** @returns {Export[]} */
  exports() {
    const { deck, engine } = this;
    if (!deck || this.stale || this.#solving) return [];
    const name = `atlas-${deck.cards}`;
    const always = [
      pictureExport("The histogram", `${name}-distances`, () => this.histogram.picture()),
      censusExport(deck),
    ];
    if (!deck.size) return always;
    /** @type {Export["formats"][number]["make"]} */
    const make = async (from, to) => {
      const [first, last] = [
        await engine.ask("readPlace", from),
        await engine.ask("readPlace", to),
      ];
      if (last < first) throw new Error("The last position comes before the first.");
      if (last - first >= MOST_IN_DOT)
        return { fits: [String(first), String(first + MOST_IN_DOT - 1)] };
      return { content: await engine.ask("dot", first, last) };
    };
    const range = { noun: "position", from: "1", to: String(deck.census.positions) };
    const graph = {
      title: "The graph, for Graphviz",
      range,
      formats: [{ label: "DOT", file: `${name}.dot`, copies: true, make }],
    };
    return [pictureExport("The map", name, () => this.map.picture()), graph, ...always];
  }

  view() {
    return atlasView(this);
  }
}
