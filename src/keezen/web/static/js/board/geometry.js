// Where things lie on the 17×17 grid, seen from the seat at the bottom.

/** @typedef {[x: number, y: number]} Point */

export const GRID = 17;
export const TRACK = 64;
export const WAITING = -1;
export const SEATS = [0, 1, 2, 3];
/** @type {Point} */
export const MIDDLE = [8, 8];

const QUARTER = TRACK / 4;
const EDGE = GRID - 1;

// The track bends round the middle, which leaves room for the pile.
const BEND = [
  [6, 11],
  [5, 11],
  [5, 10],
];
/** @type {Point[]} From the start square at the bottom to just before the next one. */
const FIRST_QUARTER = [
  ...[16, 15, 14, 13, 12, 11].map((y) => [7, y]),
  ...BEND,
  ...[5, 4, 3, 2, 1, 0].map((x) => [x, 9]),
  [0, 8],
].map(([x, y]) => [x, y]);

/**
 * @param {Point} point
 * @param {number} quarters clockwise
 * @returns {Point}
 */
export function turned([x, y], quarters) {
  return quarters === 0 ? [x, y] : turned([EDGE - y, x], quarters - 1);
}

export class Geometry {
  /** @param {number} bottom the seat at the bottom */
  constructor(bottom) {
    this.bottom = bottom;
  }

  /** @param {number} seat */
  side(seat) {
    return (seat - this.bottom + 4) % 4;
  }

  /** @param {number} seat */
  start(seat) {
    return seat * QUARTER;
  }

  /**
   * A track square's number, counted from the start of the seat at the bottom.
   * @param {number} square
   */
  number(square) {
    return (square - this.start(this.bottom) + TRACK) % TRACK;
  }

  /**
   * @param {number} colour
   * @param {number} square
   * @param {number} spot which of the four waiting spots
   * @returns {Point}
   */
  point(colour, square, spot = 0) {
    if (square === WAITING) return turned([5.7, 12.55 + 1.12 * spot], this.side(colour));
    if (square >= TRACK) return turned([8, EDGE - 1 - (square - TRACK)], this.side(colour));
    const number = this.number(square);
    return turned(FIRST_QUARTER[number % QUARTER], Math.floor(number / QUARTER));
  }
}
