// What a selection puts on the board: pawns to tap, where they would land, the steps of a seven.

import { SUITS } from "../cards.js";
import { outcomeLabels, pawnLabel } from "./words.js";

/** @import { Board, Motion } from "../board/board.js" */
/** @import { Spot } from "../board/spots.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Choice } from "./types.js" */

/**
 * @param {Board} board
 * @param {Selection} selection
 * @param {(choice: Choice) => void} pick
 * @returns {Spot[]}
 */
export function marksFor(board, selection, pick) {
  const { options, path, table } = selection;
  const helped = !table.match;
  const pawns = options.filter((choice) => choice.steps === null);
  const open = helped ? options.filter((choice) => !choice.refusal && walks(choice)) : [];
  // Where one pawn would land on another that is on offer, a tap means the pawn that stands there.
  const taken = pawns.filter((choice) => !choice.refusal).map((choice) => choice.square);
  return [
    ...path.slice(-1).map((choice) => chosen(board, choice)),
    ...open.map((choice) => {
      const spot = target(board, choice, "target");
      return taken.includes(landing(choice)) ? spot : { ...spot, choose: () => pick(choice) };
    }),
    ...pawns.map((choice) => ({ ...pawn(board, choice, helped), choose: () => pick(choice) })),
  ];
}

/** @param {Choice} choice */
function walks({ motions }) {
  return motions.length > 0 && motions[0].kind !== "swap";
}

/** @param {Choice} choice */
function landing({ motions: [{ path }] }) {
  return path[path.length - 1];
}

/**
 * @param {Board} board
 * @param {Choice} choice
 * @returns {Spot}
 */
function chosen(board, choice) {
  if (walks(choice)) return target(board, choice, "target landed");
  return { points: board.pointsOf(choice.colour, choice.square), style: "chosen" };
}

/**
 * @param {Board} board
 * @param {Choice} choice
 * @param {string} style
 * @returns {Spot}
 */
function target(board, choice, style) {
  const hits = choice.motions.some((motion) => motion.kind === "hit");
  return {
    points: [board.geometry.point(choice.colour, landing(choice))],
    style: `${style} ${SUITS[choice.colour]} ${hits ? "hits" : ""}`,
    text: choice.steps === null ? undefined : String(choice.steps),
  };
}

/**
 * @param {Board} board
 * @param {Choice} choice
 * @param {boolean} helped
 * @returns {Spot}
 */
function pawn(board, choice, helped) {
  const points = board.pointsOf(choice.colour, choice.square);
  const label = pawnLabel(board.geometry, choice);
  if (!helped) return { points, label, style: "" };
  return {
    points,
    label: [label, ...outcomeLabels(board.geometry, choice)].join(", "),
    style: choice.refusal ? "" : "offered",
    exact: choice.refusal !== null,
    motions: choice.motions,
  };
}

/**
 * Marks where the pawns of a move end up.
 * @param {Board} board
 * @param {Motion[]} motions
 * @param {string} style
 * @param {string} [text]
 * @returns {Spot[]}
 */
export function landings(board, motions, style, text) {
  return motions
    .filter(({ kind }) => kind !== "hit")
    .map(({ colour, path }) => ({
      points: [board.geometry.point(colour, path[path.length - 1])],
      style: `${style} ${SUITS[colour]}`,
      text,
    }));
}
