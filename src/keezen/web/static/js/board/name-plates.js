// The players at the edge of a board: a face, a name, and whatever they hold.

import { face, SUITS, suitName } from "../cards.js";
import { el, fill } from "../dom.js";
import { SEATS } from "./geometry.js";

/** @import { Child } from "../dom.js" */
/** @import { Board } from "./board.js" */

const LONG_NAME = 11;

export class NamePlates {
  #plates;

  /** @param {Board} board */
  constructor(board) {
    this.#plates = SEATS.map((seat) =>
      el("div", {
        class: `corner side-${board.geometry.side(seat)} ${SUITS[seat]}`,
        role: "group",
        "aria-label": suitName(seat),
      }),
    );
    board.field.append(...this.#plates);
  }

  /**
   * @param {number} seat
   * @param {{name: string, isBot: boolean, onTurn: boolean, beside?: Child, below?: Child}} player
   */
  show(seat, { name, isBot, onTurn, beside, below }) {
    const plate = this.#plates[seat];
    plate.classList.toggle("on-turn", onTurn);
    fill(
      plate,
      el("div", { class: "portrait" }, face(seat, isBot), beside),
      el("p", { class: name.length > LONG_NAME ? "name long" : "name" }, name),
      below,
    );
  }
}
