// The table in words: for the log, the labels and screen readers.

import { TRACK, WAITING } from "../board/geometry.js";
import { rankName, suitName } from "../cards.js";
import { t } from "../texts.js";

/** @import { Geometry } from "../board/geometry.js" */
/** @import { Choice, Company, Deed } from "./types.js" */

/** @param {number} seat */
export const suitOf = (seat) => suitName(seat).toLowerCase();

/**
 * @param {Company} table
 * @param {number} seat
 */
export function isYou({ you, me }, seat) {
  return you ? you.includes(seat) : seat === me;
}

/**
 * @param {Company} table
 * @param {number} seat
 */
export function nameOf(table, seat) {
  const { name, bot } = table.seats[seat];
  if (bot) return t(`seat.bot-${seat}`);
  return name || (seat === table.me ? t("seat.you") : suitName(seat));
}

/**
 * The text for `key`, or the one that speaks to the reader if it is about them.
 * @param {Company} table
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function about(table, seat, key, values = {}) {
  return t(isYou(table, seat) ? `${key}-you` : key, { name: nameOf(table, seat), ...values });
}

/**
 * @param {Company} table
 * @param {Deed} deed
 */
export function story(table, deed) {
  const { seat, motions, standIn } = deed;
  const name = standIn ? about(table, seat, "story.stand-in") : nameOf(table, seat);
  const whose = deed.kind === "swap" ? about(table, motions[1].colour, "story.pawn-of") : "";
  const key = `story.${whatOf(deed)}${isYou(table, seat) && !standIn ? "-you" : ""}`;
  const sequels = motions.map(({ kind, colour, path }) => {
    if (kind === "hit") return about(table, colour, "story.hit");
    return path[0] < TRACK && path[path.length - 1] >= TRACK && about(table, colour, "story.home");
  });
  return [t(key, { name, whose, ...particulars(deed) }), ...sequels.filter(Boolean)].join(" ");
}

/**
 * A move without its player, to follow a colon.
 * @param {Deed} deed
 * @param {Deed} [insteadOf] a different move that has just been named
 */
export function advice(deed, insteadOf) {
  const sentence = bareAdvice(deed);
  const alike = insteadOf && bareAdvice(insteadOf) === sentence;
  const other = whatOf(deed) === "split" ? "advice.other-split" : "advice.other-pawn";
  return withHits(deed, alike ? t(other) : sentence);
}

/** @param {Deed} deed */
function bareAdvice(deed) {
  const [what, values] = [whatOf(deed), particulars(deed)];
  const cardSaysSteps = what === "walk" && values.card === String(values.first);
  return t(`advice.${cardSaysSteps ? "steps" : what}`, values);
}

/** @param {Deed} deed */
function whatOf({ kind, motions, shuffled, backwards }) {
  if (shuffled) return "shuffle";
  if (motions.filter((motion) => motion.kind === "walk").length > 1) return "split";
  return backwards ? "back" : (motions[0]?.kind ?? kind);
}

/** @param {Deed} deed */
function particulars({ kind, cards, motions }) {
  const walks = motions.filter((motion) => motion.kind === "walk");
  const [first, second] = walks.map(({ path }) => path.length - 1);
  return {
    card: cards[0] ? rankName(cards[0].rank) : "",
    suit: kind === "swap" ? suitOf(motions[1].colour) : "",
    first,
    second,
  };
}

/**
 * @param {Deed} deed
 * @param {string} sentence
 */
function withHits({ motions }, sentence) {
  const hits = motions
    .filter((motion) => motion.kind === "hit")
    .map(({ colour }) => t("advice.hit", { suit: suitOf(colour) }));
  return [sentence, ...hits].join(" ");
}

/**
 * @param {Geometry} geometry
 * @param {number} square
 */
export function where(geometry, square) {
  if (square === WAITING) return t("square.waiting");
  if (square >= TRACK) return t("square.home", { number: square - TRACK + 1 });
  return t("square.track", { number: geometry.number(square) });
}

/**
 * @param {Geometry} geometry
 * @param {Choice} choice
 */
export function pawnLabel(geometry, { colour, square }) {
  return t("square.pawn", { suit: suitOf(colour), where: where(geometry, square) });
}

/**
 * Where a choice leads and whom it hits, or why it is refused.
 * @param {Geometry} geometry
 * @param {Choice} choice
 */
export function outcomeLabels(geometry, { motions, refusal }) {
  if (refusal) return [t("pick.cannot")];
  return motions
    .filter(({ kind }) => kind !== "swap")
    .map(({ kind, colour, path }) =>
      kind === "hit"
        ? t("square.hits", { suit: suitOf(colour) })
        : t("square.lands", { where: where(geometry, path[path.length - 1]) }),
    );
}

/**
 * @param {Geometry} geometry
 * @param {number[][]} pawns
 */
export function boardInWords(geometry, pawns) {
  return [
    t("square.numbering", { suit: suitOf(geometry.bottom) }),
    ...pawns.map((squares, seat) => {
      const places = squares.map((square) => where(geometry, square));
      return `${suitName(seat)}: ${places.join(", ")}.`;
    }),
  ];
}
