// The fields for an evening's date, and for planning several.

import { byId } from "../dom.js";
import { on } from "../tournament/actions.js";

/** @param {EventTarget} page sends `shown` after each change of its HTML */
export function helpWithDates(page) {
  page.addEventListener("shown", fillInDays);
  on("change", "#plan select", (rhythm) => {
    byId("until").hidden = !(/** @type {HTMLSelectElement} */ (rhythm).value);
  });
  on("reset", "#plan", () => {
    byId("until").hidden = true;
  });
}

/** Only the browser knows on which day a moment falls for its reader. */
function fillInDays() {
  for (const field of document.querySelectorAll("input")) {
    const { dayOf } = field.dataset;
    if (!dayOf) continue;
    const moment = dayOf === "now" ? new Date() : new Date(1000 * Number(dayOf));
    const local = new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset());
    const day = local.toISOString().slice(0, 10);
    if (field.defaultValue !== day) field.defaultValue = day;
  }
}
