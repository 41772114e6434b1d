// The shape of what the server sends; see `web/learning/referee.py` and `referee/verdict.py`.

/** @import { Motion } from "../board/board.js" */

/** @typedef {{pawns: number[][], seat: number, cards: string[]}} Question */
/** @typedef {{colour: number, square: number}} Place */
/** @typedef {{text: string, rule: string, ruling?: boolean}} Note */
/** @typedef {{text: string, answer: "yes" | "no" | "depends"}} Headline */

/**
 * Something that a player might try.
 * @typedef {object} Line
 * @property {string | null} move Null if it is not allowed.
 * @property {string} words
 * @property {Headline} headline
 * @property {string | null} advice The move as the champion's choice.
 * @property {Note[]} notes
 * @property {Place[]} pawns Those that the words name.
 * @property {Motion[]} motions As far as they get.
 * @property {Place | null} stop
 */

/**
 * The lines that begin with one pawn. They are `obvious` if they are refusals that surprise nobody.
 * @typedef {Place & {title: string, headline: Headline, lines: Line[], obvious: boolean}} Group
 */

/**
 * @typedef {object} Judged
 * @property {string} rank
 * @property {boolean} playable
 * @property {Headline} headline
 * @property {Note[]} notes
 * @property {Group[]} groups
 */

/**
 * @typedef {object} Verdict
 * @property {boolean} mustFold
 * @property {Note} hand
 * @property {(Place & {letter: string})[]} letters
 * @property {Judged[]} cards One for each rank in the hand.
 */

/**
 * @typedef {object} Ruling
 * @property {Question} question Without whatever the faults are about.
 * @property {string} query
 * @property {string[]} faults
 * @property {boolean} over
 * @property {Verdict | null} verdict
 */

export {};
