// The part of the lobby that opens the table to everyone, and counts down to its start.

import { asClock, Countdown } from "../countdown.js";
import { byId, say } from "../dom.js";
import { attempt } from "../request.js";
import { t } from "../texts.js";
import { noteOpenTable } from "./my-open-table.js";

/** @import { Send, Snapshot } from "./types.js" */

export class Listing {
  #box = byId("listing");
  #hasRoom = true;
  #countdown = new Countdown((seconds) => {
    const key = this.#hasRoom ? "listing.bots-in" : "listing.starts-in";
    say(byId("listing-countdown"), seconds === null ? "" : t(key, { time: asClock(seconds) }));
  });
  #id;

  /**
   * @param {string} id
   * @param {Send} send
   */
  constructor(id, send) {
    this.#id = id;
    const problem = byId("listing-problem");
    for (const command of ["open-to-all", "wait-longer", "close-to-all"]) {
      byId(command).addEventListener("click", () => {
        say(problem, "");
        void attempt(
          () => send(command),
          (message) => say(problem, message),
        );
      });
    }
  }

  /** @param {Snapshot} table */
  show({ listing, me, seats, started, standsIn }) {
    const hadFocus = this.#box.contains(document.activeElement);
    const isHost = me !== null && seats[me].host && !started;
    this.#hasRoom = seats.some((seat) => seat.bot);
    const mayOpen = isHost && this.#hasRoom && this.#box.dataset.offered === "true";
    this.#box.hidden = !(listing || mayOpen);
    this.#box.classList.toggle("is-open", listing !== null);
    byId("open-to-all").hidden = listing !== null;
    byId("wait-longer").hidden = !(listing && isHost && this.#hasRoom);
    byId("close-to-all").hidden = !(listing && isHost);
    const state = listing ? (this.#hasRoom ? "is-open" : "is-full") : "is-private";
    const warning = listing && isHost && !standsIn ? ` ${t("listing.stand-ins")}` : "";
    say(byId("listing-state"), t(`listing.${state}`) + warning);
    this.#countdown.set(listing?.startsIn ?? null, true);
    if (listing && me !== null) noteOpenTable(listing.ticket, this.#id);
    if (hadFocus && !this.#box.querySelector(":focus:not([hidden])")) {
      byId(listing ? "close-to-all" : "open-to-all").focus({ preventScroll: true });
    }
  }
}
