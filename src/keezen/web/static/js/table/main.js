// The table page: one connection, first to a lobby and then to a game.

import { Connection } from "../connection.js";
import { offerCopying } from "../copy.js";
import { byId, ignoreDoubleTaps } from "../dom.js";
import { attempt, post } from "../request.js";
import { keepToken, tokenFor } from "../tokens.js";
import { Game } from "./game.js";
import { Lobby } from "./lobby.js";
import { connectMenu, showMenu } from "./menu.js";
import { goToTable, noteTable } from "./opening.js";
import { complain } from "./prompt.js";

/** @import { Send, Snapshot } from "./types.js" */

const id = byId("table").dataset.id ?? "";
let token = tokenFor(id);
/** @type {Snapshot | undefined} */
let newest;
/** @type {Game | undefined} */
let game;

/** @type {Send} */
const send = (command, body) => post(`/page/tables/${id}/${command}`, body, token);

const connection = new Connection(
  () => `/page/tables/${id}/socket`,
  () => token,
  show,
);

const lobby = new Lobby(send, (given) => {
  if (given === token) return;
  token = given;
  keepToken(id, token);
  connection.reopen();
});

/**
 * @param {Snapshot} table
 * @param {boolean} reconnected
 */
function show(table, reconnected) {
  const changed = table.revision !== newest?.revision || table.me !== newest.me;
  if (table.fixture && isNotTheTable(table)) {
    const tellsWhy = table.secret && table.me === null;
    location.replace(`/e/${table.fixture.tournament}${tellsWhy ? "?view=standings" : ""}`);
    return;
  }
  newest = table;
  byId("lobby").hidden = table.started;
  byId("game").hidden = !table.started;
  document.body.classList.toggle("playing", table.started);
  showMenu(table);
  if (changed && table.me !== null) noteTable(id, table.me, table.result !== null);
  if (table.started) {
    game ??= new Game(table.me ?? 0, send);
    game.show(table, reconnected);
  } else if (changed) {
    lobby.show(table);
  }
}

/**
 * In a tournament, the player's own page knows where to go next. An old game may be looked up.
 * @param {Snapshot} table
 */
function isNotTheTable({ closed, result, me, secret }) {
  const lostSeat = token !== null && me === null && !result;
  return secret || lostSeat || (closed && (!result || newest?.closed === false));
}

async function rematch() {
  if (newest?.fixture) location.assign(`/e/${newest.fixture.tournament}?view=standings`);
  else if (newest?.me === null && newest.rematch) goToTable(newest.rematch.table, null);
  else goToTable((await send("rematch")).id, token);
}

byId("rematch").addEventListener("click", () => attempt(rematch, complain));
connectMenu((command, body) => attempt(() => send(command, body), complain));
offerCopying();
ignoreDoubleTaps("#game, #lobby-seats");
// A seat taken in another tab, or a link with a token pasted over this page, is this page's too.
for (const event of ["storage", "hashchange"]) {
  addEventListener(event, () => tokenFor(id) === token || location.reload());
}
