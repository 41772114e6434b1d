// Paper forms by keyboard alone: table number, Enter, four digits, who was first if asked, Enter.

import { byId } from "../dom.js";
import { on } from "./actions.js";
import { askWhoWasFirst } from "./forms.js";

/** @param {HTMLInputElement | null | undefined} field */
function enter(field) {
  field?.focus();
  field?.select();
}

/**
 * @param {HTMLElement} form
 * @param {string} selector
 */
function fields(form, selector) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
}

export function takeTypedResults() {
  on("submit", "#jump", (_, event) => {
    event.preventDefault();
    const jump = byId("to-table", HTMLInputElement);
    const table = Number(jump.value || jump.placeholder);
    // A number left standing would get the next one typed onto it.
    jump.value = "";
    const form = document.getElementById(`result-${table}`);
    if (form) enter(fields(form, "input")[0]);
  });

  for (const type of ["input", "reset"]) {
    on(type, ".result", (form) =>
      form.querySelector(".unsaved")?.toggleAttribute("hidden", type === "reset"),
    );
  }

  on("focusin", ".result [inputmode]", (field) => /** @type {HTMLInputElement} */ (field).select());

  on("input", ".result [inputmode]", (element) => {
    const field = /** @type {HTMLInputElement} */ (element);
    if (!field.form) return;
    if (!field.validity.valid) {
      if (field.value) field.reportValidity();
      field.select();
      return;
    }
    askWhoWasFirst(field.form);
    const stops = fields(field.form, "[inputmode], [type=radio]:enabled");
    const next = stops[stops.indexOf(field) + 1] ?? field.form.querySelector("button");
    next.focus();
  });

  on("keydown", ".result", (form, event) => {
    const { key, target } = /** @type {KeyboardEvent} */ (event);
    if (!(target instanceof HTMLInputElement)) return;
    if (target.type === "radio") {
      fields(form, "[type=radio]")[Number(key) - 1]?.click();
    } else if (/^\d$/.test(key)) {
      target.select();
    } else if (key === "Backspace" && target.value === "") {
      const digits = fields(form, "[inputmode]");
      enter(digits[digits.indexOf(target) - 1]);
    }
  });

  // The next number can be typed at once, without waiting for the server.
  on("submit", ".result", (form) => {
    if (!document.body.classList.contains("by-keys")) return;
    const open = [...document.querySelectorAll(".result:not(.is-in)")].filter(
      (other) => other !== form,
    );
    const later = open.find(
      (other) => form.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const jump = byId("to-table", HTMLInputElement);
    jump.placeholder = (later ?? open[0])?.id.replace("result-", "") ?? "";
    enter(jump);
  });
}
