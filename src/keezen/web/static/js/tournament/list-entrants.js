// The entrants in a list's preview: each has a tick, a name and, in a pair, two members.

import { byId } from "../dom.js";

/** @param {Element} entrant */
export function controlsOf(entrant) {
  const tick = /** @type {HTMLInputElement} */ (entrant.querySelector("input"));
  return { tick, fields: [...entrant.querySelectorAll("textarea")] };
}

/** @param {HTMLElement} form */
export function entrantsIn(form) {
  return /** @type {HTMLElement[]} */ ([...form.querySelectorAll(".entrant")]);
}

/**
 * As they are on screen.
 * @param {HTMLElement} form
 */
export function tickedIn(form) {
  return entrantsIn(form).flatMap((entrant) => {
    const { tick, fields } = controlsOf(entrant);
    // A tab would part a pair's name from its members.
    const [name, ...members] = fields.map(({ value }) => value.replace(/\s+/g, " ").trim());
    const { paid, note = "" } = entrant.dataset;
    return tick.checked ? [{ name, members, paid: paid !== undefined, note }] : [];
  });
}

/**
 * Of those who have paid or have a note. The server hands details to namesakes in turn, so a
 * namesake who has neither is listed too.
 * @param {{name: string, paid: boolean, note: string}[]} entrants
 */
export function detailsOf(entrants) {
  /** @param {string} name */
  const plain = (name) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const withAny = new Set(
    entrants.filter((one) => one.paid || one.note).map((one) => plain(one.name)),
  );
  return entrants
    .filter(({ name }) => withAny.has(plain(name)))
    .map(({ name, paid, note }) => ({ name, paid, note }));
}

/**
 * A pair that is called after its members follows them, until it is given a name of its own.
 * @param {HTMLElement} entrant
 * @param {EventTarget | null} changed
 */
export function followMembers(entrant, changed) {
  const [name, ...members] = controlsOf(entrant).fields;
  if (changed === name) delete name.dataset.madeUp;
  if (!("madeUp" in name.dataset)) return;
  const typed = members.map(({ value }) => value.trim());
  name.value = typed.filter(Boolean).join(" & ");
}

/**
 * @param {HTMLElement} form
 * @param {HTMLElement[]} changed
 */
export function showChanges(form, changed) {
  for (const entrant of changed) {
    const { tick, fields } = controlsOf(entrant);
    fields[0].required = tick.checked;
    for (const field of fields) field.parentElement?.setAttribute("data-text", field.value);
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
