// The empty board, and the shapes and marks that are laid on it.

import { SUITS } from "../cards.js";
import { el, svg } from "../dom.js";
import { GRID, MIDDLE, SEATS, TRACK, WAITING } from "./geometry.js";

/** @import { Geometry, Point } from "./geometry.js" */

/**
 * @param {Point[]} points
 * @param {string} kind
 */
export function line(points, kind) {
  return svg("polyline", { class: kind, points: points.join(" ") });
}

/**
 * @param {Point} point
 * @param {number} r
 * @param {string} kind
 */
export function circle([cx, cy], r, kind) {
  return svg("circle", { class: kind, cx, cy, r });
}

/**
 * @param {Point} point
 * @param {string} kind
 * @param {(Node | string)[]} content
 */
export function placed([x, y], kind, ...content) {
  return el("span", { class: kind, "--x": x, "--y": y }, ...content);
}

/** @param {SVGElement[]} children */
export function sheet(...children) {
  const viewBox = `-0.5 -0.5 ${GRID} ${GRID}`;
  return svg("svg", { class: "sheet", viewBox, "aria-hidden": "true" }, ...children);
}

/** @param {Geometry} geometry */
export function emptyBoard(geometry) {
  const track = Array.from({ length: TRACK }, (_, square) => geometry.point(0, square));
  return sheet(
    circle(MIDDLE, 2.3, "inlay"),
    circle(MIDDLE, 2.12, "inlay-line"),
    line([...track, track[0]], "groove"),
    ...SEATS.map((seat) => homeLane(geometry, seat)),
    ...track.map((point) => circle(point, 0.33, "hole")),
    ...SEATS.map((seat) => startAndWaiting(geometry, seat)),
  );
}

/**
 * @param {Geometry} geometry
 * @param {number} seat
 */
function homeLane(geometry, seat) {
  const homes = SEATS.map((depth) => geometry.point(seat, TRACK + depth));
  const turnOff = geometry.point(seat, (geometry.start(seat) + TRACK - 1) % TRACK);
  return svg(
    "g",
    { class: SUITS[seat] },
    line([turnOff, homes[0]], "turn-off"),
    line(homes, "lane"),
    ...homes.map((point) => circle(point, 0.31, "hole")),
  );
}

/**
 * @param {Geometry} geometry
 * @param {number} seat
 */
function startAndWaiting(geometry, seat) {
  const spots = SEATS.map((spot) => geometry.point(seat, WAITING, spot));
  const [x, y] = geometry.point(seat, geometry.start(seat));
  const [nextX, nextY] = geometry.point(seat, geometry.start(seat) + 1);
  const angle = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
  return svg(
    "g",
    { class: SUITS[seat] },
    line(spots, "lane waiting"),
    ...spots.map((point) => circle(point, 0.31, "hole")),
    circle([x, y], 0.46, "start"),
    svg("path", {
      class: "way",
      d: "M-.12 -.22 .14 0 -.12 .22",
      transform: `translate(${x} ${y}) rotate(${angle})`,
    }),
  );
}
