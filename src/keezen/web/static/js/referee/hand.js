// The second step: the card, or the whole hand.

import { rankName, whatItDoes } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { hasText, t } from "../texts.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Dispute } from "./dispute.js" */

/**
 * A card without a suit, which makes no difference to a move.
 * @param {string} rank
 * @param {Attributes} attributes
 * @param {Child} [badge]
 */
export function rankButton(rank, attributes, badge) {
  const letter = hasText(`card.${rank}`) ? t(`card.${rank}`) : rank;
  const own = { type: "button", class: "rank", title: whatItDoes(rank), "data-rank": rank };
  return el("button", { ...own, ...attributes }, letter, badge);
}

/** @param {Dispute} dispute */
export function offerRanks(dispute) {
  const ranks = byId("ranks").dataset.ranks?.split(" ") ?? [];
  const buttons = ranks.map((rank) =>
    rankButton(rank, {
      "aria-label": rankName(rank),
      click: () => dispute.change(({ cards }) => ({ cards: [...cards, rank] })),
    }),
  );
  fill(byId("ranks"), ...buttons);
}

/** @param {Dispute} dispute */
export function showHand(dispute) {
  const held = dispute.question.cards.map((rank, at) => {
    const remove = () =>
      dispute.change(({ cards }) =>
        cards[at] === rank ? { cards: cards.filter((_, other) => other !== at) } : undefined,
      );
    const label = t("referee.hand.remove", { card: rankName(rank) });
    const bin = document.importNode(byId("bin", HTMLTemplateElement).content, true);
    return rankButton(
      rank,
      { "aria-label": label, "data-key": at, click: remove },
      el("span", { class: "away" }, bin),
    );
  });
  const empty = held.length === 0 && el("p", { class: "quiet" }, t("referee.hand.empty"));
  fill(byId("hand"), ...held, empty);
  byId("ask", HTMLButtonElement).disabled = held.length === 0;
}
