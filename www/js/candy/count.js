// A counted puzzle: its answer, the numbers for its pictures, and a page of its distributions.

import { attempt } from "../engine/engine.js";
/** @import { Answer, Distribution, Listing, Outcomes } from "../../pkg/piles_and_bowls.js" */
/** @import { Line } from "../engine/engine.js" */
/** @import { Setup } from "./setup.js" */

export const FILTERS = { all: "All", winning: "Winning", losing: "Losing" };
/** @typedef {keyof typeof FILTERS} Filter */
/** @typedef {{ filter: Filter, from: bigint }} Bookmark */
/** @typedef {Bookmark & Listing} Page */

/** @type {Bookmark} */
export const FIRST_PAGE = { filter: "all", from: 1n };

export class Count {
  /**
   * @param {Line<"candy">} line
   * @param {Setup} setup
   */
  static async open(line, { bowls: { numbers }, extra }) {
    const { answer, outcomes, listing } = await line.ask("overview", numbers, extra);
    return new Count(numbers, answer, outcomes, { ...FIRST_PAGE, ...listing });
  }

  /**
   * @param {BigUint64Array} bowls
   * @param {Answer} answer
   * @param {Outcomes} outcomes
   * @param {Page} firstPage It is kept for worksheets, and for while answers are held back.
   */
  constructor(bowls, answer, outcomes, firstPage) {
    this.bowls = bowls;
    this.answer = answer;
    this.outcomes = outcomes;
    this.firstPage = firstPage;
    this.page = firstPage;
  }

  /**
   * @param {Line<"candy">} line
   * @param {Bookmark} bookmark
   * @returns Why that page cannot be shown, if it cannot.
   */
  async turnTo(line, { filter, from }) {
    if (filter === this.page.filter && from === this.page.from) return undefined;
    const listing = line.ask("list", this.bowls, this.answer.extra, filter, from);
    const { value, problem } = await attempt(listing);
    if (value) this.page = { filter, from, ...value };
    return problem;
  }
}

/**
 * The extras in each bowl. A hundred bowls are written as `4x100`, or `0×100` if they are empty.
 *
 * @param {Distribution} distribution
 * @returns {bigint[]}
 */
export const extrasOf = ({ written }) =>
  written.split(",").flatMap((entry) => {
    const [extras, bowls = 1] = entry.split(/[x×]/);
    return Array(Number(bowls)).fill(BigInt(extras));
  });
