// A finished game in a few sentences, and the score over rematches.

import { el } from "../dom.js";
import { t } from "../texts.js";
import { about, nameOf } from "./words.js";

/** @import { History, Snapshot } from "./types.js" */

export const TEAMS = { red: [0, 2], black: [1, 3] };

/**
 * @param {Snapshot} table
 * @param {History} history
 */
export function storyLines(table, { hits, hardestHit, leader, comeback }) {
  const [red, black] = [TEAMS.red, TEAMS.black].map(([one, other]) => hits[one] + hits[other]);
  const most = Math.max(...hits);
  const hasChampion = most > 1 && hits.indexOf(most) === hits.lastIndexOf(most);
  const champion = hasChampion && about(table, hits.indexOf(most), "tale.most", { hits: most });
  const team = leader && t(`tale.${leader}`);
  return [
    team &&
      (comeback
        ? line(table, "turning-point", t("tale.comeback", { team, ...comeback }), comeback.turn)
        : line(table, "course", t("tale.steady", { team }))),
    line(
      table,
      "hitting",
      red + black ? `${t("tale.hits", { red, black })} ${champion || ""}` : t("tale.no-hits"),
    ),
    hardestHit &&
      hardestHit.steps > 1 &&
      line(table, "hardest", hardestSentence(table, hardestHit), hardestHit.turn),
  ];
}

/**
 * @param {Snapshot} table
 * @param {NonNullable<History["hardestHit"]>} hit
 */
function hardestSentence(table, { seat, victim, steps }) {
  const whose = victim === seat ? t("tale.own-pawn") : about(table, victim, "story.pawn-of");
  const sentence = about(table, seat, "tale.hit", { whose, steps });
  return Math.abs(victim - seat) === 2 ? `${sentence} ${t("tale.partners")}` : sentence;
}

/**
 * @param {Snapshot} table
 * @param {string} heading
 * @param {string} sentence
 * @param {number} [turn] which the replay can show
 */
function line({ me, replayIsSecret }, heading, sentence, turn) {
  const href = `${location.pathname.replace("/t/", "/r/")}?seat=${me ?? 0}&turn=${turn}`;
  const link = turn !== undefined && !replayIsSecret && el("a", { href }, t("tale.watch"));
  return el("li", {}, el("b", {}, t(`tale.${heading}`)), " ", sentence, " ", link);
}

/**
 * Nothing for a first game.
 * @param {Snapshot} table
 */
export function seriesScore(table) {
  const { red, black } = table.wins;
  if (red === undefined || black === undefined) return [];
  /** @param {number[]} seats */
  const names = (seats) => [...new Set(seats.map((seat) => nameOf(table, seat)))].join(" & ");
  return [
    el("small", {}, t("tale.series")),
    el("span", {}, names(TEAMS.red)),
    el("b", {}, `${red} – ${black}`),
    el("span", {}, names(TEAMS.black)),
  ];
}
