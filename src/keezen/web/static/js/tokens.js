// A token arrives after the # of a link, which no server or log sees, and then lives in storage.
//
// A player's token stays in the address too, because a QR scanner opens a browser of its own and
// hands only the address to the phone's. An organiser's must not show on a beamer.

import { recall, remember } from "./storage.js";

/** @typedef {{staysInAddress?: boolean}} Keeping */

/** @param {string} place */
export function storedToken(place) {
  return recall(`token.${place}`, /** @type {string | null} */ (null));
}

export function tokenInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("token");
}

/**
 * An address that has been read before gives way to a token that another tab has got since.
 * @param {string} place
 * @param {Keeping} keeping
 */
export function tokenFor(place, keeping = {}) {
  const linked = tokenInAddress();
  if (!linked) return storedToken(place);
  const token = (history.state?.token === linked && storedToken(place)) || linked;
  keepToken(place, token, keeping);
  return token;
}

/**
 * Without storage, the address bar is what carries any token across a reload.
 * @param {string} place
 * @param {string | null} token
 * @param {Keeping} keeping
 */
export function keepToken(place, token, { staysInAddress = false } = {}) {
  const isStored = remember(`token.${place}`, token);
  const hash = token && (staysInAddress || !isStored) ? `#token=${token}` : "";
  history.replaceState({ token }, "", location.pathname + location.search + hash);
}
