// The lesson's board, with names for its places and a star where a pawn should go.

import { Board, endOf, ownMotions, reducedMotion } from "../board/board.js";
import { line, placed, sheet } from "../board/drawing.js";
import { SEATS, TRACK } from "../board/geometry.js";
import { Spots } from "../board/spots.js";
import { SUITS } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { sound } from "../sounds.js";
import { boardInWords, where } from "../table/words.js";
import { t } from "../texts.js";

/** @import { Motion } from "../board/board.js" */
/** @import { Point } from "../board/geometry.js" */

/** @type {{role: string, point: Point}[]} */
const PLATES = [
  { role: "you", point: [3.2, 15.6] },
  { role: "opponent", point: [2.9, 4.1] },
  { role: "partner", point: [13.9, 0.6] },
  { role: "opponent", point: [13.1, 11.9] },
];
/** @type {{place: string, point: Point, square: number}[]} */
const SIGNPOSTS = [
  { place: "start", point: [12.2, 15.9], square: 0 },
  { place: "home", point: [12.9, 13.9], square: TRACK + 1 },
];
const SPEED = 0.7;

/** Each step has a board of its own, so that a pawn still under way cannot disturb the next. */
export class LessonBoard {
  #signs = el("div", { "aria-hidden": "true" });

  /**
   * @param {number[][]} pawns
   * @param {Motion[]} wanted what the learner should bring about
   */
  constructor(pawns, wanted = []) {
    const wood = el("div", { id: "board", class: "board" });
    byId("board").replaceWith(wood);
    this.board = new Board(wood, 0);
    this.spots = new Spots(this.board);
    const { geometry, field } = this.board;
    const goals = ownMotions({ motions: wanted }).map(endOf);
    const stars = goals.map(({ colour, square }) => {
      const taken = square < TRACK && pawns.some((squares) => squares.includes(square));
      return placed(geometry.point(colour, square), `spot star ${taken ? "on-pawn" : ""}`);
    });
    fill(this.#signs, ...stars);
    const plates = PLATES.map(({ role, point }, seat) =>
      placed(point, `name-plate ${SUITS[seat]}`, t(`lesson.${role}`)),
    );
    field.append(this.#signs, ...plates);
    const places = goals.map(({ square }) => t("lesson.star", { where: where(geometry, square) }));
    this.#show(pawns, ...places);
  }

  /** Draws the learner's whole way, from the start square into the home. */
  showTheWay() {
    const path = Array.from({ length: TRACK + SEATS.length }, (_, square) => square);
    this.board.trace([{ kind: "walk", colour: 0, path }]);
    const signs = SIGNPOSTS.flatMap(({ place, point, square }) => [
      sheet(line([point, this.board.geometry.point(0, square)], "pointer")),
      placed(point, "signpost", t(`lesson.${place}`)),
    ]);
    fill(this.#signs, ...signs);
  }

  /**
   * @param {Motion[]} motions
   * @param {number[][]} after
   */
  async play(motions, after) {
    sound("card");
    if (!reducedMotion.matches) {
      await this.board.animate(motions, SPEED, (kind) => sound(kind === "hit" ? kind : "step"));
    }
    if (!this.board.field.isConnected) return;
    fill(this.#signs);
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
