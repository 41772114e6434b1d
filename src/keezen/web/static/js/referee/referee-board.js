// The referee's board. It can be turned, and each corner holds a button for its colour.

import { Board } from "../board/board.js";
import { SEATS } from "../board/geometry.js";
import { Spots } from "../board/spots.js";
import { SUITS, suitName, suitSign } from "../cards.js";
import { byId, el, fill, say } from "../dom.js";

export class RefereeBoard {
  #plates;

  /**
   * @param {number} bottom
   * @param {(seat: number) => void} pick
   */
  constructor(bottom, pick) {
    // Spots listens on the board's element for good, so each turn of the board needs a new one.
    const root = el("div", { class: "board" });
    fill(byId("board"), root);
    this.board = new Board(root, bottom);
    this.spots = new Spots(this.board);
    this.#plates = SEATS.map((seat) => {
      const caption = el("small");
      const node = el(
        "button",
        {
          type: "button",
          class: `plate at-${this.board.geometry.side(seat)} ${SUITS[seat]}`,
          click: (event) => {
            event.stopPropagation();
            pick(seat);
          },
        },
        el("span", {}, suitSign(SUITS[seat]), suitName(seat)),
        caption,
      );
      return { node, caption };
    });
    this.board.field.append(...this.#plates.map(({ node }) => node));
  }

  /**
   * @param {number} chosen
   * @param {string} text what being chosen means now
   */
  mark(chosen, text) {
    for (const [seat, { node, caption }] of this.#plates.entries()) {
      node.setAttribute("aria-pressed", String(seat === chosen));
      say(caption, seat === chosen ? text : "");
    }
  }
}
