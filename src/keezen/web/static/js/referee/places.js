// The squares that a pawn can be put on, and how somebody at a wooden board would find them.

import { SEATS, TRACK } from "../board/geometry.js";
import { suitOf } from "../table/words.js";
import { t } from "../texts.js";

/** @import { Place } from "./types.js" */

const QUARTER = TRACK / SEATS.length;

/** A track square is listed once, under the first colour; it is the same for all. */
export const PLACES = [
  ...Array.from({ length: TRACK }, (_, square) => ({ colour: 0, square })),
  ...SEATS.flatMap((colour) => SEATS.map((depth) => ({ colour, square: TRACK + depth }))),
];

/**
 * @param {Place} one
 * @param {Place} other
 */
export const samePlace = (one, other) => one.colour === other.colour && one.square === other.square;

/**
 * The pawn of this colour on a track square, or of the home's own colour on a home square.
 * @param {Place} place
 * @param {number} colour
 * @returns {Place}
 */
export const pawnFor = (place, colour) => (place.square < TRACK ? { ...place, colour } : place);

/**
 * The next square along the track or the home, if there is one.
 * @param {Place} place
 * @param {number} step 1 or -1
 */
export function beside({ colour, square }, step) {
  const next = square < TRACK ? (square + step + TRACK) % TRACK : square + step;
  const inHome = next >= TRACK && next < TRACK + SEATS.length;
  return square < TRACK || inHome ? { colour, square: next } : undefined;
}

/** @param {Place} place */
export function standing(place) {
  return t("referee.place.put", { suit: suitOf(place.colour), where: whereabouts(place) });
}

/** @param {Place} place */
export function whereabouts({ square }) {
  if (square >= TRACK) return t("referee.place.in-home", { number: square - TRACK + 1 });
  const nearest = Math.round(square / QUARTER);
  const steps = square - nearest * QUARTER;
  const key = steps === 0 ? "on-start" : steps > 0 ? "past-start" : "before-start";
  const suit = suitOf(nearest % SEATS.length);
  return t(`referee.place.${key}`, { steps: Math.abs(steps), suit });
}
