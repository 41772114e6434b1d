// The shapes of the puzzle pages; `web/puzzles/shapes.py` builds them.

/** @import { Deed, Snapshot } from "../table/types.js" */

/**
 * A move with what there is to say about it.
 * @typedef {object} Judged
 * @property {"best" | "yours" | "in-game"} whose
 * @property {Deed} deed
 * @property {number[][]} after
 * @property {string} comment
 */

/**
 * @typedef {object} Solution
 * @property {Judged} best
 * @property {{colour: number, square: number} | null} about The pawn in the comment, after the move.
 * @property {Judged[]} worse
 * @property {boolean} isSolved
 * @property {string} streak
 * @property {string} share
 * @property {{label: string, href: string} | null} link
 * @property {boolean} hasNext
 */

/**
 * @typedef {object} Setting
 * @property {string} task
 * @property {number} seat
 * @property {string} question
 * @property {string} note The day or the level.
 * @property {string} verdict On the latest try.
 * @property {Judged | null} tried The latest try.
 * @property {string} giveUp
 * @property {Solution | null} solution
 */

/** @typedef {Setting & Pick<Snapshot, "pawns" | "hand" | "offers" | "colour">} Puzzle */

/**
 * @typedef {object} Overview
 * @property {Pick<Puzzle, "pawns" | "hand" | "seat"> & {status: string}} daily
 * @property {Record<string, string>} standing By series, the level and how many are solved.
 */

export {};
