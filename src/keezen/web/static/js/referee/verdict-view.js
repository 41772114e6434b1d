// The last step: one verdict, and the card, pawn or move of it that is being looked at.

import { rankName } from "../cards.js";
import { button, byId, el, fill, say } from "../dom.js";
import { attempt, post } from "../request.js";
import { t } from "../texts.js";
import { onceWarm } from "../warming-up.js";
import { rankButton } from "./hand.js";
import { badge, listOf, noteOn } from "./move-list.js";
import { samePlace } from "./places.js";
import { drawPicked } from "./verdict-marks.js";

/** @import { Picked } from "./move-list.js" */
/** @import { RefereeBoard } from "./referee-board.js" */
/** @import { Judged, Line, Place, Question, Verdict } from "./types.js" */

/** @param {Judged} card */
function hasRuling(card) {
  const lines = card.groups.flatMap((group) => (group.obvious ? [] : group.lines));
  return [card, ...lines].some(({ notes }) => notes.some((note) => note.ruling));
}

export class VerdictView {
  /** @type {Picked} */
  #picked = {};
  #advice = "";
  #advised = false;
  #mayAsk = true;
  #ended = false;
  #card;
  #question;
  #redraw;

  /**
   * @param {Question} question
   * @param {Verdict} verdict
   * @param {() => void} redraw
   */
  constructor(question, verdict, redraw) {
    this.verdict = verdict;
    this.#question = question;
    this.#redraw = redraw;
    this.#card = verdict.cards.find((card) => card.playable) ?? verdict.cards[0];
  }

  /** The question has changed, so advice that is still under way is dropped. */
  end() {
    this.#ended = true;
  }

  /** @param {RefereeBoard} refereeBoard */
  draw(refereeBoard) {
    const { verdict } = this;
    const card = this.#card;
    drawPicked(refereeBoard, verdict, card, this.#picked, (pawn) => this.#pickPawn(pawn));

    fill(byId("judged"), ...verdict.cards.map((judged) => this.#tab(judged)));
    const { headline } = this.#picked.line ?? this.#picked.group ?? card;
    say(byId("headline"), headline.text);
    byId("headline").className = headline.answer;
    say(byId("champion-says"), this.#advice);
    byId("champion-knows").hidden = !this.#advised;

    // With one card the question is about a move; with more, it is about the hand.
    const several = this.#question.cards.length > 1;
    const consult =
      !verdict.mustFold &&
      button(t("referee.champion.ask"), () => this.#consult(), {
        class: "small",
        "data-key": "champion",
        "aria-disabled": String(!this.#mayAsk),
      });
    fill(byId("hand-verdict"), several && noteOn(verdict.hand));
    fill(
      byId("lines"),
      several && consult,
      ...card.notes.map(noteOn),
      listOf(card, this.#picked, (picked) => this.#pick(picked)),
      !several && verdict.mustFold && noteOn(verdict.hand),
      el("p", { class: "quiet" }, t("referee.show-all")),
      !several && consult,
      hasRuling(card) && el("p", { class: "quiet" }, t("referee.why-rulings")),
    );
  }

  /** @param {Judged} card */
  #tab(card) {
    const label = `${t(card.playable ? "referee.allowed" : "referee.refused")} ${rankName(card.rank)}`;
    const state = { "aria-pressed": String(card === this.#card), "data-key": card.rank };
    const click = () => {
      this.#card = card;
      this.#pick({});
    };
    return rankButton(card.rank, { "aria-label": label, ...state, click }, badge(card.playable));
  }

  /** @param {Picked} picked */
  #pick(picked) {
    this.#picked = picked;
    this.#redraw();
    const list = byId("lines");
    const shown =
      list.querySelector(".line:has([aria-pressed=true])") ??
      list.querySelector(".fold:has([aria-expanded=true])");
    shown?.scrollIntoView({ block: "nearest" });
  }

  /**
   * A pawn that is tapped after another is the one to swap with, or to walk the rest.
   * @param {Place} pawn
   */
  #pickPawn(pawn) {
    const { group: open } = this.#picked;
    const { groups } = this.#card;
    /** @param {Line} line */
    const endsWith = ({ pawns }) => pawns.length > 1 && samePlace(pawns[1], pawn);
    const seconds = open?.lines.filter(endsWith) ?? [];
    const holder = groups.find((group) => group.lines.some(endsWith));
    const own =
      groups.find((group) => samePlace(group, pawn)) ??
      (holder ? undefined : groups.find((group) => group.colour === pawn.colour));
    if (seconds.length === 1) this.#pick({ group: open, line: seconds[0] });
    else if (own && own === open) this.#pick({});
    else if (own) this.#pick({ group: own, line: own.lines.length > 1 ? undefined : own.lines[0] });
    else this.#pick({ group: holder, line: holder?.lines.find(endsWith) });
  }

  async #consult() {
    if (!this.#mayAsk) return;
    this.#advised = this.#mayAsk = false;
    this.#tell(t("referee.champion.thinking"));
    await attempt(
      async () => {
        const ask = () => post("/page/referee/advice", this.#question);
        const { rank, move } = await onceWarm(ask, () => {
          this.#tell(t("referee.champion.warming-up"));
          return !this.#ended;
        });
        this.#card = this.verdict.cards.find((card) => card.rank === rank) ?? this.#card;
        const group = this.#card.groups.find(({ lines }) => lines.some((l) => l.move === move));
        const line = group?.lines.find((other) => other.move === move);
        this.#picked = { group, line };
        this.#advised = this.#mayAsk = true;
        this.#tell(line?.advice ?? move);
      },
      (message) => {
        this.#mayAsk = true;
        this.#tell(message);
      },
    );
  }

  /** @param {string} advice */
  #tell(advice) {
    if (this.#ended || advice === this.#advice) return;
    this.#advice = advice;
    this.#redraw();
    byId("champion").scrollIntoView({ block: "nearest" });
  }
}
