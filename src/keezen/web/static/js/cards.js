import { el, svg } from "./dom.js";
import { hasText, t } from "./texts.js";

/** @typedef {{rank: string, suit: string}} Face */

export const SUITS = ["hearts", "spades", "diamonds", "clubs"];

// The pips of a number card: how many stand in each side column, and the heights of those between.
/** @type {Record<string, [number, number[]]>} */
const PIPS = {
  2: [0, [0, 1]],
  3: [0, [0, 0.5, 1]],
  4: [2, []],
  5: [2, [0.5]],
  6: [3, []],
  7: [3, [0.25]],
  8: [3, [0.25, 0.75]],
  9: [4, [0.5]],
  10: [4, [0.17, 0.83]],
};

/**
 * @param {string} id one of `templates/sprite.html`
 * @param {string} kind
 */
function drawing(id, kind) {
  return svg("svg", { class: kind, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/** @param {string} suit */
export function suitSign(suit) {
  return drawing(suit, "sign");
}

/** @param {number} seat */
export function pawn(seat) {
  return el("span", { class: `pawn ${SUITS[seat]}` }, suitSign(SUITS[seat]));
}

/**
 * A person's face is their pawn. Each seat's bot has a face of its own.
 * @param {number} seat
 * @param {boolean} isBot
 */
export function face(seat, isBot) {
  const disc = pawn(seat);
  disc.classList.add("face");
  if (isBot) disc.replaceChildren(drawing(`robot-${seat}`, "robot"));
  return disc;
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
    kind !== "tiny" && picture(card),
    does && el("span", { class: "does" }, does),
  );
}

/** @param {Face} card */
function picture({ rank, suit }) {
  if (rank === "A") return drawing(suit, "card-art ace");
  if (!(rank in PIPS)) return drawing(`court-${rank}`, "card-art court");
  const [rows, between] = PIPS[rank];
  const size = rows > 3 ? 12 : 14;
  /** @type {(across: number, down: number) => SVGElement} */
  const pip = (across, down) => {
    const [x, y] = [across * (48 - size), down * (48 - size)];
    return svg("use", { href: `#${suit}`, x, y, width: size, height: size });
  };
  const sides = Array.from({ length: rows }, (_, row) => row / (rows - 1));
  return svg(
    "svg",
    { class: "card-art", viewBox: "0 0 48 48", "aria-hidden": "true" },
    ...sides.flatMap((down) => [pip(0.05, down), pip(0.95, down)]),
    ...between.map((down) => pip(0.5, down)),
  );
}

export function cardBack() {
  return el("span", { class: "card-back" });
}
