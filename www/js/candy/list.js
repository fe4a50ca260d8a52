// The distributions, a page at a time.

import { html, nothing } from "lit-html";
import { svgOf } from "../drawing/svg.js";
import { fieldForm } from "../fields/view.js";
import { button, choice, once } from "../shell/controls.js";
import { compact } from "../shell/format.js";
import { FILTERS, extrasOf } from "./count.js";
import { rowPicture } from "./row.js";
/** @import { Distribution } from "../../pkg/piles_and_bowls.js" */
/** @import { Field } from "../fields/field.js" */
/** @import { Bookmark, Count, Page } from "./count.js" */

/**
 * @typedef {object} Props
 * @property {Count} count
 * @property {Page} page
 * @property {string} placed The distribution that is in the bowls, as a link writes it.
 * @property {"shown" | "withheld" | "hidden"} answers A withheld one still has its hook.
 * @property {Field<"bigNumber">} goTo
 * @property {() => unknown} onGoTo
 * @property {(bookmark: Bookmark) => unknown} onTurn
 * @property {(extras: bigint[]) => unknown} onPlace
 */

/** Longer rows of bowls, and more extras than the labels have room for, are written out. */
const MOST_DRAWN_BOWLS = 8;
const MOST_DRAWN_EXTRAS = 99n;

/** @param {Props} props */
export function listPanel(props) {
  const { page, answers, onTurn } = props;
  const filters = choice("Distributions to list", FILTERS, page.filter, (filter) =>
    onTurn({ filter, from: 1n }),
  );
  const marks = answers === "shown" ? "Its mark says how the first player does. " : "";
  return html`<section class="panel wide">
    <div class="heading">
      <h2>Ways to add the extras</h2>
      ${answers === "shown" ? filters : nothing}
    </div>
    <p class="note">Each way is called a distribution. ${marks}Pick one to put it in the bowls.</p>
    ${page.previous || page.next ? pager(props) : nothing}
    ${page.items.length === 0 ? html`<p>There are none.</p>` : nothing}
    <div class="distributions">${page.items.map((distribution) => item(props, distribution))}</div>
  </section>`;
}

/** @param {Props} props */
function pager({ page, answers, goTo, onGoTo, onTurn }) {
  const { filter, from, items, length, previous, next } = page;
  /** @type {(label: string, icon: "back" | "forward", number: string | undefined) => unknown} */
  const turn = (label, icon, number) =>
    button(label, () => number && onTurn({ filter, from: BigInt(number) }), {
      icon,
      look: "bare",
      off: !number,
      repeats: true,
    });
  const extent = answers === "shown" ? `${items.length} of ${compact(length, 12)}, from` : "From";
  return html`<div class="heading">
    <div class="row">
      ${turn("Previous page", "back", previous)}${turn("Next page", "forward", next)}
      <span class="note" aria-live="polite">${extent} number ${compact(from, 12)}</span>
    </div>
    ${answers === "shown" ? fieldForm(goTo, "Go", onGoTo) : nothing}
  </div>`;
}

/**
 * A distribution in its bowls, if they are few enough to draw.
 *
 * @param {Count} count
 * @param {Distribution} distribution
 */
function distributionPicture({ bowls, answer }, distribution) {
  if (answer.bowls > MOST_DRAWN_BOWLS || answer.extra > MOST_DRAWN_EXTRAS) return undefined;
  const extras = extrasOf(distribution);
  const candies = extras.map((some, bowl) => bowls[bowl] + some);
  const showsBowls = bowls.every((count) => count < 10n);
  const labels = extras.map(
    (some, bowl) => `${showsBowls ? bowls[bowl] : ""}${some > 0n ? `+${some}` : ""}`,
  );
  return rowPicture({ candies, extras, labels }, answer.bowls > 5 ? 38 : 50);
}

/** @param {boolean} wins */
export const mark = (wins) =>
  html`<span class="mark ${wins ? "win" : "lose"}">${wins ? "wins" : "loses"}</span>`;

/** @type {(props: Props, distribution: Distribution) => unknown} */
function item({ count, placed, answers, onPlace }, distribution) {
  const { number, written, brief, wins } = distribution;
  const picture = distributionPicture(count, distribution);
  const isPlaced = placed === written;
  const value = count.answer.bowls > MOST_DRAWN_BOWLS ? written : extrasOf(distribution).join(" ");
  return html`<button
    type="button"
    class="distribution ${picture ? "" : "written"}"
    data-testid="distribution"
    data-value=${value}
    data-winning=${answers === "hidden" ? nothing : wins}
    aria-pressed=${isPlaced}
    @click=${once(() => onPlace(isPlaced ? [] : extrasOf(distribution)))}
  >
    <span class="about">
      <span class="note">${number.length > 12 ? `…${number.slice(-9)}` : number}</span>
      ${answers === "shown" ? mark(wins) : nothing}
    </span>
    ${picture ? html`${svgOf(picture)}<span class="unseen">${brief}</span>` : html`<code>${brief}</code>`}
  </button>`;
}

/**
 * A page of the list, for paper.
 *
 * @type {(count: Count, page: Page, answer: (distribution: Distribution) => unknown) => unknown}
 */
export function printedList(count, { items, previous, next, filter }, answer) {
  const item = (/** @type {Distribution} */ distribution) => {
    const picture = distributionPicture(count, distribution);
    return html`<div class="distribution ${picture ? "" : "written"}">
      <span class="about"
        ><span>${compact(distribution.number, 12)}</span>${answer(distribution)}</span
      >
      ${picture ? svgOf(picture) : html`<code>${distribution.brief}</code>`}
    </div>`;
  };
  const kind = filter === "all" ? "" : `${filter} `;
  const isPart = previous || next;
  const extent = html`<p>
    These are ${isPart ? "some of " : ""}the ${kind}ways to add the extras.
  </p>`;
  return html`${isPart || kind ? extent : nothing}
    <div class="distributions">${items.map(item)}</div>`;
}
