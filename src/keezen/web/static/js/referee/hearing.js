// The last step: one verdict, and the card, pawn or move of it that is being looked at.

import { rankName } from "../cards.js";
import { button, byId, el, fill } from "../dom.js";
import { attempt } from "../request.js";
import { t } from "../texts.js";
import { askChampion } from "./champion.js";
import { drawLines, overview } from "./drawing.js";
import { rankButton } from "./hand.js";
import { badge, listOf, noteOn } from "./lines.js";
import { samePlace } from "./places.js";

/** @import { Picked } from "./lines.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Judged, Place, Question, Verdict } from "./types.js" */

export class Hearing {
  /** @type {Picked} */
  #picked = {};
  /** @type {string[]} What the champion has said so far. */
  #advice = [];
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

  /** @param {Stage} stage */
  draw(stage) {
    const { verdict } = this;
    const card = this.#card;
    const { group, line } = this.#picked;
    const lines = line ? [line] : (group?.lines ?? overview(card));
    drawLines(stage, verdict, card, lines, (pawn) => this.#pickPawn(pawn));

    const several = this.#question.cards.length > 1;
    fill(byId("judged"), ...verdict.cards.map((judged) => this.#tab(judged)));
    fill(byId("headline"), el("h2", { class: card.playable ? "yes" : "no" }, card.headline));
    fill(byId("hand-verdict"), several && noteOn(verdict.hand));
    fill(byId("champion"), ...this.#advice.map((text) => el("p", {}, text)));
    fill(
      byId("lines"),
      ...card.notes.map(noteOn),
      listOf(card, this.#picked, (picked) => this.#pick(picked)),
      !several && verdict.mustFold && noteOn(verdict.hand),
      el("p", { class: "quiet" }, t("referee.show-all")),
      !verdict.mustFold &&
        button(t("referee.champion.ask"), () => this.#consult(), {
          "data-key": "champion",
          "aria-disabled": String(!this.#mayAsk),
        }),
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
  }

  /**
   * A pawn that is tapped after another is the one to swap with, or to walk the rest.
   * @param {Place} pawn
   */
  #pickPawn(pawn) {
    const { group: open } = this.#picked;
    const { groups } = this.#card;
    /** @param {import("./types.js").Line} line */
    const endsWith = ({ pawns }) => pawns.length > 1 && samePlace(pawns[1], pawn);
    const seconds = open?.lines.filter(endsWith) ?? [];
    const own = groups.find((group) => samePlace(group, pawn));
    const holder = groups.find((group) => group.lines.some(endsWith));
    if (seconds.length === 1) this.#pick({ group: open, line: seconds[0] });
    else if (own && own === open) this.#pick({});
    else if (own) this.#pick({ group: own, line: own.lines.length > 1 ? undefined : own.lines[0] });
    else this.#pick({ group: holder, line: holder?.lines.find(endsWith) });
    const list = byId("lines");
    const shown =
      list.querySelector(".line:has([aria-pressed=true])") ??
      list.querySelector("[aria-expanded=true]");
    shown?.scrollIntoView({ block: "nearest" });
  }

  async #consult() {
    if (!this.#mayAsk) return;
    this.#mayAsk = false;
    this.#tell(t("referee.champion.thinking"));
    await attempt(
      async () => {
        const { rank, move } = await askChampion(this.#question, () => {
          this.#tell(t("referee.champion.warming-up"));
          return !this.#ended;
        });
        this.#card = this.verdict.cards.find((card) => card.rank === rank) ?? this.#card;
        const group = this.#card.groups.find(({ lines }) => lines.some((l) => l.move === move));
        const line = group?.lines.find((other) => other.move === move);
        this.#picked = { group, line };
        const words = { card: rankName(this.#card.rank), move: line?.words ?? move };
        this.#advice = [t("referee.champion.plays", words), t("referee.champion.knows")];
      },
      (message) => {
        this.#advice = [message];
      },
    );
    this.#mayAsk = true;
    this.#tell(...this.#advice);
  }

  /** @param {string[]} advice */
  #tell(...advice) {
    if (this.#ended) return;
    const news = advice[0] !== byId("champion").firstChild?.textContent;
    this.#advice = advice;
    this.#redraw();
    if (news) byId("champion").scrollIntoView({ block: "nearest" });
  }
}
