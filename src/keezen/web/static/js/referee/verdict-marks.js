// A verdict on the board: the pawns' letters, where moves end, and the squares that stop others.

import { endOf, ownMotions } from "../board/board.js";
import { TRACK, WAITING } from "../board/geometry.js";
import { SUITS } from "../cards.js";
import { showsObvious } from "./move-list.js";
import { samePlace } from "./places.js";

/** @import { Spot } from "../board/spots.js" */
/** @import { Picked } from "./move-list.js" */
/** @import { RefereeBoard } from "./referee-board.js" */
/** @import { Judged, Place, Verdict } from "./types.js" */

/**
 * @param {RefereeBoard} refereeBoard
 * @param {Verdict} verdict
 * @param {Judged} card
 * @param {Picked} picked
 * @param {(pawn: Place) => void} pick
 */
export function drawPicked({ board, spots }, verdict, card, picked, pick) {
  const lines = picked.line ? [picked.line] : (picked.group?.lines ?? overview(card));
  /** @param {Place} place */
  const at = ({ colour, square }) =>
    square === WAITING ? board.pointsOf(colour, square) : [board.geometry.point(colour, square)];
  const listed = card.groups.filter((group) => !group.obvious || showsObvious(picked));
  const named = listed.flatMap((group) => group.lines.flatMap((line) => line.pawns));
  const letters = verdict.letters
    .filter((pawn) => named.some((other) => samePlace(pawn, other)))
    .map((pawn) => ({
      points: at(pawn),
      style: `lettered ${SUITS[pawn.colour]}`,
      text: pawn.letter,
    }));
  const ends = lines.flatMap((line) => (line.move ? ownMotions(line).map(endOf) : []));
  // Rings on many squares at once would pass for pawns.
  const free = lines.filter((line) => line.move).length > 1 ? "dot" : "target";
  const stops = lines.flatMap((line) => line.stop ?? []);
  const movers = card.groups.map((group) => group.colour);
  const tappable = distinct([
    ...named,
    ...verdict.letters.filter((pawn) => movers.includes(pawn.colour)),
  ]);
  /** @type {Spot[]} */
  const marks = [
    ...letters,
    ...distinct(ends).map((end) => {
      const taken = verdict.letters.some((pawn) => covers(pawn, end));
      return { points: at(end), style: `${taken ? "target hits" : free} ${SUITS[end.colour]}` };
    }),
    ...distinct(stops).map((stop) => ({ points: at(stop), style: "stop" })),
    ...tappable.map((pawn) => ({ points: at(pawn), style: "", choose: () => pick(pawn) })),
  ];
  const motions = new Map(lines.flatMap(ownMotions).map((m) => [JSON.stringify(m), m]));
  spots.offer(marks, [...motions.values()]);
}

/**
 * What is worth drawing before anything is picked: every move, and what holds up a pawn under way.
 * @param {Judged} card
 */
function overview(card) {
  const listed = card.groups.filter((group) => !group.obvious);
  const telling = listed.flatMap(({ square, lines }) => {
    const stuck = square < TRACK && !lines.some((line) => line.move);
    return lines.filter(
      ({ move, motions, stop }) =>
        move || (motions.length > 0 && (stuck || (stop && stop.square < TRACK))),
    );
  });
  return telling.length > 0 ? telling : card.groups[0].lines;
}

/**
 * @param {Place} pawn
 * @param {Place} place
 */
function covers(pawn, place) {
  return pawn.square === place.square && (pawn.square < TRACK || pawn.colour === place.colour);
}

/** @param {Place[]} places */
function distinct(places) {
  return places.filter((place, at) => places.findIndex((other) => samePlace(place, other)) === at);
}
