// The moment that is shown, kept in the address and in the links that lead back to it.

import { byId } from "../dom.js";

/** @import { Viewer } from "./viewer.js" */

// Browsers ration replaceState, and a drag moves on every frame.
const SETTLE = 300;

const query = new URLSearchParams(location.search);
const seat = ["0", "1", "2", "3"].indexOf(query.get("seat") ?? "");

export const asked = {
  /** Only turns the board: anybody may have sent this link. */
  bottom: Math.max(0, seat),
  turn: Number.parseInt(query.get("turn") ?? "", 10) || 0,
  mistake: query.has("mistake"),
};

/** @param {Viewer} viewer */
export function keepInAddress(viewer) {
  const language = document.querySelector(".bar a[lang]");
  const shared = byId("share").querySelector("input");
  let timer = 0;
  viewer.addEventListener("moved", () => {
    const search = new URLSearchParams(seat < 0 ? {} : { seat: String(seat) });
    if (viewer.turn) search.set("turn", String(viewer.turn));
    if (viewer.mistake) search.set("mistake", "1");
    /** @param {string} address */
    const here = (address) => Object.assign(new URL(address), { search }).href;
    if (shared) shared.value = here(shared.value);
    if (language instanceof HTMLAnchorElement) {
      language.search = String(new URLSearchParams([...search, ["lang", language.lang]]));
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, "", here(location.href)), SETTLE);
  });
}
