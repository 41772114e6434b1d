// A puzzle's board: the position, a move played out on it, or two moves side by side.

import { Board, reducedMotion } from "../board/board.js";
import { sheet } from "../board/drawing.js";
import { SEATS } from "../board/geometry.js";
import { NamePlates } from "../board/name-plates.js";
import { Spots } from "../board/spots.js";
import { byId, el, fill } from "../dom.js";
import { marks, routes } from "../replay/comparison.js";
import { sound } from "../sounds.js";
import { boardInWords } from "../table/words.js";
import { t } from "../texts.js";

/** @import { Judged, Puzzle, Solution } from "./types.js" */

const ROLES = ["you", "opponent", "partner", "opponent"];

/** Each showing has a board of its own, so that a pawn still under way cannot disturb the next. */
export class PuzzleBoard {
  /** @param {Puzzle} puzzle */
  constructor({ seat, pawns }) {
    const wood = el("div", { id: "board", class: "board" });
    byId("board").replaceWith(wood);
    this.board = new Board(wood, seat);
    this.spots = new Spots(this.board);
    const plates = new NamePlates(this.board);
    for (const other of SEATS) {
      const name = t(`puzzle.${ROLES[this.board.geometry.side(other)]}`);
      plates.show(other, { name, isBot: false, onTurn: other === seat });
    }
    this.#put(pawns);
  }

  /** @param {Judged} move */
  async play({ deed }) {
    sound("card");
    if (reducedMotion.matches) return;
    await this.board.animate(deed.motions, 1, (kind) => sound(kind === "hit" ? kind : "step"));
  }

  /**
   * @param {Judged} move
   * @param {Solution["about"]} [about] a pawn to point out
   */
  showAfter({ deed, after }, about) {
    this.#put(after);
    const points = about ? [this.board.geometry.point(about.colour, about.square)] : [];
    this.spots.offer(about ? [{ points, style: "about" }] : [], deed.motions);
  }

  /**
   * @param {Judged} worse
   * @param {Judged} best
   */
  compare(worse, best) {
    const mistake = { better: best.deed, colour: null, square: null };
    this.board.field.append(sheet(...routes(this.board, worse.deed, mistake)));
    this.spots.offer(marks(this.board, worse.deed, mistake), []);
  }

  /** @param {number[][]} pawns */
  #put(pawns) {
    this.board.show(pawns);
    const sentences = boardInWords(this.board.geometry, pawns);
    fill(byId("board-in-words"), ...sentences.map((sentence) => el("p", {}, sentence)));
  }
}
