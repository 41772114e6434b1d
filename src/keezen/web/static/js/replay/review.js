// What the coach has to say: the plot, luck against play, and each player's costliest moves.

import { pawn } from "../cards.js";
import { byId, el, fill, say, svg } from "../dom.js";
import { nameOf } from "../table/words.js";
import { t } from "../texts.js";

/** @import { Mistake, Review } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */
/** @typedef {(at: number, mistake?: Mistake) => void} Go */

/** @param {number} chance */
const percent = (chance) => Math.round(100 * chance);

/**
 * @param {Review} review
 * @param {Viewer} viewer
 * @param {number} bottom the seat whose side the story is told from
 * @param {Go} go
 */
export function showReview(review, viewer, bottom, go) {
  plot(review.chances, viewer, go);
  luck(review, bottom % 2 === 0 ? "red" : "black");
  const players = [0, 2, 1, 3].map((step) => (bottom + step) % 4);
  fill(
    byId("mistakes"),
    ...players.map((seat) =>
      el(
        "section",
        { class: "mistakes" },
        el("h4", {}, pawn(seat), el("span", {}, nameOf(viewer.company, seat))),
        ...review.mistakes[seat].map((mistake) => entry(mistake, go)),
        review.mistakes[seat].length === 0 && el("p", { class: "quiet" }, t("coach.none")),
      ),
    ),
  );
  byId("review").hidden = false;
}

/**
 * @param {Mistake} mistake
 * @param {Go} go
 */
function entry(mistake, go) {
  const click = () => {
    go(mistake.turn, mistake);
    byId("viewer").scrollIntoView({ block: "nearest" });
  };
  const cost = t("coach.cost", { turn: mistake.turn + 1, cost: percent(mistake.cost) });
  return el("button", { type: "button", click }, el("b", {}, cost), el("span", {}, mistake.reason));
}

/**
 * Red's share fills from below and black's from above.
 * @param {number[]} chances
 * @param {Viewer} viewer
 * @param {Go} go
 */
function plot(chances, viewer, go) {
  const width = Math.max(1, chances.length - 1);
  const line = chances.map((chance, turn) => `${turn},${1 - chance}`).join(" ");
  const sorted = [...chances].sort((a, b) => a - b).map(percent);
  const label = t("coach.plot", {
    first: percent(chances[0]),
    last: percent(chances[chances.length - 1]),
    least: sorted[0],
    most: sorted[sorted.length - 1],
  });
  const cursor = svg("line", { class: "cursor", y1: 0, y2: 1 });
  const frame = { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", role: "img" };
  const picture = svg(
    "svg",
    { ...frame, "aria-label": label },
    svg("polygon", {
      points: `0,1 ${line} ${width},${1 - chances[chances.length - 1]} ${width},1`,
    }),
    svg("line", { class: "even", x1: 0, x2: width, y1: 0.5, y2: 0.5 }),
    cursor,
  );
  /** @param {Event} event */
  const seek = (event) => {
    const { clientX, buttons, type } = /** @type {PointerEvent} */ (event);
    const box = picture.getBoundingClientRect();
    if (buttons || type === "click") go(Math.round(((clientX - box.left) / box.width) * width));
  };
  for (const type of ["click", "pointermove"]) picture.addEventListener(type, seek);
  const [red, black] = [el("p", { class: "red" }), el("p", { class: "black" })];
  fill(byId("plot"), black, picture, red);
  const follow = () => {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(viewer.at));
    say(red, `${t("coach.red")} ${percent(chances[viewer.at])}%`);
    say(black, `${t("coach.black")} ${100 - percent(chances[viewer.at])}%`);
  };
  viewer.addEventListener("moved", follow);
  follow();
}

/**
 * @param {Review} review
 * @param {"red" | "black"} team
 */
function luck({ chances, play }, team) {
  const [first, last] = [chances[0], chances[chances.length - 1]].map((red) =>
    team === "red" ? percent(red) : 100 - percent(red),
  );
  // The cards take what rounding leaves, so that the two add up on the screen too.
  const byPlay = percent(team === "red" ? play : -play);
  const shares = { cards: last - first - byPlay, play: byPlay };
  const signed = new Intl.NumberFormat(document.documentElement.lang, {
    signDisplay: "exceptZero",
  });
  fill(
    byId("luck"),
    el("p", {}, t("coach.story", { team: t(`coach.${team}`).toLowerCase(), first, last })),
    el(
      "dl",
      { class: "shares-of-luck" },
      ...Object.entries(shares).flatMap(([key, points]) => [
        el("dt", {}, t(`coach.${key}`)),
        el("dd", {}, t("coach.points", { points: signed.format(points) })),
      ]),
    ),
  );
}
