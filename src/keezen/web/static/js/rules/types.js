// The shape of an example; `web/learning/scene_shapes.py` builds it.

/** @import { Motion } from "../board/board.js" */
/** @import { Card } from "../table/types.js" */

/**
 * @typedef {object} BoardScene
 * @property {string} caption
 * @property {number[][]} before
 * @property {number[][]} after
 * @property {Motion[][]} moves Of a refused move, as much as can be walked.
 * @property {Card | null} card The first that is played.
 * @property {(Card & {lost: boolean})[]} hand Only where cards go and no pawn moves.
 * @property {{colour: number, square: number} | null} stop What is in the way.
 * @property {string | null} refusal
 */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {string} note
 * @property {number | null} seat
 * @property {(Card & {holder?: string})[]} cards
 * @property {string} total
 */

/** @typedef {BoardScene | {caption: string, rows: Row[]}} Scene */

export {};
