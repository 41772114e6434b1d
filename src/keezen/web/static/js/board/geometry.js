// Where things lie on the 17×17 grid, seen from the seat at the bottom.

/** @typedef {[x: number, y: number]} Point */

export const GRID = 17;
export const TRACK = 64;
export const WAITING = -1;
export const SEATS = [0, 1, 2, 3];

const QUARTER = TRACK / 4;
const EDGE = GRID - 1;

// By side, clockwise from the bottom: the waiting spot furthest from the start, and the step to the next.
const WAITING_ROWS = [
  { x: 1.6, y: 15.8, step: 1.2 },
  { x: 5.2, y: 5.5, step: -1.2 },
  { x: 14.4, y: 0.2, step: -1.2 },
  { x: 10.8, y: 10.5, step: 1.2 },
];

/**
 * @param {Point} point
 * @param {number} quarters clockwise
 * @returns {Point}
 */
function turned([x, y], quarters) {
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
    if (square === WAITING) {
      const { x, y, step } = WAITING_ROWS[this.side(colour)];
      return [x + step * spot, y];
    }
    if (square >= TRACK) return turned([8, EDGE - 1 - (square - TRACK)], this.side(colour));
    const number = this.number(square);
    const along = number % QUARTER;
    /** @type {Point} */
    const point = along <= 7 ? [7, EDGE - along] : along <= 14 ? [14 - along, 9] : [0, 8];
    return turned(point, Math.floor(number / QUARTER));
  }
}
