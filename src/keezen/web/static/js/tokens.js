// A token arrives after the # of a link, which no server or log sees, and then lives in storage.

import { recall, remember } from "./storage.js";

/** @param {string} place */
export function tokenFor(place) {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked) keepToken(place, linked);
  return linked ?? recall(`token.${place}`, /** @type {string | null} */ (null));
}

/**
 * Without storage, the address bar is what carries the token across a reload.
 * @param {string} place
 * @param {string} token
 */
export function keepToken(place, token) {
  const hash = remember(`token.${place}`, token) ? "" : `#token=${token}`;
  history.replaceState(null, "", location.pathname + location.search + hash);
}
