// What stands under a solution: the best move beside the solver's own, and the line to share.

import { byId, el, fill, say } from "../dom.js";
import { bringIntoView } from "../table/prompt.js";
import { advice } from "../table/words.js";
import { t } from "../texts.js";
import { PuzzleBoard } from "./puzzle-board.js";

/** @import { Judged, Puzzle, Solution } from "./types.js" */

/**
 * @param {Judged} move
 * @param {Judged} [insteadOf]
 */
export function inWords({ whose, deed }, insteadOf) {
  return t(`puzzle.${whose}`, { move: advice(deed, insteadOf?.deed) });
}

/**
 * @param {Puzzle} puzzle
 * @param {Solution} solution
 */
export function showExplanation(puzzle, { best, about, worse, streak, share, link }) {
  const playBest = async () => {
    const board = new PuzzleBoard(puzzle);
    await board.play(best);
    board.showAfter(best, about);
  };
  fill(
    byId("moves"),
    entry("better", inWords(best), "", playBest),
    ...worse.map((move) =>
      entry("played", inWords(move, best), move.comment, () =>
        new PuzzleBoard(puzzle).compare(move, best),
      ),
    ),
  );
  byId("cost-means").hidden = worse.length === 0;
  say(byId("streak"), streak);
  byId("sharing").hidden = share === "";
  byId("share", HTMLTextAreaElement).value = share;
  fill(byId("onward"), link && el("a", { href: link.href }, link.label));
  byId("explanation").hidden = false;
}

/**
 * @param {"better" | "played"} verdict
 * @param {string} move
 * @param {string} comment
 * @param {() => unknown} show
 */
function entry(verdict, move, comment, show) {
  const click = () => {
    for (const other of byId("moves").children) {
      other.setAttribute("aria-current", String(other === control));
    }
    show();
    bringIntoView("board");
  };
  const control = el(
    "button",
    { type: "button", class: `option-button verdict ${verdict}`, click },
    el("span", {}, el("b", {}, move), " ", comment),
  );
  return control;
}
