// This player's turn: draws the selection, takes taps, and sends what they come to, once.

import { cardName } from "../cards.js";
import { button, el } from "../dom.js";
import { attempt } from "../request.js";
import { finalButton, spendTap } from "../taps.js";
import { t } from "../texts.js";
import { onceWarm } from "../warming-up.js";
import { showHand } from "./hand.js";
import { followWithFocus } from "./keyboard.js";
import { landings, marksFor, sharesOf } from "./marks.js";
import { bringIntoView, showPrompt } from "./prompt.js";
import { Selection } from "./selection.js";
import { advice, outcomeLabels, suitOf } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Spots } from "../board/spots.js" */
/** @import { Traces } from "./marks.js" */
/** @import { Choice, Deed, Send, Situation } from "./types.js" */

// In milliseconds. After this long a move is taken to hang.
const SLOW = 3000;

export class Turn {
  #board;
  #spots;
  #send;
  #askHint;
  /** @type {Deed | undefined} */
  #hint;
  #hintDelay = "";
  #selection;
  /** @type {Traces} */
  #traces = { motions: [], marks: [] };
  #alarm = "";
  /** @type {object | undefined} The newest attempt to send the move. */
  #sending;
  #isSlow = false;
  #ended = false;

  /**
   * @param {Situation} table
   * @param {{board: Board, spots: Spots, send: Send, hint?: () => Promise<Deed>}} tools
   */
  constructor(table, { board, spots, send, hint }) {
    this.version = table.version;
    this.#selection = new Selection(table);
    this.#board = board;
    this.#spots = spots;
    this.#send = send;
    this.#askHint = table.match ? undefined : hint;
    this.#draw();
    followWithFocus();
  }

