// The game's clock, and the countdown to a bot standing in.

import { asClock, Countdown, LAST_MINUTES } from "../countdown.js";
import { byId, say } from "../dom.js";
import { sound } from "../sounds.js";
import { t } from "../texts.js";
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
  #announce;

  /** @param {(sentence: string) => void} announce */
  constructor(announce) {
    this.#announce = announce;
  }

  /** @param {Snapshot} table */
  set(table) {
    this.#table = table;
    this.#game.set(table.secondsLeft, !(table.paused || table.result));
    this.#standIn.set(table.standInAfter, true);
  }

  /** Whether a bot is about to play for this player, or does so already. */
  get awaitsMe() {
    const table = this.#table;
    if (!table || table.me === null || table.result) return false;
    return table.seats[table.me].away || (table.turn === table.me && !byId("stand-in").hidden);
  }

  /** @param {number | null} seconds */
  #showGame(seconds) {
    const clock = byId("clock");
    const late = seconds !== null && seconds <= LAST_MINUTES;
    if (late && this.#before !== null && this.#before > LAST_MINUTES && !this.#table?.result) {
      sound("warning");
      this.#announce(t("table.five-minutes"));
    }
    this.#before = seconds === null ? null : Math.min(seconds, this.#before ?? seconds);
    clock.hidden = false;
    clock.classList.toggle("late", late);
    clock.classList.toggle("none", seconds === null);
    say(clock, seconds === null ? t("table.no-clock") : asClock(seconds));
  }

  /** @param {number | null} seconds */
  #showStandIn(seconds) {
    const table = this.#table;
    const notice = byId("stand-in");
    notice.hidden = seconds === null || seconds > STAND_IN_NOTICE;
    if (!table || table.turn === null || seconds === null) return;
    const key = table.turn === table.me ? "table.stand-in-you" : "table.stand-in-soon";
    say(notice, t(key, { seconds, name: nameOf(table, table.turn) }));
  }
}
