// The small boards of the online tables. The server sends every position whole.

import { Board } from "../board/board.js";

/** @import { Live } from "./live.js" */

/** @param {Live} live */
export function showBoards(live) {
  /** @type {WeakMap<Element, Board>} */
  const drawn = new WeakMap();
  live.addEventListener("frame", (event) => {
    /** @type {Record<string, [pawns: number[][], turn: number | null]>} */
    const boards = /** @type {CustomEvent} */ (event).detail.boards;
    for (const place of live.root.querySelectorAll("[data-board]")) {
      if (!(place instanceof HTMLElement)) continue;
      const board = drawn.get(place) ?? new Board(place, 0);
      const [pawns, turn] = boards[place.dataset.board ?? ""];
      drawn.set(place, board);
      board.show(pawns);
      place.dataset.turn = String(turn);
      // A secret game comes without its position, like one that has not begun.
      place.toggleAttribute(
        "data-blank",
        pawns.flat().every((square) => square < 0),
      );
    }
  });
}
