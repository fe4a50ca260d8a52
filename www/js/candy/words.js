// What the Candy bowls tab says about a puzzle and a game, on screen and on paper.

import { html, nothing } from "lit-html";
import { hook } from "../shell/controls.js";
import { compact, counted, rounded } from "../shell/format.js";
/** @import { Answer, Position, Step } from "../../pkg/piles_and_bowls.js" */
/** @import { Game, Result } from "./game.js" */

export const NAME = "The candy-bowl game";
export const RULE =
  "Take turns: eat 2 candies from a bowl, or carry 1, 3, 5… of them as many bowls to the left. If you cannot, you lose.";

/** @param {Answer} answer */
export const question = ({ extra }) =>
  extra === 0n
    ? "Does the first player win from these bowls?"
    : `How many ways to add ${extra === 1n ? "the extra" : `${compact(extra, 7)} extras`} let the first player win?`;

/** @param {Answer} answer */
export function countSentence({ extra, winning, total, modulo }) {
  const isReduced = winning !== String(modulo);
  const some = rounded(winning, 12, 3);
  if (extra === 0n) {
    const verb = hook("winning-count", modulo, modulo > 0 ? "wins" : "loses");
    return html`With no extras to add, the first player ${verb}.`;
  }
  return html`<span class=${total.length > 6 ? "long" : ""}>
      The first player wins ${total.length > 12 ? "about " : ""}
      ${isReduced ? html`<strong>${some}</strong>` : hook("winning-count", modulo, some)} of
      ${rounded(total, 12, 3)} ${total === "1" ? "way" : "ways"} to add the
      ${extra === 1n ? "extra" : "extras"}.
    </span>
    ${isReduced ? html`<small>Puzzle’s answer: ${hook("winning-count", modulo, modulo)}</small>` : nothing}`;
}

/** @param {Position} position */
export const winnerOf = ({ moverWins }) => (moverWins ? "first" : "second");

/** @param {Answer} answer */
export const understood = ({ bowls, candies }) =>
  `${counted(bowls, "bowl")}, ${counted(candies, "candy")}`;

/**
 * Whose turn a move is.
 *
 * @param {Game} game
 * @param {number} index
 */
function side(game, index) {
  if (game.mode === "two") return index % 2 ? "The second player" : "The first player";
  return game.isComputers(index) ? "The computer" : "You";
}

/** @param {Step} step */
const deed = ({ from, to, candies }) =>
  to === undefined
    ? `ate ${candies} from bowl ${from}`
    : `carried ${candies} from bowl ${from} to bowl ${to}`;

/**
 * @param {Game} game
 * @param {number} index
 */
export function moveSentence(game, index) {
  const move = game.played[index];
  const mover = side(game, index);
  return `${move.isHelped ? `The computer, for ${mover.toLowerCase()},` : mover} ${deed(move)}.`;
}

/**
 * @param {Game} game One that is over.
 * @param {boolean} hidden
 */
export function ending(game, hidden) {
  const { played, start, mode } = game;
  if (played.length === 0) return "There is no move to make, so the first player has lost.";
  const moves = counted(played.length, "move");
  const help = played.some(({ isHelped }) => isHelped) ? ", with the computer’s help" : "";
  if (mode === "fewest") {
    const fewest = hidden ? undefined : start.quickest?.shortest;
    const remark =
      fewest === played.length ? "That is the fewest possible!" : `It can be done in ${fewest}.`;
    return `Finished in ${moves}${help}. ${fewest ? remark : ""}`;
  }
  const winner = side(game, played.length - 1);
  if (winner === "The computer") return `The computer wins after ${moves}.`;
  return `${winner} ${winner === "You" ? "win" : "wins"} after ${moves}${help}.`;
}

/** @param {Result[]} results */
export function tallySentence(results) {
  const firsts = results.filter(({ winner }) => winner === "first").length;
  const games = counted(results.length, "game");
  return `In ${games} from this start, the first player won ${firsts} and the second ${results.length - firsts}.`;
}
