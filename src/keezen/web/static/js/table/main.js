// The table page: one connection, first to a lobby and then to a game.

import { Connection } from "../connection.js";
import { offerCopying } from "../copy.js";
import { markWhenCramped } from "../cramped.js";
import { byId, say } from "../dom.js";
import { takeIn } from "../profile/take-in.js";
import { attempt, post } from "../request.js";
import { ignoreDoubleTaps } from "../taps.js";
import { t } from "../texts.js";
import { isFollowing, leave } from "../tournament/follow.js";
import { Game } from "./game.js";
import { Latecomers } from "./latecomers.js";
import { Listing } from "./listing.js";
import { Lobby } from "./lobby.js";
import { connectMenu, showMenu } from "./menu.js";
import { SeatMover } from "./move-seat.js";
import { forgetTable, noteTable } from "./opening.js";
import { complain } from "./prompt.js";
import { followRematch, goToRematch } from "./rematch.js";
import { SeatToken } from "./seat-token.js";

/** @import { Send, Snapshot } from "./types.js" */

const RECENT = 12;

markWhenCramped(byId("bar"), 19.5);

const { id = "", earlier = "" } = byId("table").dataset;
const token = new SeatToken(id, earlier.split(" ").reverse());
/** @type {Snapshot | undefined} */
let newest;
/** @type {Game | undefined} */
let game;
let toldProfile = "";

/** @type {Send} */
const send = (command, body) => post(`/page/tables/${id}/${command}`, body, token.value);

const connection = new Connection(
  () => `/page/tables/${id}/socket`,
  () => token.value,
  show,
  { mayPreview: true },
);

token.addEventListener("changed", () => connection.reopen());

const lobby = new Lobby(send, (given) => token.use(given));
const listing = new Listing(id, send);
const latecomers = new Latecomers(send, (given) => token.use(given));
const seatMover = new SeatMover(send);

/**
 * @param {Snapshot} table
 * @param {boolean} reconnected
 */
function show(table, reconnected) {
  // Only a socket's first message has all the recent actions.
  if (newest && !reconnected) table.recent = [...newest.recent, ...table.recent].slice(-RECENT);
  const changed = table.revision !== newest?.revision || table.me !== newest.me;
  if (table.fixture && isNotTheTable(table)) {
    const view = table.secret && table.me === null ? "standings" : "me";
    const ownPage = `/e/${table.fixture.tournament}?view=${view}`;
    byId("table").hidden = true;
    leave(() => location.replace(ownPage));
    return;
  }
  // The board is drawn with this device's first seat at the bottom.
  if (game && table.me !== null && table.mine[0] !== newest?.mine[0]) location.reload();
  newest = table;
  byId("loading").hidden = true;
  byId("lobby").hidden = table.started;
  byId("game").hidden = !table.started;
  document.body.classList.toggle("playing", table.started);
  document.body.classList.toggle("seated", table.me !== null);
  byId("former-seat").hidden = token.former === null || table.fixture !== null;
  showMenu(table);
  seatMover.show(table);
  listing.show(table);
  followRematch(table, token.value);
  if (changed) note(table);
  tellProfile(table);
  if (table.started) {
    game ??= new Game(table, send);
    game.show(table, reconnected);
    latecomers.show(table);
  } else if (changed) {
    lobby.show(table);
    askIfBorrowed(table);
  }
}

/**
 * A replay calls the noted seat "you", which fits none of several people on one device.
 * @param {Snapshot} table
 */
function note({ mine, seats, dismissed, result }) {
  const people = new Set(mine.map((seat) => seats[seat].name)).size;
  if (people > 0) noteTable(id, people === 1 ? mine[0] : null, result !== null);
  else if (dismissed) forgetTable(id);
}

/**
 * In the lobby, a seat that came with a link may still be given back.
 * @param {Snapshot} table
 */
function tellProfile({ me, started, result }) {
  const news = `${token.value} ${result !== null}`;
  if (me === null || news === toldProfile || (token.mayBeBorrowed && !started)) return;
  toldProfile = news;
  void takeIn(id);
}

/** @param {Snapshot} table */
function askIfBorrowed({ me, seats, fixture }) {
  const isAsked = token.mayBeBorrowed && me !== null && !fixture;
  byId("borrowed").hidden = !isAsked;
  if (isAsked) say(byId("borrowed-name"), t("lobby.borrowed", { name: seats[me].name }));
}

/**
 * An old game may be looked up. A player is led on from there, and a spectator goes back.
 * @param {Snapshot} table
 */
function isNotTheTable({ closed, result, me, secret }) {
  const lostSeat = token.value !== null && me === null && !result;
  const isLeftBehind = newest?.closed === false && !(newest.result && isFollowing());
  return secret || lostSeat || (closed && (!result || isLeftBehind));
}

byId("rematch").addEventListener("click", () =>
  attempt(async () => newest && goToRematch(newest, token.value, send), complain),
);
for (const button of ["somebody-else", "former-seat"]) {
  byId(button).addEventListener("click", () => token.giveBack());
}
connectMenu((command, body) => attempt(() => send(command, body), complain));
offerCopying();
ignoreDoubleTaps("#game, #lobby-seats, #listing, #listing-offer");
