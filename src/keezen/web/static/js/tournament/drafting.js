// Swapping two players in a draft.

import { on } from "./actions.js";

/** @param {import("./actions.js").Actions} actions */
export function editDrafts(actions) {
  on("change", "[data-swap]", (box) => {
    const ticked = /** @type {HTMLInputElement[]} */ ([
      ...document.querySelectorAll("[data-swap]:checked"),
    ]);
    if (ticked.length < 2) return;
    const [one, other] = ticked.map((each) => Number(each.dataset.swap));
    for (const each of ticked) each.checked = false;
    void actions.request(box, "swap", { one, other });
  });
}
