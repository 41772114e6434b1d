// The places on a board that can be chosen: buttons for keys and readers, forgiving for fingers.

import { el, fill } from "../dom.js";
import { GRID } from "./geometry.js";

/** @import { Board, Motion } from "./board.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Spot
 * @property {Point[]} points A tap near any of these means this spot; the last carries its button.
 * @property {string} style Its CSS classes.
 * @property {() => void} [choose] Without it the spot is only a mark.
 * @property {string} [label] Without it the spot is for fingers only, as a second way to a choice.
 * @property {string} [text]
 * @property {boolean} [refused] Choosing it only says why it cannot be chosen.
 * @property {boolean} [yields] Beside another spot, it takes only a tap that is right on it.
 * @property {Motion[]} [motions] Traced while the spot has the pointer or the focus.
 */

// In squares. Nothing can be undone, so a tap far from everything is no choice.
const REACH = 2.5;

export class Spots {
  /** @type {Spot[]} */
  #spots = [];
  #layer = el("div", { class: "spots" });
  #board;
  /** @type {PointerEvent | undefined} */
  #touched;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.field.append(this.#layer);
    const wood = board.field.parentElement;
    // A phone moves a click to a button that is near. Only this event says where the finger was.
    wood?.addEventListener("pointerdown", (event) => {
      this.#touched = event;
    });
    wood?.addEventListener("click", (event) => this.#tapped(this.#touched ?? event));
  }

  /**
   * @param {Spot[]} spots
   * @param {Motion[]} traced what is traced while no spot is pointed at
   */
  offer(spots, traced) {
    this.#spots = spots;
    fill(this.#layer, ...spots.map((spot) => this.#element(spot, traced)));
    this.#board.trace(traced);
  }

  /**
   * @param {Spot} spot
   * @param {Motion[]} traced
   */
  #element({ points, style, choose, label, text, motions, refused }, traced) {
    const [x, y] = points[points.length - 1];
    const place = { class: `spot ${style}`, "--x": x, "--y": y };
    if (!(choose && label)) return el("span", { ...place, "aria-hidden": "true" }, text);
    const trace = () => motions && this.#board.trace(motions);
    const untrace = () => this.#board.trace(traced);
    const focus = () => document.body.classList.contains("by-keys") && trace();
    const listeners = { pointerenter: trace, focus, pointerleave: untrace, blur: untrace };
    /** @param {Event} event */
    const click = (event) => {
      if (this.#touched && /** @type {MouseEvent} */ (event).detail > 0) return;
      event.stopPropagation();
      choose();
    };
    const reading = { "aria-label": label, "data-key": label, "data-refused": refused };
    return el("button", { type: "button", ...place, ...reading, ...listeners, click }, text);
  }

  /** @param {MouseEvent} event */
  #tapped({ clientX, clientY }) {
    this.#touched = undefined;
    const box = this.#board.field.getBoundingClientRect();
    const tapX = ((clientX - box.left) / box.width) * GRID - 0.5;
    const tapY = ((clientY - box.top) / box.height) * GRID - 0.5;
    const [nearest] = this.#spots
      .map((spot) => {
        const distances = spot.points.map(([x, y]) => Math.hypot(x - tapX, y - tapY));
        return { spot, distance: Math.min(...distances) * (spot.yields ? 2 : 1) };
      })
      .filter(({ spot, distance }) => spot.choose && distance <= REACH)
      .sort((a, b) => a.distance - b.distance);
    nearest?.spot.choose?.();
  }
}
