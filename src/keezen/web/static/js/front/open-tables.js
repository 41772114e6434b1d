// The front page's list of open tables, and the tap that joins one.

import { Connection } from "../connection.js";
import { asClock, Countdown } from "../countdown.js";
import { byId, el, fill, say } from "../dom.js";
import { attempt, post } from "../request.js";
import { recall, remember } from "../storage.js";
import { myOpenTable, noteOpenTable } from "../table/my-open-table.js";
import { goToTable } from "../table/opening.js";
import { finalButton } from "../taps.js";
import { t } from "../texts.js";

/**
 * @typedef {object} OpenTable
 * @property {string} ticket
 * @property {string} host
 * @property {number} freeSeats
 * @property {boolean} match
 * @property {number | null} minutes
 * @property {number} startsIn
 */

const IN_VIEW = 3;

const naming = byId("open-naming", HTMLDialogElement);
const nameField = byId("open-name", HTMLInputElement);
/** @type {{table: OpenTable, clock: HTMLElement, way: HTMLElement}[]} */
let rows = [];
/** @type {OpenTable | undefined} */
let chosen;
/** @type {Connection<OpenTable[]> | undefined} */
let connection;
let isJoining = false;

const longestWait = () => Math.max(0, ...rows.map(({ table }) => table.startsIn));
const countdown = new Countdown((left) => {
  const passed = longestWait() - (left ?? 0);
  for (const { table, clock } of rows) {
    const time = asClock(Math.max(0, Math.round(table.startsIn - passed)));
    say(clock, t("front.open.starts-in", { time }));
  }
});

/** @param {OpenTable[]} tables */
function show(tables) {
  rows = tables.map((table, place) => ({
    table,
    clock: el("span", { class: "countdown" }),
    // A new button waits a moment, and on a busy server none would ever take a tap.
    way: rows[place]?.table.ticket === table.ticket ? rows[place].way : wayTo(table),
  }));
  const items = rows.map(({ table, clock, way }) => el("li", {}, about(table, clock), way));
  byId("open-tables").hidden = tables.length === 0;
  byId("open-tables-more").hidden = tables.length <= IN_VIEW;
  fill(byId("open-tables-first"), ...items.slice(0, IN_VIEW));
  fill(byId("open-tables-rest"), ...items.slice(IN_VIEW));
  countdown.set(longestWait(), tables.length > 0);
}

/**
 * @param {OpenTable} table
 * @param {HTMLElement} clock
 */
function about({ host, freeSeats, match, minutes }, clock) {
  const length = minutes?.toLocaleString(document.documentElement.lang);
  const time = length ? t("front.open.minutes", { minutes: length }) : t("front.open.no-clock");
  const free = t(freeSeats === 1 ? "front.open.one-free" : "front.open.free", { count: freeSeats });
  return el(
    "div",
    { class: "about" },
    el("strong", {}, t("front.open.table-of", { host })),
    el("p", { class: "quiet" }, t(match ? "front.open.match" : "front.open.practice", { time })),
    el("p", { class: "quiet" }, `${free} · `, clock),
  );
}

/** @param {OpenTable} table */
function wayTo(table) {
  const { ticket, host } = table;
  const mine = myOpenTable(ticket);
  const label = t("front.open.join-at", { host });
  // A row can slide under a finger that was on its way to something else.
  return mine
    ? el("a", { class: "button", href: `/t/${mine}`, "data-key": ticket }, t("front.open.yours"))
    : finalButton(t("front.open.join"), () => choose(table), {
        class: "primary",
        "aria-label": label,
        "data-key": ticket,
      });
}

/** @param {OpenTable} table */
function choose(table) {
  chosen = table;
  const name = recall("name", "");
  nameField.value = name;
  if (name.trim()) void join(table, name);
  else askName(table, "");
}

/**
 * @param {OpenTable} table
 * @param {string} problem
 */
function askName({ host }, problem) {
  say(byId("open-naming-title"), t("front.open.table-of", { host }));
  say(byId("open-naming-problem"), problem);
  if (!naming.open) naming.showModal();
  nameField.focus();
}

/**
 * @param {OpenTable} table
 * @param {string} name
 */
async function join(table, name) {
  if (isJoining) return;
  // Another tab may have joined since this one drew its list.
  const mine = myOpenTable(table.ticket);
  if (mine) return goToTable(mine, null);
  isJoining = true;
  const problem = byId("open-tables-problem");
  say(problem, "");
  const sitDown = async () => {
    const { id, token } = await post("/page/open-tables/join", { ticket: table.ticket, name });
    keepName(name);
    noteOpenTable(table.ticket, id);
    naming.close();
    goToTable(id, token);
  };
  isJoining = await attempt(sitDown, (message, code) => {
    if (code === "malformed" || code === "stale") return askName(table, message);
    keepName(name);
    naming.close();
    say(problem, message);
    problem.scrollIntoView({ block: "nearest" });
  });
}

/**
 * A name that was changed only because a namesake sat there does not replace the usual one.
 * @param {string} name
 */
function keepName(name) {
  if (!recall("name", "").trim()) remember("name", name);
}

/** A tab that nobody looks at holds no socket. */
function followWhileVisible() {
  connection?.close();
  rows = [];
  if (document.hidden) return;
  const address = () => "/page/open-tables/socket";
  connection = new Connection(address, () => null, show, { unreachable: () => show([]) });
}

byId("open-naming-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (chosen) void join(chosen, nameField.value);
});
byId("open-naming-cancel").addEventListener("click", () => naming.close());
addEventListener("pageshow", () => {
  isJoining = false;
});
document.addEventListener("visibilitychange", followWhileVisible);
followWhileVisible();
