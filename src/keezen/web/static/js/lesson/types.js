// The shape of a task; `web/learning/lesson.py` builds it.

/** @import { Deed, Snapshot } from "../table/types.js" */

/**
 * @typedef {object} Assignment
 * @property {string} id
 * @property {string} rule
 * @property {Deed} solution
 * @property {Record<string, Deed>} right By their notation, all moves that do what is asked.
 * @property {number[][]} after
 */

/** @typedef {Assignment & Pick<Snapshot, "pawns" | "hand" | "offers" | "mustFold">} Task */

export {};
