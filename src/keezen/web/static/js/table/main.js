// The table page: one connection, first to a lobby and then to a game.

import { Connection } from "../connection.js";
import { offerCopying } from "../copy.js";
import { byId, ignoreDoubleTaps } from "../dom.js";
import { attempt, post } from "../request.js";
import { keepToken, tokenFor } from "../tokens.js";
import { isFollowing, leave } from "../tournament/follow.js";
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
    const view = table.secret && table.me === null ? "standings" : "me";
    const ownPage = `/e/${table.fixture.tournament}?view=${view}`;
    byId("table").hidden = true;
    leave(() => location.replace(ownPage));
    return;
  }
  // The board is drawn with this player's seat at the bottom.
  if (game && table.fixture && table.me !== newest?.me) location.reload();
  newest = table;
  byId("lobby").hidden = table.started;
  byId("game").hidden = !table.started;
  document.body.classList.toggle("playing", table.started);
  document.body.classList.toggle("seated", table.me !== null);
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
 * An old game may be looked up. A player is led on from there, and a spectator goes back.
 * @param {Snapshot} table
 */
function isNotTheTable({ closed, result, me, secret }) {
  const lostSeat = token !== null && me === null && !result;
  const isLeftBehind = newest?.closed === false && !(newest.result && isFollowing());
  return secret || lostSeat || (closed && (!result || isLeftBehind));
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
