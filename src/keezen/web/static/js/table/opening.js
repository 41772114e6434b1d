// Opening a table, and finding the way back to one.

import { byId, say } from "../dom.js";
import { attempt, post } from "../request.js";
import { keysFrom, recall, remember } from "../storage.js";
import { forgetOpenTable } from "./my-open-table.js";

/** Seconds that a bot waits. */
export const PACES = { slow: 2.5, normal: 1.4, fast: 0.6, instant: 0 };

let opening = false;

export function favouriteBot() {
  return recall("bot", firstBot());
}

/** A browser with tables from before there was a `first-bot` has always been given `club`. */
function firstBot() {
  return recall("first-bot", myTables().some(({ id }) => id) ? "club" : "greedy");
}

/** @param {object} settings */
export async function openTable(settings) {
  if (opening) return;
  opening = true;
  await attempt(
    async () => {
      const pace = recall("pace", PACES.normal);
      const { id, token } = await post("/page/tables", { pace, bot: favouriteBot(), ...settings });
      goToTable(id, token);
    },
    (message) => {
      say(byId("problem"), message);
      byId("problem").scrollIntoView({ block: "nearest" });
    },
  );
  opening = false;
}

/**
 * @param {string} id
 * @param {string | null} token
 */
export function goToTable(id, token) {
  if (token) remember(`token.${id}`, token);
  location.assign(token ? `/t/${id}#token=${token}` : `/t/${id}`);
}

/**
 * @param {string} id
 * @param {number | null} seat
 * @param {boolean} over
 */
export function noteTable(id, seat, over) {
  remember("first-bot", firstBot());
  const { at } = recall(`table.${id}`, { at: Date.now() });
  remember(`table.${id}`, { id, at, seat, over });
}

/** @param {string} id */
export function forgetTable(id) {
  remember(`table.${id}`, null);
  forgetOpenTable(id);
}

/** This browser's tables, newest first. */
export function myTables() {
  return keysFrom("table.")
    .map((key) => recall(key, { id: "", at: 0, seat: 0, over: true }))
    .sort((a, b) => b.at - a.at);
}
