// Shows what has happened one action at a time, and hurries when it has fallen behind.

import { reducedMotion } from "../board/board.js";
import { sound } from "../sounds.js";

/** @import { Board } from "../board/board.js" */
/** @import { Action, Snapshot } from "./types.js" */

/**
 * @typedef {object} Audience
 * @property {(action: Action) => void} tell Called once for every action.
 * @property {(action: Action) => void} during Called when its animation starts.
 * @property {() => void} settled Called when the board shows the newest state.
 */

const DWELL = { deal: 600, fold: 500, dead: 1200, throw: 200, walk: 200, swap: 200 };

export class Playback {
  /** @type {Snapshot | undefined} */
  #newest;
  #shown = 0;
  #playing = false;
  #jump = false;
  #board;
  #audience;

  /**
   * @param {Board} board
   * @param {Audience} audience
   */
  constructor(board, audience) {
    this.#board = board;
    this.#audience = audience;
  }

  /**
   * @param {Snapshot} table
   * @param {boolean} jump straight to it, as after a reconnect
   */
  async show(table, jump) {
    this.#newest = table;
    this.#jump ||= jump;
    if (this.#playing) return;
    this.#playing = true;
    try {
      for (let action = this.#due(); action; action = this.#due()) {
        await this.#play(this.#newest, action);
      }
      this.#settle(this.#newest);
    } finally {
      this.#playing = false;
    }
  }

  /** The next action to animate, if there is one and animating makes sense. */
  #due() {
    if (this.#jump || document.hidden || reducedMotion.matches) return undefined;
    return this.#newest?.recent.find((action) => action.number === this.#shown + 1);
  }

  /**
   * @param {Snapshot} table
   * @param {Action} action
   */
  async #play(table, action) {
    const behind = table.recent.filter((later) => later.number > action.number).length;
    const speed = Math.max(1, behind) * (table.pace < 1 ? 1.6 : 1);
    this.#shown = action.number;
    this.#audience.tell(action);
    this.#audience.during(action);
    sound(action.kind === "deal" ? "deal" : "card");
    await new Promise((resolve) => setTimeout(resolve, DWELL[action.kind] / speed));
    await this.#board.animate(action.motions, speed, (kind) =>
      sound(kind === "hit" ? kind : "step"),
    );
    this.#board.show(action.pawns);
  }

  /** @param {Snapshot} table */
  #settle(table) {
    const skipped = table.recent.filter((action) => action.number > this.#shown);
    for (const action of skipped) this.#audience.tell(action);
    if (skipped.length > 0 && !this.#jump) sound("card");
    this.#shown = table.recent.at(-1)?.number ?? 0;
    this.#jump = false;
    this.#board.show(table.pawns);
    this.#audience.settled();
  }
}
