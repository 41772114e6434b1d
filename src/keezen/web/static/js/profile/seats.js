// The seats and tournaments that a profile brings to this device, and takes along when it goes.

import { recall, remember } from "../storage.js";
import { forgetTable, noteTable } from "../table/opening.js";
import { storedToken } from "../tokens.js";

/** @typedef {{id: string, token: string, seat: number}} Seat */
/** @typedef {{id: string, token: string | null, player: number | null}} Entry */

/** @returns {string[]} keys in storage */
const brought = () => recall("profile.brought", []);

/**
 * @param {string} key
 * @param {string} value
 */
function bring(key, value) {
  remember(key, value);
  remember("profile.brought", [...brought(), key]);
}

/**
 * So that the front page and a tournament's page know this device too. What it has, it keeps.
 * @param {Seat[]} seats
 * @param {Entry[]} tournaments
 */
export function keepSeats(seats, tournaments) {
  for (const { id, token, seat } of seats.filter((one) => !storedToken(one.id))) {
    bring(`token.${id}`, token);
    noteTable(id, seat, false);
  }
  for (const { id, token, player } of tournaments) {
    if (token && !storedToken(`${id}.player`)) bring(`token.${id}.player`, token);
    if (player && !recall(`me./e/${id}`, "")) bring(`me./e/${id}`, String(player));
  }
}

/** For a device that goes on with another profile, and perhaps with another person. */
export function leaveSeats() {
  for (const key of brought()) {
    remember(key, null);
    const table = /^token\.([^.]+)$/.exec(key);
    if (table) forgetTable(table[1]);
  }
  remember("profile.brought", []);
  remember("name", "");
}
