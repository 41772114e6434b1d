// The lesson's board, with names for its places and a star where a pawn should go.

import { Board } from "../board/board.js";
import { SEATS, TRACK } from "../board/geometry.js";
import { Spots } from "../board/spots.js";
import { SUITS } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { sound } from "../sounds.js";
import { boardInWords, where } from "../table/words.js";
import { t } from "../texts.js";

/** @import { Motion } from "../board/board.js" */

const SPEED = 0.7;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Desk {
  board = new Board(byId("board"), 0);
  spots = new Spots(this.board);
  #stars = el("div", { "aria-hidden": "true" });

  /**
   * Starts on a new board, so that a pawn that is still under way cannot disturb it.
   * @param {number[][]} pawns
   * @param {Motion[]} wanted what the learner should bring about
   */
  lay(pawns, wanted) {
    this.spots.offer([], []);
    const wood = byId("board").cloneNode();
    byId("board").replaceWith(wood);
    this.board = new Board(byId("board"), 0);
    this.spots = new Spots(this.board);
    const goals = wanted
      .filter(({ kind, colour }) => kind !== "hit" && colour === wanted[0].colour)
      .map(({ colour, path }) => ({ colour, square: path[path.length - 1] }));
    const stars = goals.map(({ colour, square }) => {
      const [x, y] = this.board.geometry.point(colour, square);
      const taken = square < TRACK && pawns.some((squares) => squares.includes(square));
      return el("span", { class: `spot star ${taken ? "on-pawn" : ""}`, "--x": x, "--y": y });
    });
    fill(this.#stars, ...stars);
    this.board.field.append(this.#stars, ...SEATS.map(namePlate));
    const places = goals.map(({ square }) => where(this.board.geometry, square));
    this.#show(pawns, ...places.map((place) => t("lesson.star", { where: place })));
  }

  /** Draws the learner's whole way, from the start square into the home. */
  showTheWay() {
    const path = Array.from({ length: TRACK + SEATS.length }, (_, square) => square);
    this.board.trace([{ kind: "walk", colour: 0, path }]);
    const signs = ["start", "home"].map((place) =>
      el("span", { class: `signpost to-${place}` }, t(`lesson.${place}`)),
    );
    fill(this.#stars, ...signs);
  }

  /**
   * @param {Motion[]} motions
   * @param {number[][]} after
   */
  async play(motions, after) {
    const board = this.board;
    sound("card");
    if (!reducedMotion.matches) {
      await board.animate(motions, SPEED, (kind) => sound(kind === "hit" ? kind : "step"));
    }
    if (board !== this.board) return;
    fill(this.#stars);
    this.spots.offer([], motions);
    this.#show(after);
  }

  /**
   * @param {number[][]} pawns
   * @param {string[]} more
   */
  #show(pawns, ...more) {
    this.board.show(pawns);
    const sentences = [...boardInWords(this.board.geometry, pawns), ...more];
    fill(byId("board-in-words"), ...sentences.map((sentence) => el("p", {}, sentence)));
  }
}

/** @param {number} seat */
function namePlate(seat) {
  const role = ["you", "opponent", "partner", "opponent"][seat];
  return el("span", { class: `name-plate at-${seat} ${SUITS[seat]}` }, t(`lesson.${role}`));
}
