// The link and QR code that take a seat to another phone.

import { button, byId, fill, say } from "../dom.js";
import { attempt } from "../request.js";
import { t } from "../texts.js";

/** @import { Send, Snapshot } from "./types.js" */

export class SeatMover {
  #dialog = byId("move-seat", HTMLDialogElement);
  #seats = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Snapshot} table */
  show({ mine, seats, result, started, fixture }) {
    const movable = !result && (started || fixture) ? mine : [];
    if (movable.join() === this.#seats) return;
    this.#seats = movable.join();
    this.#dialog.close();
    const people = new Map(movable.map((seat) => [seats[seat].name, seat]));
    const buttons = [...people].map(([name, seat]) =>
      button(t(people.size > 1 ? "move.open-for" : "move.open", { name }), () => this.#open(seat)),
    );
    fill(byId("move-seat-buttons"), ...buttons);
  }

  /** @param {number} seat */
  async #open(seat) {
    byId("menu", HTMLDialogElement).close();
    byId("move-seat-offer").hidden = true;
    say(byId("move-seat-problem"), "");
    this.#dialog.showModal();
    const offer = async () => {
      const { link, qr } = await this.#send("offer-seat", { seat });
      byId("move-seat-qr").innerHTML = qr;
      this.#dialog.querySelector("input")?.setAttribute("value", link);
      byId("move-seat-offer").hidden = false;
    };
    await attempt(offer, (message) => say(byId("move-seat-problem"), message));
  }
}
