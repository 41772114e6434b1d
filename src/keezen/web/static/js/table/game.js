// The table from the first deal on: puts the board, the corners, the prompt and the hand together.

import { Board } from "../board/board.js";
import { Spots } from "../board/spots.js";
import { button, byId, el, fill } from "../dom.js";
import { attempt } from "../request.js";
import { sound } from "../sounds.js";
import { t } from "../texts.js";
import { Clocks } from "./clocks.js";
import { Corners } from "./corners.js";
import { fillEnding, headline, rematchLabel, rematchNews } from "./ending.js";
import { showHand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { Playback } from "./playback.js";
import { complain, showPrompt } from "./prompt.js";
import { lastMotions, Turn } from "./turn.js";
import { boardInWords, nameOf, story } from "./words.js";

/** @import { Prompt } from "./prompt.js" */
/** @import { Action, Send, Snapshot } from "./types.js" */

const LOG_LENGTH = 40;

export class Game {
  /** @type {Turn | undefined} */
  #turn;
  #news = "";
  #revision = -1;
  #endingShown = false;
  #threw = false;
  #clocks = new Clocks((sentence) => this.#announce(sentence));
  #tools;
  #corners;
  #playback;

  /**
   * @param {number} bottom
   * @param {Send} send
   */
  constructor(bottom, send) {
    const board = new Board(byId("board"), bottom);
    this.#corners = new Corners(board);
    this.#tools = { board, spots: new Spots(board), send, hint: () => send("hint") };
    this.#playback = new Playback(board, {
      tell: (table, action) => this.#tell(table, action),
      during: (table, action) => this.#during(table, action),
      settled: (table) => this.#settled(table),
    });
    listenToKeys(() => this.#turn?.back());
    for (const event of ["click", "keyup"]) addEventListener(event, () => this.#comeBack());
  }

  /**
   * @param {Snapshot} table
   * @param {boolean} reconnected
   */
  show(table, reconnected) {
    this.#clocks.set(table);
    byId("warming-up").hidden = !table.warmingUp;
    if (reconnected && !document.hidden) this.#comeBack();
    if (table.revision === this.#revision) {
      if (reconnected) this.#turn?.reconnected();
      return;
    }
    this.#revision = table.revision;
    if (table.version !== this.#turn?.version || table.paused) {
      this.#threw = this.#turn?.threw ?? this.#threw;
      this.#turn?.end();
      this.#turn = undefined;
    }
    void this.#playback.show(table, reconnected);
  }

  #comeBack() {
    // If this fails, the next tap or reconnect tries again.
    if (this.#clocks.awaitsMe)
      void attempt(
        () => this.#tools.send("come-back"),
        () => {},
      );
  }

  /**
   * @param {Snapshot} table
   * @param {Action} action
   */
  #tell(table, action) {
    const forced = this.#threw && action.kind === "fold" && action.seat === table.me;
    this.#log(forced ? t("story.forced-fold") : story(table, action));
  }

  /** @param {string} sentence */
  #log(sentence) {
    const log = byId("log");
    this.#news = sentence;
    log.append(el("p", {}, sentence));
    if (log.childElementCount > LOG_LENGTH) log.firstElementChild?.remove();
  }

  /** @param {string} sentence */
  #announce(sentence) {
    this.#log(sentence);
    const toast = el("p", { class: "toast", "aria-hidden": "true" }, sentence);
    byId("board").append(toast);
    setTimeout(() => toast.remove(), 5000);
  }

  /**
   * @param {Snapshot} table
   * @param {Action} action
   */
  #during(table, action) {
    const dealIsToCome = table.recent.some(
      (next) => next.kind === "deal" && next.number > action.number,
    );
    this.#tools.spots.offer([], []);
    this.#corners.show(table, action);
    showHand(dealIsToCome ? { ...table, hand: [] } : table);
    byId("hand").classList.toggle("dealing", action.kind === "deal");
    showPrompt({ question: "", remark: this.#news });
  }

  /** @param {Snapshot} table */
  #settled(table) {
    const { board, spots } = this.#tools;
    const plain = t(table.match ? "table.match" : "table.practice");
    const kind = table.fixture ? t("table.fixture", table.fixture) : plain;
    const deal = !table.result && el("span", {}, t(`table.deal-${table.dealInPack}`));
    fill(byId("standing"), el("b", {}, kind), deal);
    const sentences = boardInWords(board.geometry, table.pawns);
    fill(byId("board-in-words"), ...sentences.map((sentence) => el("p", {}, sentence)));
    byId("hand").classList.remove("dealing");
    byId("game").dataset.version = String(table.version);
    this.#corners.show(table);
    if (table.me !== null && table.turn === table.me && !table.paused) {
      if (!(this.#turn || table.thrown)) sound("turn");
      this.#turn ??= new Turn(table, this.#tools, this.#news);
      return;
    }
    spots.offer([], lastMotions(table));
    showHand(table);
    showPrompt(this.#waiting(table));
    this.#showEnding(table);
  }

  /**
   * @param {Snapshot} table
   * @returns {Prompt}
   */
  #waiting(table) {
    const { result, me, turn } = table;
    const main = { class: "primary" };
    if (result) {
      const open = () => byId("ending", HTMLDialogElement).showModal();
      const again = rematchLabel(table);
      const answers = [
        button(t("ending.show"), open),
        again && button(again, () => byId("rematch").click(), main),
      ];
      return { question: headline(table, result), remark: rematchNews(table), answers };
    }
    if (table.paused) {
      const resume = () => attempt(() => this.#tools.send("pause", { paused: false }), complain);
      return {
        question: t(table.fixture ? "table.round-paused" : "table.paused"),
        answers: [me !== null && !table.fixture && button(t("table.resume"), resume, main)],
      };
    }
    if (me !== null && table.seats[me].away) {
      // Any tap brings a player back; the button is there to say so.
      return {
        question: t("table.away"),
        answers: [el("button", { type: "button", ...main }, t("table.back"))],
      };
    }
    const aside = me === null ? t("table.watching") : table.hand.length === 0 ? t("table.out") : "";
    byId("hand").dataset.aside = aside;
    return { question: t("table.turn-of", { name: nameOf(table, turn ?? 0) }), remark: this.#news };
  }

  /** @param {Snapshot} table */
  #showEnding(table) {
    if (!table.result) return;
    byId("hand").dataset.aside = "";
    fillEnding(table, table.result);
    if (this.#endingShown) return;
    this.#endingShown = true;
    sound(table.result.winner ? "win" : "bell");
    byId("menu", HTMLDialogElement).close();
    byId("ending", HTMLDialogElement).showModal();
  }
}
