// What a selection puts on the board: pawns to tap, where they would land, the steps of a seven.

import { SUITS } from "../cards.js";
import { outcomeLabels, pawnLabel } from "./words.js";

/** @import { Board, Motion } from "../board/board.js" */
/** @import { Spot } from "../board/spots.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Choice, Deed } from "./types.js" */

/** @typedef {{motions: Motion[], marks: Spot[]}} Traces */

/**
 * Every pawn answers a tap, if only with a refusal, so that no tap goes to its neighbour.
 * @param {Board} board
 * @param {Selection} selection
 * @param {(choice: Choice) => void} pick
 * @param {(colour: number) => void} refuse
 * @returns {Spot[]}
 */
export function marksFor(board, selection, pick, refuse) {
  const { options, path, table } = selection;
  const helped = !table.match;
  const pawns = options.filter((choice) => choice.steps === null);
  const open = helped ? options.filter((choice) => !choice.refusal && walks(choice)) : [];
  const others = table.pawns.flatMap((squares, colour) =>
    [...new Set(squares)]
      .filter((square) => !pawns.some((one) => one.colour === colour && one.square === square))
      .map((square) => ({ colour, square })),
  );
  /** @type {(colour: number, square: number) => boolean} */
  const isChosen = (colour, square) =>
    path.some((choice) => choice.colour === colour && choice.square === square);
  return [
    ...path.slice(-1).map((choice) => chosen(board, choice)),
    ...open.map((choice) => {
      const spot = target(board, choice, "target");
      // Where one pawn would land on another of the same player, a tap means the one that is there.
      const isTaken = pawns.some((other) => other.square === landing(choice));
      return isTaken ? spot : { ...spot, choose: () => pick(choice), yields: !hits(choice) };
    }),
    ...pawns.map((choice) => ({ ...pawn(board, choice, helped), choose: () => pick(choice) })),
    ...others.map(({ colour, square }) => ({
      points: board.pointsOf(colour, square),
      style: "",
      choose: () => isChosen(colour, square) || refuse(colour),
    })),
  ];
}

/**
 * The ways that pawns have gone, and where one was hit.
 * @param {Board} board
 * @param {Deed[]} deeds
 * @returns {Traces}
 */
export function tracesOf(board, deeds) {
  const motions = deeds.flatMap((deed) => deed.motions);
  const marks = motions
    .filter(({ kind }) => kind === "hit")
    .map(({ colour, path }) => ({
      points: [board.geometry.point(colour, path[0])],
      style: "was-hit",
    }));
  return { motions, marks };
}

/**
 * A hint's pawns, each with its steps on it if they share a seven.
 * @param {Board} board
 * @param {Deed} hint
 * @returns {Spot[]}
 */
export function sharesOf(board, { motions }) {
  const parts = motions.filter(({ kind }) => kind === "walk");
  return (parts.length > 1 ? parts : []).map(({ colour, path }) => ({
    points: [board.geometry.point(colour, path[0])],
    style: `badge ${SUITS[colour]}`,
    text: String(path.length - 1),
  }));
}

/** @param {Choice} choice */
function hits({ motions }) {
  return motions.some((motion) => motion.kind === "hit");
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
  return {
    points: [board.geometry.point(choice.colour, landing(choice))],
    style: `${style} ${SUITS[choice.colour]} ${hits(choice) ? "hits" : ""}`,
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
    refused: choice.refusal !== null,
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
