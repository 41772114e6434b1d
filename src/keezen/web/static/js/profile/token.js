// This browser's profile. Any page's script may call `profileToken`, which makes one if need be.

import { post } from "../request.js";
import { recall, remember } from "../storage.js";

/** @type {Promise<string> | undefined} */
let making;
/**
 * Without storage, a profile lasts as long as the page.
 * @type {string | null}
 */
let unstored = null;

/** Null while this browser has no profile. It never makes one. */
export function storedProfileToken() {
  return recall("profile", unstored);
}

/** @param {string | null} token */
export function keepProfileToken(token) {
  unstored = remember("profile", token) ? null : token;
}

/**
 * The token to send as the third argument of `post`. If the profile was deleted or given a new
 * link on another device, the server answers that request with the code "forbidden".
 * @returns {Promise<string>}
 */
export async function profileToken() {
  const stored = storedProfileToken();
  if (stored) return stored;
  making ??= make().finally(() => {
    making = undefined;
  });
  return making;
}

async function make() {
  const { token } = await post("/page/profile/new");
  // Another tab may have been quicker.
  const kept = storedProfileToken() ?? token;
  keepProfileToken(kept);
  return kept;
}
