// A spectator asks for a seat that a bot plays, and the host answers.

import { face } from "../cards.js";
import { byId, el, fill, say } from "../dom.js";
import { attempt } from "../request.js";
import { sound } from "../sounds.js";
import { recall, remember } from "../storage.js";
import { finalButton } from "../taps.js";
import { t } from "../texts.js";
import { complain } from "./prompt.js";
import { toast } from "./toast.js";
import { nameOf } from "./words.js";

/** @import { Send, Snapshot } from "./types.js" */

export class Latecomers {
  #dialog = byId("knock", HTMLDialogElement);
  #name = byId("knock-name", HTMLInputElement);
  #asking = "";
  #offered = "";
  #send;

  /**
   * @param {Send} send
   * @param {(token: string) => void} seated
   */
  constructor(send, seated) {
    this.#send = send;
    this.#name.value ||= recall("name", "");
    this.#dialog.addEventListener("submit", (event) => {
      const seat = event.submitter?.dataset.seat;
      if (!seat) return;
      event.preventDefault();
      void this.#knock(Number(seat), seated);
    });
  }

  /** @param {Snapshot} table */
  show(table) {
    this.#showSeats(table);
    const knocks = table.mayHost && !table.result ? table.seats.map((one) => one.knocker) : [];
    const asking = knocks.some(Boolean) ? JSON.stringify(knocks) : "";
    if (asking === this.#asking) return;
    if (asking) sound("turn");
    this.#asking = asking;
    fill(byId("knocks"), ...knocks.map((name, seat) => name && this.#question(table, seat, name)));
    // On the host's own turn, scrolling would move the cards from under their finger.
    if (asking && table.turn === table.me) toast(t("late.answer-below"));
    else if (asking) byId("knocks").scrollIntoView({ block: "nearest" });
  }

  /** @param {Snapshot} table */
  #showSeats(table) {
    const open = openSeats(table);
    if (open.length === 0) this.#dialog.close();
    // Drawing them anew at every move would take a button from under a finger.
    if (open.join() === this.#offered) return;
    this.#offered = open.join();
    const choices = open.map((seat) => {
      const names = { name: nameOf(table, seat), partner: nameOf(table, (seat + 2) % 4) };
      const portrait = face(seat, table.seats[seat].bot !== null);
      return el("button", { class: "abreast", "data-seat": seat }, portrait, t("late.seat", names));
    });
    fill(byId("knock-seats"), ...choices);
  }

  /**
   * @param {number} seat
   * @param {(token: string) => void} seated
   */
  async #knock(seat, seated) {
    const [name, seats] = [this.#name.value, byId("knock-seats", HTMLFieldSetElement)];
    remember("name", name);
    seats.disabled = true;
    const ask = async () => seated((await this.#send("knock", { name, seat })).token);
    const asked = await attempt(ask, (message) => say(byId("knock-problem"), message));
    seats.disabled = false;
    if (asked) this.#dialog.close();
  }

  /**
   * @param {Snapshot} table
   * @param {number} seat
   * @param {string} name
   */
  #question(table, seat, name) {
    /** @param {boolean} agrees */
    const answer = (agrees) => () =>
      attempt(() => this.#send("answer", { seat, name, agrees }), complain);
    return el(
      "div",
      { class: "knock" },
      el("p", {}, t("late.asks", { name, player: nameOf(table, seat) })),
      el(
        "div",
        { class: "answers" },
        finalButton(t("late.decline"), answer(false), { class: "small" }),
        finalButton(t("late.admit"), answer(true), { class: "small primary" }),
      ),
    );
  }
}

/** @param {Snapshot} table */
export function openSeats({ seats, me, knockedFor }) {
  if (me !== null || knockedFor !== null) return [];
  const open = seats.flatMap(({ open, knocker }, seat) => (open && !knocker ? [seat] : []));
  // Somebody who plays both seats of a team is taken over from once.
  const isTwin = (/** @type {number} */ seat) =>
    open.includes(seat - 2) && seats[seat].name !== "" && seats[seat].name === seats[seat - 2].name;
  return open.filter((seat) => !isTwin(seat));
}
