// The first step: putting pawns where they stand on the wooden board.

import { SEATS, WAITING } from "../board/geometry.js";
import { byId, say } from "../dom.js";
import { suitOf } from "../table/words.js";
import { t } from "../texts.js";
import { beside, PLACES, pawnFor, standing } from "./places.js";

/** @import { Spot } from "../board/spots.js" */
/** @import { Dispute } from "./dispute.js" */
/** @import { RefereeBoard } from "./referee-board.js" */
/** @import { Place } from "./types.js" */

const NUDGES = Object.entries({ back: -1, forward: 1 });

export class Placing {
  /** @type {Place | undefined} The pawn that was put down last, which can still be nudged. */
  #last;
  #dispute;

  /** @param {Dispute} dispute */
  constructor(dispute) {
    this.#dispute = dispute;
    this.colour = dispute.question.seat;
    for (const [id, step] of NUDGES) byId(id).addEventListener("click", () => this.#nudge(step));
    byId("undo").addEventListener("click", () =>
      dispute.undo(() => this.#done(undefined, t("referee.place.undone"))),
    );
    byId("clear").addEventListener("click", () =>
      dispute.change(
        () => ({ pawns: SEATS.map(() => []), cards: [] }),
        () => this.#done(undefined, t("referee.place.cleared")),
      ),
    );
  }

  /**
   * @param {RefereeBoard} refereeBoard
   * @param {(colour: number) => void} pick
   */
  draw(refereeBoard, pick) {
    const { geometry } = refereeBoard.board;
    /** @param {Place} place */
    const at = ({ colour, square }) => [geometry.point(colour, square)];
    /** @type {Spot[]} */
    const spots = [
      ...PLACES.map((place) => ({ points: at(place), style: "", choose: () => this.tap(place) })),
      ...SEATS.map((colour) => ({
        points: SEATS.map((spot) => geometry.point(colour, WAITING, spot)),
        style: "",
        choose: () => pick(colour),
      })),
    ];
    const last = this.#last;
    if (last) spots.push({ points: at(last), style: "chosen" });
    refereeBoard.spots.offer(spots, []);
    refereeBoard.mark(this.colour, t("referee.place.chosen"));
    // Not `disabled`, which would take the focus from somebody who has just pressed it.
    for (const [id, step] of NUDGES) byId(id).ariaDisabled = String(!(last && beside(last, step)));
    byId("undo").ariaDisabled = String(!this.#dispute.canUndo);
  }

  /** @param {Place} place */
  tap(place) {
    const pawn = pawnFor(place, this.colour);
    let removes = false;
    this.#dispute.change(
      ({ pawns }) => {
        removes = pawns[pawn.colour].includes(pawn.square);
        return { pawns: removes ? without(pawns, pawn) : including(pawns, pawn) };
      },
      () => {
        if (!removes) this.#put(pawn);
        else this.#done(undefined, t("referee.place.removed", { suit: suitOf(pawn.colour) }));
      },
    );
  }

  /** @param {number} step */
  #nudge(step) {
    /** @type {Place | undefined} */
    let next;
    this.#dispute.change(
      ({ pawns }) => {
        const last = this.#last;
        next = last && beside(last, step);
        return last && next && { pawns: including(without(pawns, last), next) };
      },
      () => next && this.#put(next),
    );
  }

  /** @param {Place} pawn */
  #put(pawn) {
    this.#done(pawn, standing(pawn));
  }

  /**
   * @param {Place | undefined} last
   * @param {string} text
   */
  #done(last, text) {
    this.#last = last;
    say(byId("placed"), text);
  }
}

/**
 * @param {number[][]} pawns
 * @param {Place} pawn
 */
function including(pawns, { colour, square }) {
  return pawns.map((squares, seat) => (seat === colour ? [...squares, square] : squares));
}

/**
 * @param {number[][]} pawns
 * @param {Place} pawn
 */
function without(pawns, { colour, square }) {
  return pawns.map((squares, seat) => squares.filter((own) => seat !== colour || own !== square));
}
