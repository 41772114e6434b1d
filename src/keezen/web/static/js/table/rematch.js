// Goes to a rematch, and takes along whoever is still reading about the last game when it starts.

import { Connection } from "../connection.js";
import { storedToken } from "../tokens.js";
import { goToTable } from "./opening.js";

/** @import { Send, Snapshot } from "./types.js" */

/** @type {Connection<Snapshot> | undefined} */
let watch;

/**
 * @param {Snapshot} table
 * @param {string | null} token
 * @param {Send} send
 */
export async function goToRematch({ fixture, me, rematch }, token, send) {
  if (fixture) location.assign(`/e/${fixture.tournament}?view=standings`);
  else if (me === null && rematch) goToTable(rematch.table, null);
  else goToTable((await send("rematch")).id, token);
}

/**
 * It watches without the token, or the others would see this player in the lobby already.
 * @param {Snapshot} table
 * @param {string | null} token
 */
export function followRematch({ me, rematch }, token) {
  if (watch || me === null || !rematch) return;
  let wasGathering = false;
  watch = new Connection(
    () => `/page/tables/${rematch.table}/socket`,
    () => null,
    (/** @type {Snapshot} */ next) => {
      if (next.started) watch?.close();
      if (next.started && wasGathering) goToTable(rematch.table, token);
      wasGathering = true;
    },
    { gone: () => watch?.close() },
  );
}

/**
 * For a page that does not follow the table itself.
 * @param {string} id a table, at which this browser may have had a seat
 */
export function followRematchOf(id) {
  const token = storedToken(id);
  if (!token) return;
  const table = new Connection(
    () => `/page/tables/${id}/socket`,
    () => token,
    (/** @type {Snapshot} */ ended) => {
      followRematch(ended, token);
      if (ended.rematch || ended.fixture || ended.oneDevice) table.close();
    },
  );
}
