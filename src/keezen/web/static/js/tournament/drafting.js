// Changing a draft: swapping two players, and typing who drew which real card.

import { byId } from "../dom.js";
import { on } from "./actions.js";
import { finder, plain } from "./names.js";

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
    const typed = field.value.trim();
    const [found, another] = typed ? playersCalled(typed) : [];
    const { nobody, several } = byId("unseated").dataset;
    const seatedElsewhere = found?.value !== field.defaultValue && found?.dataset.seated;
    const problem = typed && (another ? several : found ? seatedElsewhere : nobody);
    if (problem) {
      actions.complain(form, problem);
      return;
    }
    const player = found ? Number(found.dataset.player) : null;
    const cards = /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll("[data-card] input"),
    ]);
    if (document.activeElement === field) cards[cards.indexOf(field) + 1]?.focus();
    const card = JSON.parse(form.dataset.card ?? "");
    if (await actions.request(form, "enter-card", { ...card, player })) form.reset();
  });
}

/**
 * By number, by whole name, or else by a part of the name of those without a card.
 * @param {string} typed
 */
function playersCalled(typed) {
  const wanted = plain(typed);
  const options = [...byId("unseated", HTMLDataListElement).options];
  const free = options.filter((one) => wanted && !one.disabled);
  const fits = finder(typed);
  const closestFirst = [
    options.filter((one) => [one.dataset.player, one.value].includes(typed)),
    options.filter((one) => wanted && plain(one.value) === wanted),
    free.filter((one) => plain(one.value).includes(wanted)),
    free.filter((one) => fits(one.value)),
  ];
  return closestFirst.find((found) => found.length > 0) ?? [];
}
