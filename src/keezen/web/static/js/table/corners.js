// Each seat's corner of the board: who sits there, their hand, and what they played last.

import { SEATS } from "../board/geometry.js";
import { cardFace, SUITS, suitName, suitSign } from "../cards.js";
import { el, fill } from "../dom.js";
import { hasText, t } from "../texts.js";
import { nameOf } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Action, Snapshot } from "./types.js" */

export class Corners {
  #corners;

  /** @param {Board} board */
  constructor(board) {
    this.#corners = SEATS.map((seat) =>
      el("div", {
        class: `corner side-${board.geometry.side(seat)} ${SUITS[seat]}`,
        role: "group",
        "aria-label": suitName(seat),
      }),
    );
    board.field.append(...this.#corners);
  }

  /**
   * @param {Snapshot} table
   * @param {Action} [happening] is shown in place of what came after it
   */
  show(table, happening) {
    for (const [seat, corner] of this.#corners.entries()) {
      const { cards, away, bot, foldIsPast } = table.seats[seat];
      const onTurn = seat === (happening ? happening.seat : table.turn);
      const last = lastOf(table, seat, happening);
      const level = hasText(`bots.${bot}`) ? t(`bots.${bot}`) : bot;
      const roles = [seat === table.partner && t("seat.partner"), level];
      corner.classList.toggle("on-turn", onTurn);
      corner.classList.toggle("playing", last === happening);
      corner.classList.toggle("dealing", happening?.kind === "deal");
      fill(
        corner,
        el("p", { class: "name" }, suitSign(SUITS[seat]), el("span", {}, nameOf(table, seat))),
        el(
          "p",
          { class: "backs", role: "img", "aria-label": t("seat.cards", { count: cards }) },
          el("b", {}, String(cards)),
          ...Array.from({ length: cards }, (_, i) => el("span", { class: "back", "--i": i })),
        ),
        el(
          "p",
          { class: "tags" },
          onTurn && el("span", { class: "unseen" }, t("seat.on-turn")),
          seat === table.dealer && el("span", { class: "dealer" }, t("seat.dealer")),
          el("span", {}, away ? t("seat.away") : roles.filter(Boolean).join(" · ")),
        ),
        last && (last === happening || !(foldIsPast && last.kind === "fold")) && lastCards(last),
      );
    }
  }
}

/**
 * @param {Snapshot} table
 * @param {number} seat
 * @param {Action} [happening]
 */
function lastOf({ seats, recent }, seat, happening) {
  const { last } = seats[seat];
  if (!(happening && last && last.number >= happening.number)) return last;
  const earlier = recent.filter(
    (action) => action.seat === seat && action.kind !== "deal" && action.number <= happening.number,
  );
  return earlier.at(-1) ?? null;
}

/** @param {Action} action */
function lastCards({ kind, cards }) {
  const caption = kind === "fold" ? t("seat.folded") : kind === "dead" && t("seat.dead");
  return el(
    "p",
    { class: `last ${kind}` },
    el("span", { class: "pile" }, ...cards.map((card) => cardFace(card, "tiny"))),
    caption && el("span", { class: "caption" }, caption),
  );
}
