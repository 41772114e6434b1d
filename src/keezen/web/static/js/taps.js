// Keeps a tap that was meant for something else from doing what cannot be undone.

import { button } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

const DOUBLE_TAP = { milliseconds: 400, slowly: 2000, pixels: 16 };

let isSpent = false;

/** The last tap has made a move, so what comes in its place is not what a second one is for. */
export function spendTap() {
  isSpent = true;
}

/**
 * The second half of a double tap would land on whatever has taken the place of the first. Where
 * the first has made a move or the page has scrolled, that holds for a slow second tap too.
 * @param {string} selector where taps cannot be undone
 */
export function ignoreDoubleTaps(selector) {
  /** @type {{at: number, x: number, y: number, scrolled: number} | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  const sift = (tap) => {
    const byPointer = tap.detail > 0;
    if (!(byPointer && tap.target instanceof Element && tap.target.closest(selector))) return;
    const hasChanged = isSpent || last?.scrolled !== scrollY;
    const within = hasChanged ? DOUBLE_TAP.slowly : DOUBLE_TAP.milliseconds;
    const soon = last && tap.timeStamp - last.at < within;
    const near = last && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.pixels;
    if (soon && near) return tap.stopImmediatePropagation();
    last = { at: tap.timeStamp, x: tap.x, y: tap.y, scrolled: scrollY };
    isSpent = false;
  };
  addEventListener("click", sift, { capture: true });
}

// In milliseconds: how long a new button waits, and how soon after a tap it counts as its answer.
const UNDER_THE_FINGER = 3000;
const UNASKED = 700;
const AN_ANSWER = 250;
const FINGER = 12;

let lastTap = { x: Number.NaN, y: Number.NaN, at: Number.NEGATIVE_INFINITY };
addEventListener(
  "click",
  (tap) => {
    if (tap.target instanceof Element && tap.target.closest("[data-waiting]")) {
      tap.stopImmediatePropagation();
      tap.preventDefault();
      return;
    }
    const [x, y] = tap.detail > 0 ? [tap.x, tap.y] : [Number.NaN, Number.NaN];
    lastTap = { x, y, at: performance.now() };
  },
  { capture: true },
);

/**
 * @param {Element} control
 * @param {number} milliseconds for which it takes no taps
 */
export function holdBack(control, milliseconds) {
  control.setAttribute("data-waiting", "");
  control.setAttribute("aria-disabled", "true");
  setTimeout(() => {
    control.removeAttribute("data-waiting");
    control.removeAttribute("aria-disabled");
  }, milliseconds);
}

/**
 * A button whose work cannot be undone. Put it on the page at once, so that its place is known.
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function finalButton(label, click, attributes = {}) {
  const control = button(label, click, attributes);
  queueMicrotask(() => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const { x, y, at } = lastTap;
    const since = performance.now() - at;
    const isUnder =
      x > left - FINGER && x < right + FINGER && y > top - FINGER && y < bottom + FINGER;
    if (isUnder && since < UNDER_THE_FINGER) holdBack(control, UNDER_THE_FINGER);
    else if (since > AN_ANSWER) holdBack(control, UNASKED);
  });
  return control;
}
