// The end screen: who won, the story of the game, and then each player's points line by line.

import { face, SUITS, suitName } from "../cards.js";
import { byId, el, fill, say } from "../dom.js";
import { attempt } from "../request.js";
import { sound } from "../sounds.js";
import { holdBack } from "../taps.js";
import { t } from "../texts.js";
import { seriesScore, storyLines, TEAMS } from "./game-story.js";
import { suggestLevel } from "./level-suggestion.js";
import { isYou, nameOf } from "./words.js";

/** @import { History, Result, Send, Snapshot } from "./types.js" */

const BY_TEAM = [...TEAMS.red, ...TEAMS.black];
// In milliseconds. The bell may ring while a finger is on its way to a card.
const SURPRISE = 1500;
const CONFETTI = 36;

export class Ending {
  #isShown = false;
  #history;
  #send;

  /**
   * @param {() => Promise<History>} history
   * @param {Send} send
   */
  constructor(history, send) {
    this.#history = history;
    this.#send = send;
  }

  /**
   * @param {Snapshot} table
   * @param {Result} result
   */
  show(table, result) {
    fillEnding(table, result);
    if (this.#isShown) return;
    this.#isShown = true;
    sound(result.winner ? "win" : "bell");
    for (const other of document.querySelectorAll("dialog")) other.close();
    const dialog = byId("ending", HTMLDialogElement);
    if (result.winner) fill(byId("confetti"), ...confetti(TEAMS[result.winner]));
    for (const control of dialog.querySelectorAll("button, a")) holdBack(control, SURPRISE);
    dialog.showModal();
    const tell = async () => {
      const history = await this.#history();
      fill(byId("ending-story"), ...storyLines(table, history));
      if (history.againstBots) suggestLevel(table, history.againstBots, this.#send);
    };
    // The points are all there without the story.
    void attempt(tell, () => {});
  }
}

/**
 * @param {Snapshot} table
 * @param {Result} result
 */
export function headline(table, { winner, seats }) {
  const youWon = seats.some(({ won }, seat) => won && isYou(table, seat));
  return t(youWon ? "ending.you-won" : `ending.${winner ?? "bell"}`);
}

/** @param {Snapshot} table */
export function rematchLabel({ me, rematch, fixture }) {
  if (fixture) return t("ending.to-standings");
  if (me === null) return rematch ? t("ending.follow") : "";
  return t(rematch ? "ending.to-rematch" : "ending.rematch");
}

/** @param {Snapshot} table */
export function rematchNews(table) {
  const asker = table.rematch?.asked_by;
  if (asker === undefined || table.mine.includes(asker)) return "";
  return t("ending.asked", { name: nameOf(table, asker) });
}

/** @param {number[]} seats whose colours it has */
function confetti(seats) {
  return Array.from({ length: CONFETTI }, (_, at) =>
    el("i", {
      class: SUITS[seats[at % seats.length]],
      "--across": at / CONFETTI,
      "--luck": Math.random(),
    }),
  );
}

/**
 * @param {Snapshot} table
 * @param {Result} result
 */
function fillEnding(table, result) {
  const winners = result.winner ? TEAMS[result.winner] : [];
  const [one, other] = winners.map((seat) => nameOf(table, seat));
  const why = !one ? "no-winner" : one === other ? "all-home-alone" : "all-home";
  fill(byId("ending-faces"), ...winners.map((seat) => faceAt(table, seat)));
  say(byId("ending-title"), headline(table, result));
  say(byId("ending-why"), t(`ending.${why}`, { one, other }));
  fill(byId("ending-series"), ...seriesScore(table));
  byId("to-replay", HTMLAnchorElement).search = `seat=${table.me ?? 0}`;
  byId("to-replay").hidden = table.replayIsSecret;
  byId("replay-later").hidden = !table.replayIsSecret;
  say(byId("ending-asked"), rematchNews(table));
  const standIns = table.seats.map(({ stoodIn: turns }, seat) => {
    const key = turns === 1 ? "ending.stood-in-once" : "ending.stood-in";
    return (
      turns > 0 && el("p", {}, t(key, { turns, name: table.seats[seat].name || suitName(seat) }))
    );
  });
  fill(byId("ending-stood-in"), ...standIns);
  byId("ending-stood-in").hidden = !standIns.some(Boolean);
  say(byId("rematch"), rematchLabel(table));
  byId("level-suggestion").hidden = table.rematch !== null;
  byId("rematch").hidden = !rematchLabel(table);
  fill(byId("ending-points"), ...BY_TEAM.map((seat) => sheet(table, result, seat)));
}

/**
 * @param {Snapshot} table
 * @param {number} seat
 */
function faceAt({ seats }, seat) {
  return face(seat, seats[seat].bot !== null);
}

/**
 * @param {Snapshot} table
 * @param {Result} result
 * @param {number} seat
 */
function sheet(table, result, seat) {
  const { won, points, lines } = result.seats[seat];
  /** @type {(label: string, value: number) => HTMLElement} */
  const row = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, String(value)));
  return el(
    "section",
    { class: won ? "score won" : "score" },
    el("h3", {}, faceAt(table, seat), el("span", {}, nameOf(table, seat))),
    el(
      "dl",
      {},
      ...lines.map((line) => row(t(`ending.${line.reason}`, line), line.points)),
      row(t("ending.total"), points),
    ),
  );
}
