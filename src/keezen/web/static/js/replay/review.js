// What the coach has to say: the plot, luck against play, and each player's costliest moves.

import { pawn, SUITS } from "../cards.js";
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
  plot(review, viewer, go);
  luck(review, review.teams[bottom], viewer.winner === null);
  const players = [0, 2, 1, 3].map((step) => (bottom + step) % 4);
  fill(
    byId("mistakes"),
    ...players.map((seat) =>
      el(
        "section",
        { class: "mistakes" },
        el("h4", { class: "abreast" }, pawn(seat), el("span", {}, nameOf(viewer.company, seat))),
        ...review.mistakes[seat].map((mistake) => entry(mistake, viewer, go)),
        review.mistakes[seat].length === 0 && el("p", { class: "quiet" }, t("coach.none")),
      ),
    ),
  );
  byId("review").hidden = false;
}

/**
 * @param {Mistake} mistake
 * @param {Viewer} viewer
 * @param {Go} go
 */
function entry(mistake, viewer, go) {
  const click = () => {
    go(mistake.turn, mistake);
    byId("viewer").scrollIntoView({ block: "nearest" });
  };
  const cost = t("coach.cost", { turn: mistake.turn + 1, cost: percent(mistake.cost) });
  const words = [el("b", {}, cost), el("span", {}, mistake.reason)];
  const button = el("button", { type: "button", class: "option-button", click }, ...words);
  viewer.addEventListener("moved", () => {
    button.setAttribute("aria-current", String(viewer.mistake === mistake));
  });
  return button;
}

/**
 * Red's share fills from below and black's from above. Each mistake is a dot.
 * @param {Review} review
 * @param {Viewer} viewer
 * @param {Go} go
 */
function plot({ chances, mistakes }, viewer, go) {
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
 * @param {boolean} bell It evens the chances, which is the doing of neither cards nor play.
 */
function luck({ chances, lostBy }, team, bell) {
  const end = Math.max(0, chances.length - (bell ? 2 : 1));
  const [first, last] = [chances[0], chances[end]].map((red) =>
    team === "red" ? percent(red) : 100 - percent(red),
  );
  const [byRed, byBlack] = [percent(lostBy.red), percent(lostBy.black)];
  const [byUs, byThem] = team === "red" ? [byRed, byBlack] : [byBlack, byRed];
  const [name, others] = [team, team === "red" ? "black" : "red"].map((side) =>
    t(`coach.${side}`).toLowerCase(),
  );
  /** @type {[label: string, points: number][]} */
  const shares = [
    // The cards take what rounding leaves, so that the sum is right on the screen too.
    [t("coach.cards"), last - first + byUs - byThem],
    [t("coach.given-away", { team: name }), -byUs],
    [t("coach.given-away", { team: others }), byThem],
    [t("coach.total"), last - first],
  ];
  const signed = new Intl.NumberFormat(document.documentElement.lang, {
    signDisplay: "exceptZero",
  });
  fill(
    byId("luck"),
    el("p", {}, t(bell ? "coach.story-to-bell" : "coach.story", { team: name, first, last })),
    el(
      "dl",
      { class: "shares-of-luck" },
      ...shares.flatMap(([label, points]) => [
        el("dt", {}, label),
        el("dd", {}, signed.format(points).replace("-", "−")),
      ]),
    ),
    el("p", { class: "quiet" }, t("coach.adds-up")),
  );
}
