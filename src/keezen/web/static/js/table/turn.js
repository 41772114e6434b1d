// This player's turn: draws the selection, takes taps, and sends what they come to, once.

import { TRACK } from "../board/geometry.js";
import { cardName } from "../cards.js";
import { button, el } from "../dom.js";
import { attempt } from "../request.js";
import { t } from "../texts.js";
import { onceWarm } from "../warming-up.js";
import { showHand } from "./hand.js";
import { followWithFocus } from "./keyboard.js";
import { landings, marksFor } from "./marks.js";
import { showPrompt } from "./prompt.js";
import { Selection } from "./selection.js";
import { advice, outcomeLabels } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Spots } from "../board/spots.js" */
/** @import { Choice, Deed, Send, Situation } from "./types.js" */

export class Turn {
  #board;
  #spots;
  #send;
  #askHint;
  /** @type {Deed | undefined} */
  #hint;
  #hintDelay = "";
  #selection;
  #remark;
  #ended = false;

  /**
   * @param {Situation} table
   * @param {{board: Board, spots: Spots, send: Send, hint?: () => Promise<Deed>}} tools
   * @param {string} remark what happened just before
   */
  constructor(table, { board, spots, send, hint }, remark) {
    this.version = table.version;
    this.#selection = new Selection(table);
    this.#board = board;
    this.#spots = spots;
    this.#send = send;
    this.#askHint = table.match ? undefined : hint;
    this.#remark = remark;
    this.#draw();
    followWithFocus();
  }

  /** The table has moved on: nothing more is drawn or sent. */
  end() {
    this.#ended = true;
  }

  get threw() {
    return this.#selection.decision?.command === "throw";
  }

  /** What went wrong while the connection was down no longer holds. */
  reconnected() {
    this.#selection.complaint = "";
    this.#draw();
  }

  back() {
    this.#step((selection) => selection.back());
  }

  /** @param {(selection: Selection) => void} change */
  async #step(change) {
    const selection = this.#selection;
    if (this.#ended || selection.decision) return;
    change(selection);
    this.#draw();
    if (!selection.complaint) followWithFocus();
    await this.#submit();
  }

  async #submit() {
    const selection = this.#selection;
    const { decision } = selection;
    if (!decision) return;
    await attempt(
      () => this.#send(decision.command, decision.body),
      (message, _code, rule) => {
        selection.restart();
        selection.complaint = message;
        selection.rule = rule;
        if (!this.#ended) this.#draw();
      },
    );
  }

  #draw() {
    const selection = this.#selection;
    const { table, card, path, complaint, decision } = selection;
    /** @param {Choice} choice */
    const pick = (choice) => this.#step(() => selection.pick(choice));
    const hint = this.#hint;
    const walked = card ? path.flatMap((choice) => choice.motions) : lastMotions(table);
    const hinted = hint && !card ? landings(this.#board, hint.motions, "target hits") : [];
    const marks = [...hinted, ...marksFor(this.#board, selection, pick)];
    this.#spots.offer(decision ? [] : marks, hint?.motions ?? walked);
    const news = selection.canGoBack || card ? "" : this.#remark;
    showHand(table, {
      selection,
      pick: (held) => this.#step(() => selection.pickCard(held)),
      advised: hint?.cards[0],
    });
    showPrompt({
      mine: true,
      question: this.#question(),
      remark:
        complaint || (hint ? t("pick.hinted", { move: advice(hint) }) : this.#hintDelay || news),
      advises: Boolean(hint) && !(card || complaint),
      complains: complaint !== "",
      rule: complaint ? selection.rule : null,
      answers: decision ? [] : this.#answers(pick),
    });
  }

  /** @param {() => Promise<Deed>} ask */
  async #fetchHint(ask) {
    const selection = this.#selection;
    selection.complaint = "";
    this.#awaitHint(t("pick.thinking"));
    followWithFocus();
    await attempt(
      async () => {
        this.#hint = await onceWarm(ask, () => this.#awaitHint(t("pick.warming-up")));
      },
      (message) => {
        if (!selection.decision) Object.assign(selection, { complaint: message, rule: null });
      },
    );
    this.#awaitHint("");
  }

  /**
   * @param {string} delay why there is no hint yet
   * @returns {boolean} whether a hint is still of use
   */
  #awaitHint(delay) {
    const changed = delay !== this.#hintDelay;
    this.#hintDelay = delay;
    if (changed && !this.#ended) this.#draw();
    return !(this.#ended || this.#selection.decision);
  }

  #question() {
    const { table, card, path, folding, isLifted } = this.#selection;
    if (folding) return t("pick.fold-sure");
    if (isLifted) return t("pick.throw-sure");
    if (table.mustFold) return t("pick.must-fold");
    if (!card) {
      const allHome = table.pawns[table.me ?? 0].every((square) => square >= TRACK);
      return t(allHome ? "pick.for-partner" : "pick.card");
    }
    if (card.rank === "J") return t(path.length > 0 ? "pick.other" : "pick.jack");
    if (card.rank !== "7") return t("pick.pawn");
    const steps = path[1]?.steps;
    if (steps) return t("pick.rest", { rest: 7 - steps });
    return t(path.length > 0 ? "pick.steps" : "pick.seven");
  }

  /** @param {(choice: Choice) => void} pick */
  #answers(pick) {
    const selection = this.#selection;
    const { table, card, options, folding, isLifted, canGoBack } = selection;
    const shares = options.filter((choice) => choice.steps !== null).reverse();
    const mayFold = table.mustFold || (table.match && !card);
    const fold = () => this.#step(() => selection.fold());
    const throwCard = () => this.#step(() => selection.throwCard());
    const ask = this.#askHint;
    const main = { class: "primary", "data-next": true };
    return [
      canGoBack && button(t("pick.back"), () => this.back(), { class: "back-button" }),
      shares.length > 0 &&
        el("div", { class: "shares" }, ...shares.map((share) => this.#share(share, pick))),
      card && isLifted && button(t("pick.throw", { card: cardName(card) }), throwCard, main),
      ask &&
        !(card || table.mustFold || this.#hint || this.#hintDelay) &&
        button(t("pick.hint"), () => this.#fetchHint(ask), { class: "small", "data-key": "hint" }),
      mayFold &&
        button(
          t(folding ? "pick.fold-yes" : "pick.fold"),
          fold,
          canGoBack || table.mustFold ? main : {},
        ),
    ];
  }

  /**
   * @param {Choice} share
   * @param {(choice: Choice) => void} pick
   */
  #share(share, pick) {
    const helped = !this.#selection.table.match;
    const steps = share.steps ?? 0;
    const rest = 7 - steps;
    const label = rest ? t("pick.split", { steps, rest }) : t("pick.all-seven");
    const outcome = helped ? outcomeLabels(this.#board.geometry, share) : [];
    const refused = helped && share.refusal !== null;
    const choice = button(String(steps), () => pick(share), {
      "aria-label": [label, ...outcome].join(", "),
      "data-key": steps,
      "data-next": true,
      "data-refused": refused,
    });
    if (rest) choice.append(el("small", {}, `+${rest}`));
    return choice;
  }
}

/** @param {Situation} table */
export function lastMotions({ recent }) {
  return recent.filter((action) => action.kind !== "deal").at(-1)?.motions ?? [];
}
