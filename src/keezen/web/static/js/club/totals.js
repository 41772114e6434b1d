// Typing an evening's totals without the mouse.

import { byId, say } from "../dom.js";
import { t } from "../texts.js";
import { on } from "../tournament/actions.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** @param {EventTarget} page sends `shown` after each change of its HTML */
export function typeTotals(page) {
  page.addEventListener("shown", count);
  on("input", "#totals", count);
  on("reset", "#totals", () => setTimeout(count));
  on("keydown", "#totals input", (field, event) =>
    step(/** @type {HTMLInputElement} */ (field), /** @type {KeyboardEvent} */ (event)),
  );
  on("paste", "#boxes input", (box, event) =>
    fillDown(/** @type {HTMLInputElement} */ (box), /** @type {ClipboardEvent} */ (event)),
  );
  on("refused", "#totals", (form) => {
    const wrong = form.querySelector("input:invalid");
    if (!(wrong instanceof HTMLInputElement)) return;
    emptySearch();
    enter(wrong);
  });
}

function boxes() {
  return [...(document.getElementById("boxes")?.querySelectorAll("input") ?? [])];
}

function boxesInView() {
  return boxes().filter((box) => !box.closest("[hidden]"));
}

/**
 * After a name that was searched for, Enter leads back to the search for the next one.
 * @param {HTMLInputElement} field
 * @param {KeyboardEvent} key
 */
function step(field, key) {
  const [shown, by] = [boxesInView(), STEPS[key.key]];
  const at = shown.indexOf(field);
  if (!by || (at < 0 && key.key !== "Enter")) return;
  key.preventDefault();
  if (at >= 0 && key.key === "Enter" && emptySearch()) byId("search").focus();
  else if (at >= 0 && at + by === shown.length) byId("save").focus();
  else enter(shown[at + by]);
}

/** @param {HTMLInputElement | undefined} field */
function enter(field) {
  field?.focus();
  field?.select();
  field?.scrollIntoView({ block: "nearest" });
}

/** @returns {boolean} whether there was a search */
function emptySearch() {
  const search = document.getElementById("search");
  if (!(search instanceof HTMLInputElement && search.value)) return false;
  search.value = "";
  search.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

/**
 * A column from a spreadsheet goes into this box and those below it.
 * @param {HTMLInputElement} first
 * @param {ClipboardEvent} paste
 */
function fillDown(first, paste) {
  const lines = (paste.clipboardData?.getData("text") ?? "").replace(/\r?\n$/, "").split(/\r?\n/);
  if (lines.length < 2) return;
  paste.preventDefault();
  const below = boxesInView().slice(boxesInView().indexOf(first));
  const fits = lines.length <= below.length;
  const problem = t("typed.too-long", { lines: lines.length, boxes: below.length });
  say(byId("totals-problem"), fits ? "" : problem);
  if (!fits) return;
  for (const [index, line] of lines.entries()) below[index].value = line.trim();
  first.dispatchEvent(new Event("input", { bubbles: true }));
}

function count() {
  const filled = boxes().filter((box) => box.value.trim());
  if (boxes().length) say(byId("tally"), t("typed.tally", { count: filled.length }));
}
