// What has happened at the table: since this player's last turn, and all of it to read back.

import { pawn } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { attempt } from "../request.js";
import { sayWithRule } from "../rule-link.js";
import { t } from "../texts.js";
import { isYou, story } from "./words.js";

/** @import { Action, History, Send, Snapshot } from "./types.js" */

// A phone has room for one round. A wide screen shows more, the older part faintly.
const ROUND = 3;
const MOST = 10;
/** @type {ScrollIntoViewOptions} */
const NEAR = { block: "nearest" };

export class News {
  /** @type {Map<number, Action>} */
  #actions = new Map();
  /** A fold that came of a card that this page threw. */
  #forcedFolds = new Set();
  #hasLostTurn = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Snapshot} table
   * @param {Action} action
   * @param {boolean} isForced
   */
  add(table, action, isForced) {
    this.#actions.set(action.number, action);
    if (isForced) this.#forcedFolds.add(action.number);
    const isNewest = action.number === table.recent.at(-1)?.number;
    const isLost = isForced || (action.kind === "dead" && isYou(table, action.seat));
    this.#hasLostTurn ||= isLost && isNewest;
    const spoken = byId("spoken");
    spoken.append(el("p", {}, this.#sentence(table, action)));
    if (spoken.childElementCount > MOST) spoken.firstElementChild?.remove();
  }

  /** A snapshot has only the last few actions. This gets the others, and the game's story. */
  async fetch() {
    /** @type {History} */
    const history = await this.#send("history");
    for (const action of history.actions) this.#actions.set(action.number, action);
    return history;
  }

  /**
   * Whether something since this player's last turn is unknown here, as after a reload.
   * @param {Snapshot} table
   */
  hasGap(table) {
    const run = this.#unbroken(table);
    return table.me !== null && run[0]?.number !== 1 && !run.some((one) => wasOwnTurn(table, one));
  }

  /**
   * The newest round and whatever touched this player, as far back as their last turn.
   * @param {Snapshot} table
   * @param {Action} [upTo]
   */
  headlines(table, upTo) {
    const run = this.#unbroken(table, upTo);
    const own = run.filter((one) => wasOwnTurn(table, one)).at(-1);
    const since = run.filter(({ number }) => number > (own?.number ?? 0));
    const round = since.filter(({ kind }) => kind !== "deal").slice(-ROUND);
    const isLoss = own && (own.kind === "dead" || this.#forcedFolds.has(own.number));
    const told = since.filter((one) => round.includes(one) || touches(table, one));
    return [...(own && (isLoss || told.length === 0) ? [own] : []), ...told];
  }

  /**
   * The worst that was done to this player's pawns since their last turn, in one sentence.
   * @param {Snapshot} table
   */
  alarm(table) {
    const blows = this.headlines(table).filter((one) => one.kind !== "dead" && touches(table, one));
    if (blows.length === 0) return "";
    return t(blows.every(({ kind }) => kind === "swap") ? "story.swapped-you" : "story.hit-you");
  }

  /** Its reason may be below the edge of a short screen. */
  pointOutLostTurn() {
    if (this.#hasLostTurn) byId("log").querySelector(".touches:not(.older)")?.scrollIntoView(NEAR);
    this.#hasLostTurn = false;
  }

  /**
   * @param {Snapshot} table
   * @param {Action} [upTo] is the last to be told
   */
  show(table, upTo) {
    const headlines = this.headlines(table, upTo);
    const run = this.#unbroken(table, upTo);
    const shown = run.filter((one, at) => at >= run.length - MOST || headlines.includes(one));
    fill(byId("log"), ...shown.map((one) => this.#line(table, one, headlines.includes(one))));
  }

  /** @param {() => Snapshot} newest */
  async readBack(newest) {
    const draw = () => {
      const table = newest();
      const lines = this.#unbroken(table).map((one) => this.#line(table, one, true));
      fill(byId("history-lines"), ...lines.reverse());
    };
    draw();
    byId("history", HTMLDialogElement).showModal();
    // Without an answer, what this page has seen is still worth reading.
    await attempt(
      () => this.fetch(),
      () => {},
    );
    draw();
  }

  /**
   * The known actions that lead up to the newest without a gap. A card that was thrown is told
   * with its move, once that has been made.
   * @param {Snapshot} table
   * @param {Action} [upTo]
   */
  #unbroken(table, upTo = table.recent[table.recent.length - 1]) {
    const run = [];
    for (let one = this.#actions.get(upTo.number); one; one = this.#actions.get(one.number - 1)) {
      if (one.kind !== "throw" || one.number === upTo.number) run.push(one);
    }
    return run.reverse();
  }

  /**
   * @param {Snapshot} table
   * @param {Action} action
   * @param {boolean} isHeadline
   */
  #line(table, action, isHeadline) {
    const isForced = this.#forcedFolds.has(action.number);
    const words = el("span");
    const rule = isForced ? "fold" : action.kind === "dead" ? action.rule : null;
    sayWithRule(words, this.#sentence(table, action), rule);
    const line = el("li", {}, pawn(action.seat), words);
    line.classList.toggle("older", !isHeadline);
    line.classList.toggle("touches", touches(table, action) || isForced);
    return line;
  }

  /**
   * @param {Snapshot} table
   * @param {Action} action
   */
  #sentence(table, action) {
    const isForced = this.#forcedFolds.has(action.number) && isYou(table, action.seat);
    const told = isForced ? t("story.forced-fold") : story(table, action);
    return action.refusal ? `${told} ${action.refusal}` : told;
  }
}

/**
 * @param {Snapshot} table
 * @param {Action} action
 */
function wasOwnTurn(table, { seat, kind, standIn }) {
  return isYou(table, seat) && !standIn && kind !== "deal" && kind !== "throw";
}

/**
 * Whether it hit or swapped a pawn of this player's, or cost them their turn.
 * @param {Snapshot} table
 * @param {Action} action
 */
function touches(table, { seat, kind, motions }) {
  if (kind === "dead") return isYou(table, seat);
  const victims = motions.filter((one, at) => one.kind === "hit" || (kind === "swap" && at > 0));
  return victims.some(({ colour }) => isYou(table, colour));
}
