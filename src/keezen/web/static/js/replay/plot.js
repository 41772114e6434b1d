// The chance of winning from turn to turn.

import { SUITS } from "../cards.js";
import { byId, el, fill, say, svg } from "../dom.js";
import { t } from "../texts.js";

/** @import { Players } from "./players.js" */
/** @import { Go, Review } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/** @param {number} chance */
const percent = (chance) => Math.round(100 * chance);

/**
 * The team at the bottom of the board fills it from below. Each mistake is a dot.
 * @param {Review} review
 * @param {Viewer} viewer
 * @param {Players} players
 * @param {Go} go
 */
export function showPlot({ chances: ofRed, mistakes }, viewer, players, go) {
  const [near, far] = players.teams;
  const chances = ofRed.map((chance) => (near === "red" ? chance : 1 - chance));
  const width = Math.max(1, chances.length - 1);
  const line = chances.map((chance, turn) => `${turn},${1 - chance}`).join(" ");
  const sorted = [...chances].sort((a, b) => a - b).map(percent);
  const label = t("coach.plot", {
    team: players.teamName(near),
    first: percent(chances[0]),
    last: percent(chances[chances.length - 1]),
    least: sorted[0],
    most: sorted[sorted.length - 1],
  });
  const cursor = svg("line", { class: "cursor", y1: 0, y2: 1 });
  const frame = { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", role: "img" };
  const picture = svg(
    "svg",
    { ...frame, class: far, "aria-label": label },
    svg("polygon", {
      class: near,
      points: `0,1 ${line} ${width},${1 - chances[chances.length - 1]} ${width},1`,
    }),
    svg("line", { class: "even", x1: 0, x2: width, y1: 0.5, y2: 0.5 }),
    cursor,
    ...mistakes.flatMap((ofSeat, seat) =>
      ofSeat.flatMap(({ turn }) => {
        // A line of no length stays round, where a circle would stretch with the plot.
        const at = { x1: turn, x2: turn, y1: 1 - chances[turn], y2: 1 - chances[turn] };
        return ["rim", SUITS[seat]].map((part) => svg("line", { class: `dot ${part}`, ...at }));
      }),
    ),
  );
  /** @param {Event} event */
  const seek = (event) => {
    const { clientX, buttons, type } = /** @type {PointerEvent} */ (event);
    const box = picture.getBoundingClientRect();
    if (buttons || type === "click") go(Math.round(((clientX - box.left) / box.width) * width));
  };
  for (const type of ["click", "pointermove"]) picture.addEventListener(type, seek);
  const [below, above] = [el("p", { class: near }), el("p", { class: far })];
  fill(byId("plot"), above, picture, below);
  const follow = () => {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(viewer.at));
    say(below, `${players.teamName(near)} ${percent(chances[viewer.at])}%`);
    say(above, `${players.teamName(far)} ${100 - percent(chances[viewer.at])}%`);
  };
  viewer.addEventListener("moved", follow);
  follow();
}
