// Draws a position and moves pawns along the paths that it is told. It knows no rules.

import { pawn, SUITS } from "../cards.js";
import { el, fill } from "../dom.js";
import { circle, emptyBoard, line, placed, sheet } from "./drawing.js";
import { Geometry, GRID, SEATS, TRACK, WAITING } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @typedef {{kind: "enter" | "walk" | "swap" | "hit", colour: number, path: number[]}} Motion */
/** @typedef {{node: HTMLElement, colour: number, square: number, spot: number}} Piece */

const STEP = 110;
const LEAP = 480;
const FLOURISH = 900;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Without the pawn that is hit or swapped with.
 * @param {{motions: Motion[]}} move
 */
export function ownMotions({ motions }) {
  return motions.filter(({ kind }, at) => kind !== "hit" && !(kind === "swap" && at > 0));
}

/** @param {Motion} motion */
export const endOf = ({ colour, path }) => ({ colour, square: path[path.length - 1] });

export class Board {
  /** @type {Piece[]} */
  #pieces;
  #trails = sheet();

  /**
   * @param {HTMLElement} root
   * @param {number} bottom the seat at the bottom
   */
  constructor(root, bottom) {
    this.geometry = new Geometry(bottom);
    this.#pieces = SEATS.flatMap((colour) =>
      SEATS.map((spot) => {
        const node = el("span", { class: "piece" }, pawn(colour));
        return { node, colour, square: WAITING, spot };
      }),
    );
    const nodes = this.#pieces.map((piece) => piece.node);
    /** Whatever is laid on this is measured in squares. */
    this.field = el("div", { class: "field-of-play" }, emptyBoard(this.geometry), this.#trails);
    this.field.append(...nodes);
    fill(root, this.field);
    /** @param {number} width */
    const scale = (width) => {
      // A field that is hidden or has been replaced has no width.
      if (width) root.style.setProperty("--square", `${width / GRID}px`);
    };
    new ResizeObserver(([{ contentRect }]) => scale(contentRect.width)).observe(this.field);
    scale(this.field.clientWidth);
  }

  /** @param {number[][]} pawns four squares for each colour */
  show(pawns) {
    for (const colour of SEATS) {
      const squares = [...pawns[colour]].reverse();
      for (const [spot, piece] of this.#of(colour).entries()) {
        this.#put(piece, squares[spot], spot);
      }
    }
  }

  /**
   * Where this colour's pawns on this square stand. Only waiting pawns share a square.
   * @param {number} colour
   * @param {number} square
   */
  pointsOf(colour, square) {
    return this.#on(colour, square).map((piece) => this.#point(piece));
  }

  /** @param {Motion[]} motions drawn as lines, in place of those drawn before */
  trace(motions) {
    const trails = motions
      .filter(({ kind }) => kind === "walk" || kind === "swap")
      .flatMap(({ kind, colour, path }) => {
        const points = path.map((square) => this.geometry.point(colour, square));
        const style = `trail ${kind} ${SUITS[colour]}`;
        return [line(points, style), circle(points[0], 0.14, style)];
      });
    fill(this.#trails, ...trails);
  }

  /**
   * @param {Motion[]} motions
   * @param {number} speed 1 is normal
   * @param {(kind: Motion["kind"]) => void} onStep
   */
  async animate(motions, speed, onStep) {
    if (motions[0]?.kind === "swap") {
      await Promise.all(motions.map((motion) => this.#travel(motion, speed, onStep)));
    } else {
      for (const motion of motions) await this.#travel(motion, speed, onStep);
    }
  }

  /**
   * @param {Motion} motion
   * @param {number} speed
   * @param {(kind: Motion["kind"]) => void} onStep
   */
  async #travel({ kind, colour, path }, speed, onStep) {
    const piece = this.#on(colour, path[0]).at(-1);
    if (!piece) return;
    const duration = (kind === "walk" ? STEP : LEAP) / speed;
    piece.node.classList.add("moving");
    if (kind === "hit") this.#flourish(piece, "hit");
    for (const square of path.slice(1)) {
      const from = this.#point(piece);
      const waiting = this.#on(colour, WAITING).map((other) => other.spot);
      this.#put(piece, square, SEATS.find((spot) => !waiting.includes(spot)) ?? 0);
      const translate = [from, this.#point(piece)].map(([x, y]) => `${x * 100}% ${y * 100}%`);
      piece.node.animate({ translate }, { duration, easing: "ease-in-out" });
      piece.node.firstElementChild?.animate(
        { scale: [1, kind === "walk" ? 1.2 : 1.6, 1] },
        duration,
      );
      onStep(kind);
      // An animation's own promise never settles in a tab that has been put away.
      await new Promise((resolve) => setTimeout(resolve, duration));
    }
    piece.node.classList.remove("moving");
    if (path[0] < TRACK && piece.square >= TRACK) this.#flourish(piece, "home");
  }

  /**
   * @param {Piece} piece
   * @param {"hit" | "home"} kind
   */
  #flourish(piece, kind) {
    const flourish = placed(this.#point(piece), `spot flourish ${kind}`);
    this.field.append(flourish);
    setTimeout(() => flourish.remove(), FLOURISH);
  }

  /** @param {number} colour */
  #of(colour) {
    return this.#pieces.filter((piece) => piece.colour === colour);
  }

  /**
   * @param {number} colour
   * @param {number} square
   */
  #on(colour, square) {
    return this.#of(colour).filter((piece) => piece.square === square);
  }

  /**
   * @param {Piece} piece
   * @returns {Point}
   */
  #point({ colour, square, spot }) {
    return this.geometry.point(colour, square, spot);
  }

  /**
   * @param {Piece} piece
   * @param {number} square
   * @param {number} spot
   */
  #put(piece, square, spot) {
    Object.assign(piece, { square, spot });
    const [x, y] = this.#point(piece);
    piece.node.style.setProperty("--x", String(x));
    piece.node.style.setProperty("--y", String(y));
    Object.assign(piece.node.dataset, { colour: piece.colour, square });
  }
}
