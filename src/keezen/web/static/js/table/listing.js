// The parts of the lobby that open the table to everyone, and count down to its start.

import { asClock, Countdown } from "../countdown.js";
import { byId, say } from "../dom.js";
import { attempt } from "../request.js";
import { t } from "../texts.js";
import { noteOpenTable } from "./my-open-table.js";

/** @import { Send, Snapshot } from "./types.js" */

export class Listing {
  #box = byId("listing");
  #offer = byId("listing-offer");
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
    const problem = byId("problem");
    for (const command of ["open-to-all", "wait-longer", "close-to-all"]) {
      byId(command).addEventListener("click", async () => {
        say(problem, "");
        const isDone = await attempt(
          () => send(command),
          (message) => say(problem, message),
        );
        if (!isDone) problem.scrollIntoView({ block: "nearest" });
      });
    }
  }

  /** @param {Snapshot} table */
  show({ listing, me, seats, started, standsIn }) {
    const hasJustOpened = listing !== null && !this.#offer.hidden;
    const hasJustClosed = listing === null && this.#box.contains(document.activeElement);
    const isHost = me !== null && seats[me].host && !started;
    this.#hasRoom = seats.some((seat) => seat.bot);
    const mayOpen = isHost && this.#hasRoom && this.#offer.dataset.offered === "true";
    this.#offer.hidden = listing !== null || !mayOpen;
    this.#box.hidden = listing === null;
    byId("listing-controls").hidden = !isHost;
    byId("wait-longer").hidden = !this.#hasRoom;
    const state = t(this.#hasRoom ? "listing.is-open" : "listing.is-full");
    say(byId("listing-state"), isHost && !standsIn ? `${state} ${t("listing.stand-ins")}` : state);
    this.#countdown.set(listing?.startsIn ?? null, true);
    if (listing && me !== null) noteOpenTable(listing.ticket, this.#id);
    if (hasJustOpened) {
      this.#box.scrollIntoView({ block: "center" });
      byId("close-to-all").focus({ preventScroll: true });
    }
    if (hasJustClosed) byId("open-to-all").focus({ preventScroll: true });
  }
}
