// The game's clock, and the countdown to a bot standing in.

import { asClock, Countdown, LAST_MINUTES } from "../countdown.js";
import { byId, say } from "../dom.js";
import { sound } from "../sounds.js";
import { t } from "../texts.js";
import { toast } from "./toast.js";
import { nameOf } from "./words.js";

/** @import { Snapshot } from "./types.js" */

const STAND_IN_NOTICE = 20;

export class Clocks {
  /** @type {Snapshot | undefined} */
  #table;
  /** @type {number | null} */
  #before = null;
  #game = new Countdown((seconds) => this.#showGame(seconds));
  #standIn = new Countdown((seconds) => this.#showStandIn(seconds));

  /** @param {Snapshot} table */
  set(table) {
    this.#table = table;
    this.#game.set(table.secondsLeft, !(table.paused || table.deserted || table.result));
    this.#standIn.set(table.standInAfter, true);
  }

  get isAway() {
    const table = this.#table;
    return table?.result === null && table.mine.some((seat) => table.seats[seat].away);
  }

  /** Whether a bot plays for this player, or is about to and can still be put off. */
  get awaitsMe() {
    const table = this.#table;
    const isWarned = table?.turn === table?.me && !byId("stand-in").hidden;
    return this.isAway || (isWarned && table?.mayExtend === true);
  }

  /** @param {number | null} seconds */
  #showGame(seconds) {
    const clock = byId("clock");
    const late = seconds !== null && seconds <= LAST_MINUTES;
    if (late && this.#before !== null && this.#before > LAST_MINUTES && !this.#table?.result) {
      sound("warning");
      toast(t("table.five-minutes"));
    }
    this.#before = seconds === null ? null : Math.min(seconds, this.#before ?? seconds);
    clock.hidden = seconds === null;
    clock.classList.toggle("late", late);
    say(clock, asClock(seconds ?? 0));
  }

  /** @param {number | null} seconds */
  #showStandIn(seconds) {
    const table = this.#table;
    const notice = byId("stand-in");
    notice.hidden = seconds === null || seconds > STAND_IN_NOTICE;
    if (!table || table.turn === null || seconds === null) return;
    notice.classList.toggle("mine", table.turn === table.me);
    const mine = table.mayExtend ? "table.stand-in-tap" : "table.stand-in-you";
    const key = table.turn === table.me ? mine : "table.stand-in-soon";
    say(notice, t(key, { seconds, name: nameOf(table, table.turn) }));
  }
}
