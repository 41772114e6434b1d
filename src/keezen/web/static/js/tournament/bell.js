// Shows the bell for a while, for whoever cannot hear it.

import { byId } from "../dom.js";

const SHOWN_FOR = 8000;

/** @param {import("./live.js").Live} live */
export function showBell(live) {
  live.addEventListener("bell", () => {
    byId("bell").hidden = false;
    setTimeout(() => {
      byId("bell").hidden = true;
    }, SHOWN_FOR);
  });
}
