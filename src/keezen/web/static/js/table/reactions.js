// A few fixed things to say, shown in a bubble beside whoever said them.

import { byId, el } from "../dom.js";
import { recall, remember } from "../storage.js";
import { t } from "../texts.js";
import { nameOf } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Snapshot } from "./types.js" */

const SHOWN_FOR = 4000;

export class Reactions {
  #heard = 0;
  #seat = 0;
  #wanted = byId("show-reactions", HTMLInputElement);
  #board;

  /**
   * @param {Board} board
   * @param {(command: string, body: object) => void} ask
   */
  constructor(board, ask) {
    this.#board = board;
    const dialog = byId("reactions", HTMLDialogElement);
    this.#wanted.checked = recall("reactions", true);
    this.#wanted.addEventListener("change", () => remember("reactions", this.#wanted.checked));
    byId("open-reactions").addEventListener("click", () => dialog.showModal());
    dialog.addEventListener("submit", ({ submitter }) => {
      const reaction = submitter?.dataset.reaction;
      if (reaction) ask("react", { seat: this.#seat, reaction });
    });
  }

  /**
   * @param {Snapshot} table
   * @param {boolean} reconnected what was said meanwhile is no longer to the point
   */
  show(table, reconnected) {
    const { me, mine, fixture, oneDevice, recent } = table;
    byId("open-reactions").hidden = me === null || fixture !== null || oneDevice;
    // On a shared device it comes from who played last, since they are holding it.
    const last = recent.filter(({ seat, kind }) => kind !== "deal" && mine.includes(seat)).at(-1);
    this.#seat = (table.turn === me ? me : last?.seat) ?? me ?? 0;
    const before = this.#heard;
    for (const [seat, { reaction }] of table.seats.entries()) {
      if (!reaction || reaction.number <= before) continue;
      this.#heard = Math.max(this.#heard, reaction.number);
      if (!reconnected && this.#wanted.checked) this.#say(table, seat, reaction.name);
    }
  }

  /**
   * @param {Snapshot} table
   * @param {number} seat
   * @param {string} name
   */
  #say(table, seat, name) {
    const { field, geometry } = this.#board;
    const [kind, words] = [`from-${geometry.side(seat)}`, t(`reaction.${name}`)];
    const bubble = el("p", { class: `reaction ${kind}`, "aria-hidden": "true" }, words);
    field.querySelector(`.${kind}`)?.remove();
    field.append(bubble);
    byId("spoken").append(el("p", {}, `${nameOf(table, seat)}: ${words}`));
    setTimeout(() => bubble.remove(), SHOWN_FOR);
  }
}
