// Shows the profile, and keeps it fresh while the coach works or a game waits.

import { byId, say } from "../dom.js";
import { attempt, post } from "../request.js";
import { recall, remember } from "../storage.js";
import { t } from "../texts.js";
import { writeTimes } from "../times.js";
import { storedToken } from "../tokens.js";
import { morph } from "../tournament/morph.js";
import { showDeadEnd, showOnly } from "./parts.js";
import { keepSeats } from "./seats.js";
import { profileToken } from "./token.js";

/**
 * @typedef {object} Shown
 * @property {string} html
 * @property {string} name
 * @property {boolean} weighing
 * @property {import("./seats.js").Seat[]} seats
 * @property {import("./seats.js").Entry[]} tournaments
 */

const WHILE_WEIGHING = 3000;
const WHILE_PLAYING = 15_000;
const MORE_GAMES = 40;

const overview = byId("overview");
let games = 10;
let timer = 0;
let newestAsked = 0;

export async function refresh() {
  const asked = ++newestAsked;
  clearTimeout(timer);
  const ask = async () => {
    const shown = await post("/page/profile/view", { games }, await profileToken());
    if (asked === newestAsked) show(shown);
  };
  await attempt(ask, (message, code) => {
    if (asked !== newestAsked) return;
    if (code === "forbidden" || byId("mine").hidden) return showDeadEnd(message, code, "own");
    say(byId("problem"), message);
    refreshAfter(WHILE_PLAYING);
  });
}

export function stopRefreshing() {
  newestAsked += 1;
  clearTimeout(timer);
}

/** @param {number} delay */
function refreshAfter(delay) {
  timer = setTimeout(() => document.hidden || refresh(), delay);
}

/** @param {Shown} shown */
function show({ html, name, weighing, seats, tournaments }) {
  showOnly("mine");
  morph(overview, html);
  writeTimes(overview);
  say(byId("greeting"), name && t("profile.of", { name }));
  byId("first-name").hidden = name !== "";
  byId("renaming").hidden = name === "";
  byId("new-name", HTMLInputElement).defaultValue = name;
  if (name && !recall("name", "")) remember("name", name);
  keepSeats(seats, tournaments);
  for (const link of overview.querySelectorAll("a")) {
    const { organises } = link.dataset;
    if (organises && storedToken(`${organises}.organise`)) link.href = `/e/${organises}/organise`;
  }
  if (weighing || seats.length > 0) refreshAfter(weighing ? WHILE_WEIGHING : WHILE_PLAYING);
}

overview.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.id === "older")) return;
  games += MORE_GAMES;
  void refresh();
});
document.addEventListener("visibilitychange", () => {
  if (!(document.hidden || byId("mine").hidden)) void refresh();
});