  /**
   * Shows what happened since this player's last turn.
   * @param {Traces} traces
   * @param {string} alarm what was done to their pawns, which a short screen must show too
   */
  recall(traces, alarm) {
    const isNews = alarm !== this.#alarm;
    this.#traces = traces;
    this.#alarm = alarm;
    if (isNews) this.#draw();
    else this.#drawBoard();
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
    if (this.#selection.complaint === "") return;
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
    if (selection.decision) spendTap();
    else bringIntoView(selection.asksForPawn ? "board" : "prompt");
    await this.#submit();
  }

  /** Sending twice does no harm, because a move names the version that it answers. */
  async #submit() {
    const selection = this.#selection;
    const { decision } = selection;
    if (!decision) return;
    const sending = {};
    this.#sending = sending;
    this.#awaitAnswer(false);
    setTimeout(() => this.#sending === sending && this.#awaitAnswer(true), SLOW);
    await attempt(
      () => this.#send(decision.command, decision.body),
      (message, _code, rule) => {
        if (this.#sending !== sending) return;
        this.#sending = undefined;
        selection.restart();
        selection.refuse(message, rule);
        this.#awaitAnswer(false);
      },
    );
  }

  /** @param {boolean} isSlow */
  #awaitAnswer(isSlow) {
    this.#isSlow = isSlow;
    if (!this.#ended) this.#draw();
  }

  #draw() {
    const selection = this.#selection;
    const { table, card, complaint, decision } = selection;
    const hint = decision ? undefined : this.#hint;
    this.#drawBoard();
    showHand(table, {
      selection,
      pick: (held) => this.#step(() => selection.pickCard(held)),
      advised: hint?.cards[0],
    });
    const again = this.#isSlow && button(t("pick.again"), () => this.#submit());
    showPrompt({
      mine: true,
      question: this.#question(),
      remark: complaint || (hint ? t("pick.hinted", { move: advice(hint) }) : this.#hintDelay),
      advises: Boolean(hint) && !(card || complaint),
      complains: complaint !== "",
      rule: complaint ? selection.rule : null,
      answers: decision ? [again] : this.#answers(),
    });
  }

  #drawBoard() {
    const [board, selection, hint] = [this.#board, this.#selection, this.#hint];
    const { card, path, decision } = selection;
    const walked = card ? path.flatMap((choice) => choice.motions) : this.#traces.motions;
    const followsHint = hint && (!card || card.rank === hint.cards[0]?.rank);
    const marks = [
      ...(card ? [] : this.#traces.marks),
      ...(hint && !card ? landings(board, hint.motions, "target hits") : []),
      ...marksFor(board, selection, this.#pick, (colour) => this.#refuse(colour)),
      ...(followsHint ? sharesOf(board, hint) : []),
    ];
    this.#spots.offer(decision ? [] : marks, followsHint ? hint.motions : walked);
  }

  /** @param {Choice} choice */
  #pick = (choice) => this.#step((selection) => selection.pick(choice));

  /** @param {number} colour of a pawn that is not on offer */
  #refuse(colour) {
    const { table, card, isLifted, path } = this.#selection;
    const isOthers = path.length === 0 && colour !== (table.colour ?? table.me);
    const why = !card || isLifted ? "card-first" : isOthers ? "not-yours" : "not-now";
    void this.#step((selection) => selection.refuse(t(`pick.${why}`), null));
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
        if (!selection.decision) selection.refuse(message, null);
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
    const { table, card, path, folding, isLifted, decision } = this.#selection;
    if (decision) return t(this.#isSlow ? "pick.hangs" : "pick.sending");
    if (folding) return t("pick.fold-sure");
    if (isLifted) return t("pick.throw-sure");
    if (table.mustFold) return `${this.#alarm} ${t("pick.must-fold")}`.trim();
    if (!card) {
      if (this.#alarm) return `${this.#alarm} ${t("pick.card-after-news")}`;
      const playsBoth = (table.you?.length ?? 0) > 1;
      if (playsBoth) return t("pick.with-suit", { suit: suitOf(table.colour ?? 0) });
      return t((table.colour ?? table.me) === table.me ? "pick.card" : "pick.for-partner");
    }
    if (card.rank === "J") return t(path.length > 0 ? "pick.other" : "pick.jack");
    if (card.rank !== "7") return t("pick.pawn");
    const steps = path[1]?.steps;
    if (steps) return t("pick.rest", { rest: 7 - steps });
    return t(path.length > 0 ? "pick.steps" : "pick.seven");
  }

  #answers() {
    const selection = this.#selection;
    const { table, card, options, folding, isLifted, canGoBack } = selection;
    const shares = options.filter((choice) => choice.steps !== null).reverse();
    const mayFold = table.mustFold || (table.match && !card);
    const fold = () => this.#step(() => selection.fold());
    const throwCard = () => this.#step(() => selection.throwCard());
    const ask = this.#askHint;
    const main = { class: "primary", "data-next": true };
    return [
      canGoBack && button(t("pick.back"), () => this.back(), { "data-next": folding }),
      shares.length > 0 && el("div", { class: "shares" }, ...shares.map((one) => this.#share(one))),
      card && isLifted && finalButton(t("pick.throw", { card: cardName(card) }), throwCard, main),
      ask &&
        !(card || table.mustFold || this.#hint || this.#hintDelay) &&
        button(t("pick.hint"), () => this.#fetchHint(ask), { class: "small", "data-key": "hint" }),
      mayFold &&
        finalButton(
          t(folding ? "pick.fold-yes" : "pick.fold"),
          fold,
          canGoBack || table.mustFold ? main : { class: "small" },
        ),
    ];
  }

  /** @param {Choice} share */
  #share(share) {
    const helped = !this.#selection.table.match;
    const steps = share.steps ?? 0;
    const rest = 7 - steps;
    const label = rest ? t("pick.split", { steps, rest }) : t("pick.all-seven");
    const outcome = helped ? outcomeLabels(this.#board.geometry, share) : [];
    const refused = helped && share.refusal !== null;
    const choice = button(String(steps), () => this.#pick(share), {
      "aria-label": [label, ...outcome].join(", "),
      "data-key": steps,
      "data-next": true,
      "data-refused": refused,
    });
    if (rest) choice.append(el("small", {}, `+${rest}`));
    return choice;
  }
}
