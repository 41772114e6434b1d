// Luck against skill: the coach's verdict, and a pair of scales for each of the two.

import { SUITS } from "../cards.js";
import { byId, el, fill, say, svg } from "../dom.js";
import { t } from "../texts.js";

/** @import { Players } from "./players.js" */
/** @import { Lead, Replay, Verdict } from "./types.js" */

const DEGREES_A_STEP = 9;
const ARM = 32;

/**
 * @param {Verdict} verdict
 * @param {Replay} game
 * @param {Players} players
 */
export function showLuck(verdict, game, players) {
  const team = players.teamName(verdict.team);
  say(byId("coach-says"), t(`coach.verdict.${verdict.reason}`, { team }));
  const rows = Object.entries({ cards: verdict.cards, play: verdict.play }).map(([what, lead]) =>
    el(
      "div",
      { class: "weighing" },
      scales(lead, game, players),
      el(
        "div",
        {},
        el("h3", {}, t(`coach.${what}.title`)),
        el("p", {}, t(`coach.${what}.${lead.size}`, { team: players.teamName(lead.team) })),
      ),
    ),
  );
  const withOthers = game.frames.some(({ next }) => next?.standIn || next?.earlier);
  fill(
    byId("luck"),
    ...rows,
    game.winner === null && el("p", { class: "quiet" }, t("coach.until-bell")),
    withOthers && el("p", { class: "quiet" }, t("coach.with-others")),
  );
}

/**
 * Each team's pawns lie in a pan, and the team that had more weighs more.
 * @param {Lead} lead
 * @param {Replay} game
 * @param {Players} players
 */
function scales({ team, size }, game, players) {
  const tilt = (DEGREES_A_STEP * size * (team === players.teams[0] ? -1 : 1) * Math.PI) / 180;
  const [x, y] = [ARM * Math.cos(tilt), ARM * Math.sin(tilt)];
  const pans = [-1, 1].map((side, at) =>
    svg(
      "g",
      { transform: `translate(${side * x} ${side * y})` },
      svg("path", { class: "strings", d: "M-16 28 0 0 16 28" }),
      ...SUITS.filter((_, seat) => game.teams[seat] === players.teams[at]).map((suit, place) =>
        svg(
          "g",
          { class: suit, transform: `translate(${14 * place - 7} 21)` },
          svg("circle", { r: 6.8 }),
          svg("use", { href: `#${suit}`, x: -4, y: -4, width: 8, height: 8 }),
        ),
      ),
      svg("path", { class: "wooden", d: "M-18 28h36q-4 6-18 6t-18-6z" }),
    ),
  );
  return svg(
    "svg",
    { class: "scales", viewBox: "-52 -14 104 66", "aria-hidden": "true" },
    svg("path", { class: "wooden", d: "M-2-4h4l1 48 9 3v3h-24v-3l9-3z" }),
    svg("path", { class: "beam", d: `M${-x} ${-y} ${x} ${y}` }),
    ...pans,
  );
}
