// The countdown of a break, which goes away by itself when it has run out.

import { asClock, Countdown } from "../countdown.js";
import { say } from "../dom.js";

/**
 * @param {import("./live.js").Live} live
 * @param {() => void} [ranOut]
 */
export function showBreaks(live, ranOut) {
  let left = 0;
  const countdown = new Countdown((seconds) => {
    if (left === 1 && !seconds) ranOut?.();
    left = seconds ?? 0;
    for (const part of live.root.querySelectorAll("[data-break]")) {
      part.toggleAttribute("hidden", left === 0);
    }
    for (const clock of live.root.querySelectorAll("[data-break-clock]")) say(clock, asClock(left));
  });
  live.addEventListener("frame", (event) => {
    const seconds = /** @type {CustomEvent} */ (event).detail.break;
    countdown.set(seconds, seconds > 0);
  });
}
