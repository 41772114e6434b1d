// The entrants in a list's preview: each has a tick, a name and, in a pair, two members.

import { byId } from "../dom.js";

/** @param {Element} entrant */
export function inputsOf(entrant) {
  return [...entrant.querySelectorAll("input")];
}

/**
 * The ticked ones, as they are on screen.
 * @param {HTMLElement} form
 */
export function entrantsIn(form) {
  const entrants = /** @type {HTMLElement[]} */ ([...form.querySelectorAll(".entrant")]);
  return entrants.flatMap((entrant) => {
    const [tick, ...fields] = inputsOf(entrant);
    // A tab parts a pair's name from its members.
    const [name, ...members] = fields.map(({ value }) => value.replace(/\s+/g, " ").trim());
    const { paid, note = "" } = entrant.dataset;
    return tick.checked ? [{ name, members, paid: paid !== undefined, note }] : [];
  });
}

/**
 * A pair that is called after its members follows them, until it is given a name of its own.
 * @param {HTMLElement} entrant
 * @param {EventTarget | null} changed
 */
export function followMembers(entrant, changed) {
  const [, name, ...members] = inputsOf(entrant);
  if (changed === name) delete name.dataset.madeUp;
  if (!("madeUp" in name.dataset)) return;
  const typed = members.map(({ value }) => value.trim());
  name.value = typed.filter(Boolean).join(" & ");
}

/**
 * @param {HTMLElement} form
 * @param {HTMLElement[]} changed
 */
export function showTicks(form, changed) {
  for (const entrant of changed) {
    const [tick, ...fields] = inputsOf(entrant);
    fields[0].required = tick.checked;
    entrant.classList.toggle("unticked", !tick.checked);
    entrant.classList.toggle(
      "edited",
      fields.some((field) => field.value !== field.defaultValue),
    );
  }
  const count = form.querySelectorAll(".tick :checked").length;
  byId("ticked").textContent = byId("ticked").dataset.text?.replace("#", String(count)) ?? "";
  byId("add-list", HTMLButtonElement).disabled = count === 0;
}
