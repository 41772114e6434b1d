// The cards that have been played since the shuffle. Each lies a little towards who threw it.

import { placed } from "../board/drawing.js";
import { MIDDLE, turned } from "../board/geometry.js";
import { cardFace } from "../cards.js";
import { el, fill } from "../dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Action } from "./types.js" */

const IN_SIGHT = 6;

export class Pile {
  #cards = el("div", { class: "discards", "aria-hidden": "true" });
  #geometry;

  /** @param {Board} board */
  constructor(board) {
    this.#geometry = board.geometry;
    board.field.append(this.#cards);
  }

  /**
   * @param {Action[]} recent
   * @param {Action} [happening] is the last one shown
   */
  show(recent, happening) {
    const actions = recent.filter(({ number }) => !happening || number <= happening.number);
    const shuffle = actions.filter((action) => action.shuffled).at(-1)?.number ?? 0;
    /** @type {Map<string, HTMLElement>} A card that is thrown and then walked falls once. */
    const fallen = new Map();
    for (const action of actions.filter(({ number }) => number > shuffle)) {
      for (const [at, card] of action.cards.entries()) {
        if (fallen.has(card.id)) continue;
        const point = turned(
          [MIDDLE[0] - 0.55, MIDDLE[1] + 0.55],
          this.#geometry.side(action.seat),
        );
        const kind = `discard ${action.kind} ${action === happening ? "falling" : ""}`;
        const discard = placed(point, kind, cardFace(card, "plain"));
        discard.style.setProperty("--tilt", String(((action.number * 7 + at * 11) % 25) - 12));
        fallen.set(card.id, discard);
      }
    }
    fill(this.#cards, ...[...fallen.values()].slice(-IN_SIGHT));
  }
}
