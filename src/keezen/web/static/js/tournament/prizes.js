// The prize-giving on the beamer.

import { attempt, post } from "../request.js";
import { storedToken } from "../tokens.js";

/** @type {Record<string, "next" | "back" | undefined>} */
const STEPS = { " ": "next", ArrowRight: "next", PageDown: "next" };
Object.assign(STEPS, { ArrowLeft: "back", PageUp: "back" });
const BETWEEN_STEPS = 700;

/**
 * Shared places and long names take more lines, so the stage shrinks until they fit.
 * @param {import("./live.js").Live} live
 */
export function fitPrizes(live) {
  function fit() {
    const stage = document.getElementById("prizes");
    if (!stage) return;
    const parts = /** @type {HTMLElement[]} */ ([...stage.children]);
    const needed = () => parts.reduce((sum, part) => sum + part.offsetHeight, 0);
    for (let size = 1.3; size > 0.4; size *= 0.93) {
      stage.style.fontSize = `${size}em`;
      if (needed() <= 0.92 * stage.clientHeight) return;
    }
  }
  live.addEventListener("shown", fit);
  addEventListener("resize", fit);
}

/**
 * Only in the organiser's browser. A presenter's remote sends Page Down and Page Up.
 * @param {import("./live.js").Live} live
 */
export function revealByKeys(live) {
  let last = Number.NEGATIVE_INFINITY;
  addEventListener("keydown", (key) => {
    const [step, token] = [STEPS[key.key], storedToken(`${live.id}.organise`)];
    const to = step && Number(document.getElementById("prizes")?.dataset[step]);
    if (!(to && token) || key.repeat || key.timeStamp - last < BETWEEN_STEPS) return;
    last = key.timeStamp;
    key.preventDefault();
    // The hall need not read a refusal, and the key can be pressed again.
    void attempt(
      () => post(`${live.path}/reveal`, { to }, token),
      () => {},
    );
  });
}
