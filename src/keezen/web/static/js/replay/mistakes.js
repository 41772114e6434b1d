// Each player's costliest moves: as a list, and one after the other as tips.

import { pawn } from "../cards.js";
import { byId, el, fill, say } from "../dom.js";
import { nameOf } from "../table/words.js";
import { t } from "../texts.js";

/** @import { Players } from "./players.js" */
/** @import { Go, Mistake, Review } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * @param {Review} review
 * @param {Viewer} viewer
 * @param {Players} players
 * @param {Go} go
 */
export function showMistakes({ mistakes }, viewer, players, go) {
  /** @param {Mistake} mistake */
  const show = (mistake) => {
    go(mistake.turn, mistake);
    byId("viewer").scrollIntoView({ block: "nearest" });
  };
  const seats = [0, 2, 1, 3].map((step) => (players.bottom + step) % 4);
  const sections = seats.map((seat) => {
    const turns = players.turnsOf(seat);
    const hasMoved = turns.some(({ standIn, earlier }) => !standIn && !earlier);
    return el(
      "section",
      { class: "mistakes" },
      el("h3", { class: "abreast" }, pawn(seat), el("span", {}, heading(players, seat))),
      ...mistakes[seat].map((mistake) => entry(mistake, viewer, show)),
      hasMoved && mistakes[seat].length === 0 && el("p", { class: "quiet" }, t("coach.none")),
      ...leftOut(players, seat).map((note) => el("p", { class: "notice" }, note)),
    );
  });
  fill(byId("mistakes"), ...sections);

  const tips = seats.flatMap((seat) => mistakes[seat]);
  const button = byId("tip");
  button.hidden = tips.length === 0;
  let last = -1;
  button.addEventListener("click", () => show(tips[(last + 1) % tips.length]));
  viewer.addEventListener("moved", () => {
    if (!viewer.mistake) return;
    last = tips.indexOf(viewer.mistake);
    say(button, t("coach.next-tip"));
  });
}

/**
 * @param {Players} players
 * @param {number} seat
 */
function heading(players, seat) {
  const { name } = players.atEnd.seats[seat];
  return name && players.isMine(seat) ? t("coach.you", { name }) : nameOf(players.atEnd, seat);
}

/**
 * Why some of a seat's turns are not held against its player.
 * @param {Players} players
 * @param {number} seat
 */
function leftOut(players, seat) {
  const turns = players.turnsOf(seat);
  const notes = turns.flatMap(({ earlier }) =>
    earlier ? [t(earlier.bot ? "coach.earlier-bot" : "coach.earlier", { name: earlier.name })] : [],
  );
  const count = turns.filter(({ standIn, earlier }) => standIn && !earlier).length;
  if (count > 0) notes.push(t(count === 1 ? "coach.stood-in-once" : "coach.stood-in", { count }));
  return [...new Set(notes)];
}

/**
 * @param {Mistake} mistake
 * @param {Viewer} viewer
 * @param {(mistake: Mistake) => void} show
 */
function entry(mistake, viewer, show) {
  const cost = t("coach.cost", { turn: mistake.turn + 1, cost: Math.round(100 * mistake.cost) });
  const button = el(
    "button",
    { type: "button", class: "option-button", click: () => show(mistake) },
    el("b", {}, cost),
    el("span", {}, mistake.reason),
  );
  viewer.addEventListener("moved", () => {
    button.setAttribute("aria-current", String(viewer.mistake === mistake));
  });
  return button;
}
