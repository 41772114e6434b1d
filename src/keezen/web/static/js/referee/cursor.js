// One tab stop for all eighty squares: the arrows move it, and Enter taps where it is.

import { SEATS, TRACK } from "../board/geometry.js";
import { el } from "../dom.js";
import { suitOf } from "../table/words.js";
import { t } from "../texts.js";
import { PLACES, pawnFor, standing, whereabouts } from "./places.js";

/** @import { Board } from "../board/board.js" */
/** @import { Place } from "./types.js" */

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

export class Cursor {
  #board;
  #place;
  #button;
  /** @type {number[][]} */
  #pawns = [];

  /**
   * @param {Board} board
   * @param {(place: Place) => void} tap
   * @param {(text: string) => void} tell
   */
  constructor(board, tap, tell) {
    this.#board = board;
    this.#place = PLACES[board.geometry.start(board.geometry.bottom)];
    this.#button = el("button", { type: "button", class: "spot cursor" });
    this.#button.addEventListener("click", (event) => {
      event.stopPropagation();
      tap(this.#place);
    });
    this.#button.addEventListener("keydown", (event) => {
      const direction = ARROWS.get(event.key);
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#move(direction);
      tell(this.#words());
    });
    board.field.append(this.#button);
  }

  /** @param {number[][] | null} pawns null puts it away */
  show(pawns) {
    this.#button.hidden = !pawns;
    if (!pawns) return;
    this.#pawns = pawns;
    const [x, y] = this.#point(this.#place);
    this.#button.style.setProperty("--x", String(x));
    this.#button.style.setProperty("--y", String(y));
    this.#button.setAttribute("aria-label", this.#words());
  }

  #words() {
    const pawn = SEATS.map((colour) => pawnFor(this.#place, colour)).find(({ colour, square }) =>
      this.#pawns[colour].includes(square),
    );
    if (pawn) return standing(pawn);
    const key = this.#place.square < TRACK ? "referee.place.free" : "referee.place.free-home";
    return t(key, { suit: suitOf(this.#place.colour), where: whereabouts(this.#place) });
  }

  /** @param {Place} place */
  #point({ colour, square }) {
    return this.#board.geometry.point(colour, square);
  }

  /** @param {number[]} direction */
  #move([right, down]) {
    const [x, y] = this.#point(this.#place);
    const [nearest] = PLACES.map((place) => {
      const [toX, toY] = this.#point(place);
      const ahead = (toX - x) * right + (toY - y) * down;
      const aside = Math.abs((toX - x) * down + (toY - y) * right);
      return { place, ahead, distance: ahead + 2 * aside };
    })
      .filter(({ ahead }) => ahead > 0)
      .sort((a, b) => a.distance - b.distance);
    this.#place = nearest?.place ?? this.#place;
    this.show(this.#pawns);
  }
}
