// Typing who drew which real card.

import { byId, say } from "../dom.js";
import { t } from "../texts.js";
import { on, submit } from "./actions.js";
import { jam } from "./jam.js";
import { plain } from "./names.js";

/**
 * @param {import("./live.js").Live} live
 * @param {import("./actions.js").Actions} actions
 */
export function takeRealCards(live, actions) {
  on("change", "form[data-card]", submit);

  on("submit", "form[data-card]", async (element, event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (element);
    const field = /** @type {HTMLInputElement} */ (form.elements[0]);
    const typed = field.value.trim();
    const [found, another] = typed ? playersCalled(typed) : [];
    const { nobody = "", several } = byId("unseated").dataset;
    const seatedElsewhere = found?.value !== field.defaultValue && found?.dataset.seated;
    const unknown = nobody.replace("{}", () => typed);
    const problem = typed && (another ? several : found ? seatedElsewhere : unknown);
    if (problem) {
      actions.complain(form, problem);
      // The field goes on showing whoever has the card.
      if (field.defaultValue) form.reset();
      // Otherwise every name that follows would land one seat too early.
      if (document.activeElement === field) refuseName(field, problem);
      return;
    }
    if (document.activeElement === field) fieldAfter(field)?.focus();
    if (typed === field.defaultValue) return;
    const player = found ? Number(found.dataset.player) : null;
    const { card = "", command = "" } = form.dataset;
    await actions.request(form, command, { ...JSON.parse(card), player });
    form.reset();
  });

  /** @type {WeakMap<Element, string>} */
  const holders = new WeakMap();
  live.addEventListener("shown", () => {
    for (const field of live.root.querySelectorAll("[data-card] input")) {
      if (!(field instanceof HTMLInputElement && field.form)) continue;
      const hasChanged = (holders.get(field) ?? field.defaultValue) !== field.defaultValue;
      holders.set(field, field.defaultValue);
      if (!hasChanged || field.value === field.defaultValue) continue;
      // A phone has entered this card, and what was typed here would hide that.
      field.form.reset();
      for (const problem of field.form.querySelectorAll(".problem")) say(problem, "");
      if (document.activeElement === field) field.select();
    }
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {string} reason
 */
function refuseName(field, reason) {
  jam.raise({ title: t("typing.which-name"), reason, advice: [t("typing.name")] }, () => {
    field.focus();
    field.select();
  });
}

/**
 * The next card, or at a table that has played, its first count of pawns.
 * @param {HTMLInputElement} field
 */
function fieldAfter(field) {
  const fields = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("[data-card] input, .named-tile [inputmode]"),
  ]);
  return fields[fields.indexOf(field) + 1];
}

/**
 * By number, by whole name, by whole words, or by the beginnings of words. The closest fit counts
 * even if that player has a card, so that "Ans" never falls through to "Hans" or "Anselm".
 * @param {string} typed
 */
function playersCalled(typed) {
  const wanted = plain(typed);
  const all = [...byId("unseated", HTMLDataListElement).options];
  const options = wanted ? all : [];
  /** @param {(word: string, typed: string) => boolean} fits */
  const byWords = (fits) =>
    options.filter((one) => {
      const words = plain(one.value).split(" ");
      return wanted.split(" ").every((part) => words.some((word) => fits(word, part)));
    });
  const closestFirst = [
    all.filter((one) => [one.dataset.player, one.value].includes(typed)),
    options.filter((one) => plain(one.value) === wanted),
    byWords((word, part) => word === part),
    byWords((word, part) => word.startsWith(part)),
  ];
  const found = closestFirst.find((some) => some.length > 0) ?? [];
  const free = found.filter((one) => !one.disabled);
  return free.length > 0 ? free : found.slice(0, 1);
}
