// The shape of what the server sends; `web/replay/frames.py` builds it.

/** @import { Card, Deed } from "../table/types.js" */

/** @typedef {"red" | "black"} Team */
/** @typedef {{name: string, bot: string | null}} Player */

/**
 * The table before a turn, and that turn. The last frame has none.
 * @typedef {object} Frame
 * @property {number[][]} pawns
 * @property {string} position
 * @property {Card[][]} hands
 * @property {number} dealer
 * @property {number} deal
 * @property {Deed & {earlier?: Player} | null} next `earlier` held the seat then, but not at the end.
 */

/**
 * @typedef {object} Replay
 * @property {Player[]} seats Who sat there at the end.
 * @property {Team[]} teams By seat.
 * @property {Frame[]} frames
 * @property {Team | null} winner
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

/** @typedef {(at: number, mistake?: Mistake) => void} Go */

/** @typedef {{team: Team | null, size: 0 | 1 | 2}} Lead */
/** @typedef {{reason: string, team: Team | null, cards: Lead, play: Lead}} Verdict */

/**
 * Chances are from red's side, and `mistakes` is by seat.
 * @typedef {object} Review
 * @property {number[]} chances
 * @property {Mistake[][]} mistakes
 * @property {Verdict} verdict
 */

export {};
