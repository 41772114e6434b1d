// Keeps the totals that were typed and not yet saved, over a reload or a visit to another tab.

import { byId } from "../dom.js";
import { recall, remember } from "../storage.js";
import { on } from "../tournament/actions.js";

/** @type {WeakSet<Element>} */
const seen = new WeakSet();

/** @param {EventTarget} page sends `shown` after each change of its HTML */
export function keepDraft(page) {
  page.addEventListener("shown", restore);
  on("input", "#totals", (form) => {
    const changed = fieldsOf(form).filter((field) => field.value !== field.defaultValue);
    remember(keyOf(form), Object.fromEntries(changed.map((field) => [field.name, field.value])));
  });
  on("reset", "#totals", forgetDraft);
}

export function forgetDraft() {
  const form = document.getElementById("totals");
  if (!form) return;
  remember(keyOf(form), {});
  byId("restored").hidden = true;
}

/** @param {HTMLElement} form */
const keyOf = (form) => `totals.${form.dataset.draft}`;

/** @param {HTMLElement} form */
const fieldsOf = (form) => [...form.querySelectorAll("input")].filter((field) => field.name);

function restore() {
  const form = document.getElementById("totals");
  if (!form || seen.has(form)) return;
  seen.add(form);
  /** @type {Record<string, string>} */
  const draft = recall(keyOf(form), {});
  const typed = fieldsOf(form).filter(({ name, value }) => (draft[name] ?? value) !== value);
  for (const field of typed) field.value = draft[field.name];
  byId("restored").hidden = typed.length === 0;
  typed[0]?.dispatchEvent(new Event("input", { bubbles: true }));
}
