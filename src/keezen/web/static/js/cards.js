import { el, svg } from "./dom.js";
import { hasText, t } from "./texts.js";

/** @typedef {{rank: string, suit: string}} Face */

export const SUITS = ["hearts", "spades", "diamonds", "clubs"];

/** @param {string} suit */
export function suitSign(suit) {
  return svg("svg", { class: "sign", "aria-hidden": "true" }, svg("use", { href: `#${suit}` }));
}

/** @param {number} seat */
export function pawn(seat) {
  return el("span", { class: `pawn ${SUITS[seat]}` }, suitSign(SUITS[seat]));
}

/** @param {number} seat */
export function suitName(seat) {
  return t(`suit.${SUITS[seat]}`);
}

/** @param {string} rank */
export function rankName(rank) {
  return hasText(`card.name.${rank}`) ? t(`card.name.${rank}`) : rank;
}

/** @param {Face} card */
export function cardName({ rank, suit }) {
  return t("card.full", { suit: t(`suit.${suit}`).toLowerCase(), rank: rankName(rank) });
}

/** @param {string} rank */
export function whatItDoes(rank) {
  return t(hasText(`card.does.${rank}`) ? `card.does.${rank}` : "card.does.number", {
    steps: rank,
  });
}

/**
 * @param {Face} card
 * @param {"explained" | "plain" | "tiny"} kind
 */
export function cardFace(card, kind) {
  const letter = hasText(`card.${card.rank}`) ? t(`card.${card.rank}`) : card.rank;
  const does = kind === "explained" && whatItDoes(card.rank);
  return el(
    "span",
    {
      class: `card ${kind} of-${card.suit}`,
      role: "img",
      "aria-label": does ? `${cardName(card)}: ${does}` : cardName(card),
    },
    el("span", { class: "index" }, letter),
    suitSign(card.suit),
    does && el("span", { class: "does" }, does),
  );
}
