// The end screen: who won, and each player's points line by line.

import { pawn, suitName } from "../cards.js";
import { byId, el, fill, say } from "../dom.js";
import { t } from "../texts.js";
import { nameOf } from "./words.js";

/** @import { Result, Snapshot } from "./types.js" */

const BY_TEAM = [0, 2, 1, 3];

/**
 * @param {Snapshot} table
 * @param {Result} result
 */
export function headline({ me }, { winner, seats }) {
  return t(me !== null && seats[me].won ? "ending.you-won" : `ending.${winner ?? "bell"}`);
}

/** @param {Snapshot} table */
export function rematchLabel({ me, rematch, fixture }) {
  if (fixture) return t("ending.to-standings");
  return me !== null ? t("ending.rematch") : rematch ? t("ending.follow") : "";
}

/** @param {Snapshot} table */
export function rematchNews(table) {
  const asker = table.rematch?.asked_by ?? table.me;
  return asker === null || asker === table.me
    ? ""
    : t("ending.asked", { name: nameOf(table, asker) });
}

/**
 * @param {Snapshot} table
 * @param {Result} result
 */
export function fillEnding(table, result) {
  const [one, other] = BY_TEAM.filter((seat) => result.seats[seat].won).map((seat) =>
    nameOf(table, seat),
  );
  say(byId("ending-title"), headline(table, result));
  say(byId("ending-why"), one ? t("ending.all-home", { one, other }) : t("ending.no-winner"));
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
  byId("rematch").hidden = !rematchLabel(table);
  fill(byId("ending-points"), ...BY_TEAM.map((seat) => sheet(table, result, seat)));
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
    el("h3", {}, pawn(seat), el("span", {}, nameOf(table, seat))),
    el(
      "dl",
      {},
      ...lines.map((line) => row(t(`ending.${line.reason}`, line), line.points)),
      row(t("ending.total"), points),
    ),
  );
}
