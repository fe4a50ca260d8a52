// The Outcomes panel's pictures.

import { html, nothing } from "lit-html";
import { pictureExport } from "../drawing/export.js";
import { Surface } from "../drawing/surface.js";
import { compact, counted, percent, superscript } from "../shell/format.js";
import { groupsFigure, shareFigure, triangleFigure } from "./figures.js";
/** @import { Outcomes } from "../../pkg/piles_and_bowls.js" */
/** @import { Size } from "../drawing/shapes.js" */
/** @import { Figure, Subject } from "./figures.js" */

export class OutcomePictures {
  #subject;
  #place;

  /**
   * @param {() => Subject | undefined} subject
   * @param {(distribution: string) => void} place
   */
  constructor(subject, place) {
    this.#subject = subject;
    this.#place = place;
    this.triangle = this.#surface(triangleFigure);
    this.groups = this.#surface(groupsFigure);
    this.share = this.#surface(shareFigure);
  }

  /** @param {(subject: Subject, size: Size) => Figure} draw */
  #surface(draw) {
    const figure = (/** @type {Size} */ size) => {
      const subject = this.#subject();
      return subject && draw(subject, size);
    };
    const surface = new Surface((size) => figure(size)?.shapes ?? []);
    surface.element.addEventListener("click", (event) => {
      const distribution = figure(surface.size)?.distributionAt?.(surface.pointOf(event));
      if (distribution) this.#place(distribution);
    });
    return surface;
  }

  /** @param {string} puzzle The bowls and extras, in words. */
  exports(puzzle) {
    /** @type {[string, string, Surface][]} */
    const pictures = [
      ["The triangle", "triangle", this.triangle],
      ["The groups", "groups", this.groups],
      ["The winning share", "share", this.share],
    ];
    return pictures
      .filter(([, , surface]) => surface.element.isConnected)
      .map(([title, name, surface]) =>
        pictureExport(
          title,
          `candy-${name}`,
          `${puzzle} ${surface === this.share ? "The share that the first player wins." : "Solid blue wins for the first player."}`,
          () => surface.picture(),
        ),
      );
  }

  view() {
    const subject = this.#subject();
    if (!subject) return nothing;
    const { answer, outcomes } = subject;
    const bowls = answer.bowls.length;
    const [{ from, to, wins }] = outcomes.groups;
    const alternation = `Those with an ${answer.evenWins ? "even" : "odd"} number of extras in odd bowls win.`;
    const binning = (/** @type {string} */ piece) =>
      wins === undefined
        ? `Each ${piece} stands for ${compact(to - from + 1n, 7)} groups that win and lose in turn`
        : "";
    const key = html`<div class="row">
      <span class="mark win">wins</span><span class="mark lose">loses</span>
    </div>`;
    const triangle = html`<section class="panel figure choosable">
      <div class="heading">
        <h2>The triangle</h2>
        ${key}
      </div>
      ${this.triangle.view(`A triangle of all distributions, in rows that win and lose in turn. ${alternation}`)}
      <p class="note">
        Each row is a group.
        ${wins === undefined ? `${binning("pair of stripes")}.` : "Pick a dot to put it on the table."}
      </p>
    </section>`;
    return html`
      ${bowls === 3 ? triangle : nothing}
      <section class="panel figure choosable">
        <div class="heading">
          <h2>${bowls === 2 ? "The strip" : "In groups"}</h2>
          ${key}
        </div>
        ${this.groups.view(`Bars for ${counted(outcomes.groups.length, "group")} of distributions. ${alternation}`)}
        <p class="note">
          ${alternation}
          ${wins === undefined ? `${binning("bar")}; heights are estimated from samples.` : "Pick a bar to put one on the table."}
        </p>
      </section>
      <section class="panel figure ${bowls === 3 ? "wide" : ""}">
        <div class="heading"><h2>The winning share</h2></div>
        ${this.share.view(`The winning share for 0, 1, 2 and more extras: ${outcomes.shares.slice(0, 6).map(percent).join(", ")}, and so on.`)}
        <p class="note">
          With ${compact(answer.extra, 7)} ${answer.extra === 1n ? "extra" : "extras"},
          ${shareInWords(outcomes)}.
        </p>
      </section>
    `;
  }
}

/** @param {Outcomes} outcomes */
function shareInWords({ share, lean }) {
  if (!lean) return "exactly half win";
  const [above, log] = lean;
  if (log > -3) return `${percent(Number(share.toFixed(6)))} win`;
  const power = Math.floor(log);
  return `the share that wins is ${above ? "above" : "below"} one half by about ${(10 ** (log - power)).toFixed(1)}×10${superscript(power)}`;
}
