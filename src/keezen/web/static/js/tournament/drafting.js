// Changing a draft: swapping two players, and typing who drew which real card.

import { byId } from "../dom.js";
import { on } from "./actions.js";
import { plain } from "./live.js";

/** @import { Actions } from "./actions.js" */

/** @param {Actions} actions */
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

  on("change", "form[data-card]", (form) => /** @type {HTMLFormElement} */ (form).requestSubmit());

  on("submit", "form[data-card]", async (element, event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (element);
    const field = /** @type {HTMLInputElement} */ (form.elements[0]);
    const player = field.value.trim() ? playerCalled(field.value) : null;
    if (player === undefined) {
      actions.complain(form, form.dataset.unknown ?? "");
      return;
    }
    const cards = /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll("[data-card] input"),
    ]);
    if (document.activeElement === field) cards[cards.indexOf(field) + 1]?.focus();
    const card = JSON.parse(form.dataset.card ?? "");
    if (await actions.request(form, "enter-card", { ...card, player })) form.reset();
  });
}

/**
 * By number, by whole name, or by a part that fits just one of those without a card.
 * @param {string} typed
 */
function playerCalled(typed) {
  const wanted = plain(typed);
  const options = [...byId("unseated", HTMLDataListElement).options];
  const whole = options.filter((one) => [one.dataset.player, plain(one.value)].includes(wanted));
  const partly = options.filter((one) => !one.disabled && plain(one.value).includes(wanted));
  const found = whole.length > 0 ? whole : partly;
  return found.length === 1 ? Number(found[0].dataset.player) : undefined;
}
