// In the organiser's browser, the beamer's own keys reveal the prizes. A presenter's remote sends
// Page Down and Page Up.

import { attempt, post } from "../request.js";
import { storedToken } from "../tokens.js";

/** @type {Record<string, "next" | "back" | undefined>} */
const STEPS = { " ": "next", ArrowRight: "next", PageDown: "next" };
Object.assign(STEPS, { ArrowLeft: "back", PageUp: "back" });
const BETWEEN_STEPS = 700;

/** @param {import("./live.js").Live} live */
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
