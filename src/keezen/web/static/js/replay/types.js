// The shape of what the server sends; `web/replay/frames.py` builds it.

/** @import { Card, Deed } from "../table/types.js" */

/**
 * The table before a turn, and that turn. The last frame has none.
 * @typedef {object} Frame
 * @property {number[][]} pawns
 * @property {string} position
 * @property {Card[][]} hands
 * @property {number} dealer
 * @property {number} deal
 * @property {Deed | null} next
 */

/**
 * @typedef {object} Replay
 * @property {{name: string, bot: string | null}[]} seats
 * @property {Frame[]} frames
 * @property {"red" | "black" | null} winner
 */

/**
 * @typedef {object} Mistake
 * @property {number} turn
 * @property {Deed} better
 * @property {number} cost
 * @property {string} reason
 * @property {number | null} colour
 * @property {number | null} square
 */

/**
 * Chances are from red's side; `mistakes` and `teams` are by seat.
 * @typedef {object} Review
 * @property {number[]} chances
 * @property {Mistake[][]} mistakes
 * @property {("red" | "black")[]} teams
 * @property {{red: number, black: number}} lostBy
 */

export {};
