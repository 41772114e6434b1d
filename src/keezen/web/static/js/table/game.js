// The table from the first deal on: puts the board, the hand, the prompt and the news together.

import { Board } from "../board/board.js";
import { NamePlates } from "../board/name-plates.js";
import { Spots } from "../board/spots.js";
import { byId, el, fill } from "../dom.js";
import { attempt } from "../request.js";
import { t } from "../texts.js";
import { nudge, titleTab } from "./attention.js";
import { Clocks } from "./clocks.js";
import { Curtain } from "./curtain.js";
import { Ending } from "./ending.js";
import { showHand } from "./hand.js";
import { followWithFocus, listenToKeys } from "./keyboard.js";
import { tracesOf } from "./marks.js";
import { News } from "./news.js";
import { Pile } from "./pile.js";
import { Playback } from "./playback.js";
import { showPlayers } from "./players.js";
import { complain, showPrompt } from "./prompt.js";
import { Reactions } from "./reactions.js";
import { Turn } from "./turn.js";
import { waitingPrompt } from "./waiting.js";
import { boardInWords } from "./words.js";

/** @import { Action, Send, Snapshot } from "./types.js" */

const ignore = () => {};

export class Game {
  /** @type {Turn | undefined} */
  #turn;
  #threw = false;
  #nudgedAt = -1;
  #drawn = "";
  #isSettled = false;
  #clocks = new Clocks();
  #curtain = new Curtain();
  #table;
  #tools;
  #plates;
  #pile;
  #news;
  #reactions;
  #ending;
  #playback;

  /**
   * @param {Snapshot} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#table = table;
    const board = new Board(byId("board"), table.mine[0] ?? 0);
    this.#plates = new NamePlates(board);
    this.#pile = new Pile(board);
    this.#tools = { board, spots: new Spots(board), send, hint: () => send("hint") };
    this.#news = new News(send);
    this.#ending = new Ending(() => this.#news.fetch(), send);
    this.#reactions = new Reactions(board, (command, body) => this.#ask(command, body));
    this.#playback = new Playback(board, {
      tell: (action) => this.#tell(action),
      during: (action) => this.#during(action),
      settled: () => this.#settled(),
    });
    listenToKeys(() => this.#turn?.back());
    for (const event of ["click", "keyup"]) addEventListener(event, () => this.#comeBack());
    byId("read-back").addEventListener("click", () => this.#news.readBack(() => this.#seen));
  }

  /**
   * @param {Snapshot} table
   * @param {boolean} reconnected
   */
  show(table, reconnected) {
    this.#table = table;
    this.#clocks.set(table);
    this.#reactions.show(table, reconnected);
    titleTab(isMyTurn(table));
    byId("warming-up").hidden = !table.warmingUp;
    byId("bots-failed").hidden = !table.botsFailed;
    if (reconnected && !document.hidden && this.#clocks.isAway) this.#comeBack();
    if (reconnected) this.#turn?.reconnected();
    const drawn = whatIsDrawn(table);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (table.version !== this.#turn?.version || !isMyTurn(table)) {
      this.#threw = this.#turn?.threw ?? this.#threw;
      this.#turn?.end();
      this.#turn = undefined;
    }
    void this.#playback.show(table, reconnected);
  }

  /** The newest table, as whoever holds the device may see it. */
  get #seen() {
    return this.#curtain.over(this.#table);
  }

  /**
   * @param {string} command
   * @param {object} body
   */
  #ask(command, body) {
    void attempt(() => this.#tools.send(command, body), complain);
  }

  #comeBack() {
    // If this fails, the next tap or reconnect tries again.
    if (this.#clocks.awaitsMe) void attempt(() => this.#tools.send("come-back"), ignore);
  }

  /** @param {Action} action */
  #tell(action) {
    const isMine = this.#table.mine.includes(action.seat) && !action.standIn;
    this.#news.add(this.#seen, action, this.#threw && isMine && action.kind === "fold");
  }

  /** @param {Action} action */
  #during(action) {
    const table = this.#seen;
    const dealIsToCome = table.recent.some(
      (next) => next.kind === "deal" && next.number > action.number,
    );
    this.#isSettled = false;
    this.#tools.spots.offer([], []);
    showPlayers(this.#plates, table, action);
    this.#pile.show(table.recent, action);
    this.#news.show(table, action);
    showHand(dealIsToCome ? { ...table, hand: [] } : table);
    byId("hand").classList.toggle("dealing", action.kind === "deal");
    showPrompt({ question: "" });
  }

  #settled() {
    const table = this.#seen;
    const { board, spots } = this.#tools;
    this.#isSettled = true;
    showStanding(table);
    const sentences = boardInWords(board.geometry, table.pawns);
    fill(byId("board-in-words"), ...sentences.map((sentence) => el("p", {}, sentence)));
    byId("hand").classList.remove("dealing");
    byId("game").dataset.version = String(table.version);
    showPlayers(this.#plates, table);
    this.#pile.show(table.recent);
    this.#news.show(table);
    this.#news.pointOutLostTurn();
    if (this.#news.hasGap(table) && table.passTo === undefined) void this.#fillGap();
    if (isMyTurn(table) && !table.thrown && this.#nudgedAt !== table.version) {
      this.#nudgedAt = table.version;
      nudge();
    }
    const traces = tracesOf(board, this.#news.headlines(table));
    if (isMyTurn(table) && table.passTo === undefined) {
      this.#turn ??= new Turn(table, this.#tools);
      this.#turn.recall(traces, this.#news.alarm(table));
      return;
    }
    spots.offer(traces.marks, traces.motions);
    showHand(table);
    showPrompt(
      waitingPrompt(table, {
        resume: () => this.#ask("pause", { paused: false }),
        liftCurtain: (name) => {
          this.#curtain.lift(name);
          if (this.#isSettled) this.#settled();
        },
      }),
    );
    if (table.passTo) followWithFocus();
    if (table.result) this.#ending.show(table, table.result);
  }

  async #fillGap() {
    const isFilled = await attempt(() => this.#news.fetch(), ignore);
    if (isFilled && this.#isSettled && !this.#news.hasGap(this.#seen)) this.#settled();
  }
}

/** @param {Snapshot} table */
function isMyTurn({ me, turn, paused }) {
  return me !== null && turn === me && !paused;
}

/**
 * A reaction or a tick of the clock must not take a button from under a finger.
 * @param {Snapshot} table
 */
function whatIsDrawn(table) {
  const seats = table.seats.map((seat) => ({ ...seat, reaction: null }));
  const ticking = { revision: 0, secondsLeft: 0, standInAfter: 0, mayExtend: true };
  return JSON.stringify({ ...table, ...ticking, seats });
}

/** @param {Snapshot} table */
function showStanding({ match, fixture, result, stock }) {
  const kind = fixture ? t("table.fixture", fixture) : t(match ? "table.match" : "table.practice");
  const pack = !result && el("span", {}, t(stock ? "table.stock" : "table.no-stock", { stock }));
  fill(byId("standing"), el("b", {}, kind), pack);
}
