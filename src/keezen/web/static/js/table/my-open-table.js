// The open table at which this browser last sat. The list knows tables only by their tickets.

import { recall, remember } from "../storage.js";

/**
 * @param {string} ticket
 * @param {string} id
 */
export function noteOpenTable(ticket, id) {
  remember("open-table", { ticket, id });
}

/**
 * @param {string} ticket
 * @returns {string | null} the table's id
 */
export function myOpenTable(ticket) {
  const noted = recall("open-table", { ticket: "", id: "" });
  return noted.ticket === ticket ? noted.id : null;
}

/** @param {string} id of a table at which this browser has lost its seat */
export function forgetOpenTable(id) {
  if (recall("open-table", { id: "" }).id === id) noteOpenTable("", "");
}
