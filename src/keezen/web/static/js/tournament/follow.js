// Every page of a player follows their tournament. News leads there once; after that a bar does.

import { Connection } from "../connection.js";
import { byId } from "../dom.js";
import { recall, remember } from "../storage.js";
import { goToTable } from "../table/opening.js";
import { storedToken } from "../tokens.js";
import { renewTournament, whoPlays } from "./mine.js";
import { isOrganisersTab, waitOfThisTab, watchUse } from "./tabs.js";

/** @import { Player } from "./mine.js" */
/** @typedef {{known: boolean, over: boolean, game: string | null, news: string | null}} Place */

const bar = byId("way-back");
const { role = "", tournament = "" } = bar.dataset;
const mayBeLed = !isOrganisersTab(role);

/** @type {Player | undefined} */
let player;
/** @type {Connection<Place> | undefined} */
let connection;
let timer = 0;
let leaving = false;

export const isFollowing = () => mayBeLed && connection !== undefined;

/** @param {Player | undefined} now */
export function follow(now) {
  if (leaving || JSON.stringify(now) === JSON.stringify(player)) return;
  stop();
  player = now;
  if (!now?.token && !now?.me) return;
  if (mayBeLed) watchUse();
  let arriving = true;
  connection = new Connection(
    () => `/page/tournaments/${now.id}/whereabouts?me=${Number(now.me)}`,
    () => now.token,
    (/** @type {Place} */ place) => {
      hear(now, place, arriving);
      arriving = false;
    },
    { mayPoll: true },
  );
}

/**
 * A second departure would cancel the first, and with it news that is told only once.
 * @param {() => void} depart
 */
export function leave(depart) {
  if (leaving) return;
  leaving = true;
  stop();
  depart();
}

function stop() {
  clearTimeout(timer);
  connection?.close();
  connection = undefined;
  bar.hidden = true;
}

/**
 * @param {Player} player
 * @param {Place} place
 * @param {boolean} arriving
 */
function hear({ id, token }, { known, over, game, news }, arriving) {
  const ownPage = `/e/${id}?view=me`;
  const go = () => (game ? goToTable(game, token) : location.assign(ownPage));
  const isThere = () => (game ? sitsAt(game, token) : showsOwnPage(arriving));

  for (const button of document.querySelectorAll("[data-way]")) {
    if (!(button instanceof HTMLElement)) continue;
    button.hidden = button.dataset.way !== (game ? "table" : "evening") || isThere();
    button.onclick = go;
  }
  bar.hidden = over || role === "player" || isThere();

  const take = () => {
    if (recall(`news.${id}`, null) === news) return;
    remember(`news.${id}`, news);
    if (news === null) return;
    renewTournament(id);
    if (!isThere()) leave(go);
  };
  clearTimeout(timer);
  const wait = known ? waitOfThisTab(isThere()) : 0;
  if (mayBeLed && wait) timer = setTimeout(take, wait);
  else if (mayBeLed) take();
  if (!known) stop();
}

/**
 * Somebody who watches a table may be given a seat there.
 * @param {string} game
 * @param {string | null} token
 */
function sitsAt(game, token) {
  return location.pathname === `/t/${game}` && storedToken(game) === token;
}

/** @param {boolean} arriving Whoever has only just opened the standings wants to read them. */
function showsOwnPage(arriving) {
  return role === "player" && (arriving || !/view=(?!me)/.test(location.search));
}

// The player's own page says itself who they are.
if (!role) {
  follow(whoPlays(tournament));
  addEventListener("storage", () => follow(whoPlays(tournament)));
}
// The back button may bring this page out of the browser's cache as it was when it left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  leaving = false;
  const before = player;
  player = undefined;
  follow(role ? before : whoPlays(tournament));
});
