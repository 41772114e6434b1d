// Keeps this browser's results against bots, and suggests another level when they call for it.

import { button, byId, el, fill, say } from "../dom.js";
import { attempt } from "../request.js";
import { keysFrom, recall, remember } from "../storage.js";
import { holdBack } from "../taps.js";
import { t } from "../texts.js";
import { storedToken } from "../tokens.js";
import { favouriteBot, goToTable } from "./opening.js";

/** @import { AgainstBots, Send, Snapshot } from "./types.js" */

/** @typedef {"harder" | "easier"} Step */
/** @typedef {{id: string, level: string, won: boolean, at: number, suggested?: Step}} Noted */

const LAST_GAMES = 4;
const WINS_NEEDED = 3;
const QUIET_GAMES = 10;
// In milliseconds. It appears later than the rest, where a finger may already be on its way.
const SURPRISE = 700;

/**
 * @param {Snapshot} table
 * @param {AgainstBots} game
 * @param {Send} send
 */
export function suggestLevel({ rematch }, game, send) {
  const { id = "" } = byId("table").dataset;
  const { level, won, ended_at: at } = game;
  // With a key for each table, no reload or second tab can count a game twice.
  const key = `result.${id}`;
  /** @type {Noted} */
  const noted = recall(key, { id, level, won, at });
  remember(key, noted);
  const all = keysFrom("result.").map((one) => recall(one, noted));
  all.sort((a, b) => b.at - a.at);
  if (rematch || all[0]?.id !== id || level !== favouriteBot()) return;
  const games = all.filter((one) => one.level === level);
  const step = stepAfter(games);
  const next = step && game[step];
  if (!step || !next) return;
  remember(key, { ...noted, suggested: step });
  const last = games.slice(0, LAST_GAMES);
  const reason = wins(last) === last.length ? "harder-after-all" : step;
  const words = t(`ending.${reason}`, { won: wins(last), games: last.length });
  const line = el("span", { class: "quiet", role: "status" }, words);
  /** @param {string} message */
  const complain = (message) => say(line, message);
  const label = t("ending.try-level", { level: t(`bots.${next}`) });
  const accept = button(label, () => attempt(() => playAt(next, id, send), complain), {
    class: "small",
  });
  fill(byId("level-suggestion"), line, accept);
  holdBack(accept, SURPRISE);
}

/**
 * @param {string} bot
 * @param {string} id the table that has ended
 * @param {Send} send
 */
async function playAt(bot, id, send) {
  const next = await send("rematch", { bot });
  remember("bot", bot);
  goToTable(next.id, storedToken(id));
}

/**
 * @param {Noted[]} games at one level, newest first
 * @returns {Step | null}
 */
function stepAfter(games) {
  const last = games.slice(0, LAST_GAMES);
  const step = last[0].won ? "harder" : "easier";
  const isDue = last[0].won ? wins(last) >= WINS_NEEDED : last.length - wins(last) === LAST_GAMES;
  const wasSaid = games.slice(1, 1 + QUIET_GAMES).some(({ suggested }) => suggested === step);
  return isDue && !wasSaid ? step : null;
}

/** @param {Noted[]} games */
function wins(games) {
  return games.filter(({ won }) => won).length;
}
