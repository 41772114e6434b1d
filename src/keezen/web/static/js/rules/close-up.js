// The part of the board on which an example happens, large enough for a phone.

import { Board } from "../board/board.js";
import { placed } from "../board/drawing.js";
import { GRID, WAITING } from "../board/geometry.js";
import { cardFace, SUITS } from "../cards.js";
import { el, fill } from "../dom.js";

/** @import { Motion } from "../board/board.js" */
/** @import { Point } from "../board/geometry.js" */
/** @import { BoardScene } from "./types.js" */

// In squares. `RIM` is the wood around the field of play, as board.css has it.
const RIM = (GRID / (1 - 2 * 0.022) - GRID) / 2;
const WHOLE = GRID + 2 * RIM;
const SMALLEST = 9;
const AIR = 1.1;
/** @type {Point} */
const HAND = [2.4, 14.2];
/** @type {Point} */
const EDGE_OF_HAND = [0, 14.2];

const SPEED = 0.55;
const BREATH = 700;

const breathe = () => new Promise((resolve) => setTimeout(resolve, BREATH));

export class CloseUp {
  #scene;
  #wood = el("div", { class: "board", "data-picture": true });
  #board = new Board(this.#wood, 0);

  /**
   * Draws the scene as it begins, with the way that its pawns will go.
   * @param {HTMLElement} frame
   * @param {BoardScene} scene
   */
  constructor(frame, scene) {
    this.#scene = scene;
    const board = this.#board;
    const motions = scene.moves.flat();
    const cards = scene.hand.map((card) =>
      el("span", { class: card.lost ? "lost" : "" }, cardFace(card, "plain")),
    );
    const stop = scene.stop && board.geometry.point(scene.stop.colour, scene.stop.square);
    board.show(scene.before);
    board.trace(motions);
    board.field.append(...motions.flatMap((motion) => this.#counted(motion)));
    if (stop) board.field.append(placed(stop, "spot stop"));
    if (cards.length > 0) board.field.append(placed(HAND, "spot in-hand", ...cards));
    this.#crop([
      ...this.#points(),
      ...(stop ? [stop] : []),
      ...(cards.length > 0 ? [EDGE_OF_HAND] : []),
    ]);
    fill(frame, el("div", { role: "img", "aria-label": scene.caption }, this.#wood));
  }

  /** @param {boolean} moving or else cut straight to the end */
  async play(moving) {
    const { moves, after, refusal } = this.#scene;
    this.#wood.dataset.phase = "playing";
    await breathe();
    for (const [i, motions] of moving ? moves.entries() : []) {
      if (i > 0) await breathe();
      await this.#board.animate(motions, SPEED, () => {});
    }
    if (moving && refusal) {
      this.#wood.dataset.phase = "stopped";
      await breathe();
      const back = moves.flat().map((one) => ({ ...one, path: [...one.path].reverse() }));
      await this.#board.animate(back, 2, () => {});
    }
    this.#board.show(after);
    this.#wood.dataset.phase = "done";
  }

  /**
   * Numbers the squares of a walk, as a player counts them out.
   * @param {Motion} motion
   */
  #counted({ kind, colour, path }) {
    if (kind !== "walk" && kind !== "enter") return [];
    return path.slice(1).map((square, i) => {
      const point = this.#board.geometry.point(colour, square);
      return placed(point, `spot count ${SUITS[colour]}`, kind === "walk" ? String(i + 1) : "");
    });
  }

  /** Where the pawns stand and go. A pawn that is hit may leave the picture. */
  #points() {
    const { before, moves, hand } = this.#scene;
    const board = this.#board;
    const standing = before.flatMap((squares, colour) =>
      squares.filter((one) => one !== WAITING).map((one) => board.geometry.point(colour, one)),
    );
    const going = moves
      .flat()
      .filter(({ kind }) => kind !== "hit")
      .flatMap(({ colour, path }) => [
        ...board.pointsOf(colour, path[0]),
        ...path.map((square) => board.geometry.point(colour, square)),
      ]);
    const waiting = hand.length > 0 ? board.pointsOf(0, WAITING) : [];
    return [...standing, ...going, ...waiting];
  }

  /** @param {Point[]} points all of which stay in view */
  #crop(points) {
    const [across, down] = [0, 1].map((axis) => {
      const places = points.map((point) => point[axis] + 0.5 + RIM);
      return { from: Math.min(...places) - AIR, to: Math.max(...places) + AIR };
    });
    const needed = Math.max(SMALLEST, across.to - across.from, down.to - down.from);
    // A sliver cut off the board would look like a mistake.
    const size = needed > GRID - 3 ? WHOLE : needed;
    const [left, top] = [across, down].map(({ from, to }) =>
      Math.max(0, Math.min((from + to - size) / 2, WHOLE - size)),
    );
    for (const [name, squares] of Object.entries({ width: WHOLE, left: -left, top: -top })) {
      this.#wood.style.setProperty(name, `${(100 * squares) / size}%`);
    }
  }
}
