// A card's moves as a list, allowed or not. A long list is folded up by pawn, and obvious
// refusals share one fold at the end.

import { el } from "../dom.js";
import { sayWithRule } from "../rule-link.js";
import { t } from "../texts.js";

/** @import { Child } from "../dom.js" */
/** @import { Group, Judged, Line, Note } from "./types.js" */

/** @typedef {{group?: Group, line?: Line, obvious?: boolean}} Picked */

const LONGEST_FLAT_LIST = 6;

/** @param {Note} note */
export function noteOn({ text, rule, ruling }) {
  const element = el("p", { class: "note" });
  sayWithRule(element, text, rule);
  if (ruling) element.prepend(el("b", { class: "ruling" }, t("referee.ruling")), " ");
  return element;
}

/** @param {boolean} allowed */
export function badge(allowed) {
  return el("span", { class: `badge ${allowed ? "yes" : "no"}`, "aria-hidden": "true" });
}

/**
 * @param {Judged} card
 * @param {Picked} picked
 * @param {(picked: Picked) => void} pick
 */
export function listOf({ groups }, picked, pick) {
  /**
   * @param {Group} group
   * @param {Picked} back what a second tap on a row returns to
   */
  const rowsOf = (group, back) =>
    group.lines.map((line) => {
      const chosen = line === picked.line;
      return row(line, chosen, () => pick(chosen ? back : { group, line }));
    });
  const telling = groups.filter((group) => !group.obvious);
  const long = telling.flatMap((group) => group.lines).length > LONGEST_FLAT_LIST;
  const items = telling.flatMap((group) => {
    if (!(long && group.lines.length > 1)) return rowsOf(group, {});
    const open = group === picked.group;
    const toggle = () => pick(open ? {} : { group });
    return [fold(group.title, open, toggle, summary(group), rowsOf(group, { group }))];
  });
  const rest = groups.flatMap((group) => (group.obvious ? rowsOf(group, { obvious: true }) : []));
  if (rest.length > 0) {
    const [title, open] = [t("referee.obvious"), showsObvious(picked)];
    const label = el("span", { class: "obvious" }, title);
    items.push(fold(title, open, () => pick({ obvious: !open }), [label], rest));
  }
  return el("ul", { class: "lines" }, ...items);
}

/** @param {Picked} picked */
export function showsObvious({ obvious, group }) {
  return Boolean(obvious || group?.obvious);
}

/**
 * @param {Line} line
 * @param {boolean} chosen
 * @param {() => void} click
 */
function row({ move, words, notes }, chosen, click) {
  const state = { "aria-pressed": String(chosen), "data-key": words };
  return el(
    "li",
    { class: `line ${move ? "allowed" : "refused"}`, "data-move": move },
    el(
      "button",
      { type: "button", ...state, click },
      badge(move !== null),
      el("span", { class: "unseen" }, `${t(move ? "referee.allowed" : "referee.refused")} `),
      words,
    ),
    ...notes.map(noteOn),
  );
}

/**
 * @param {string} key
 * @param {boolean} open
 * @param {() => void} click
 * @param {Child[]} label
 * @param {HTMLElement[]} rows
 */
function fold(key, open, click, label, rows) {
  const state = { "aria-expanded": String(open), "data-key": key };
  return el(
    "li",
    { class: "fold" },
    el("button", { type: "button", ...state, click }, ...label),
    el("ul", { hidden: !open }, ...rows),
  );
}

/** @param {Group} group */
function summary({ title, lines }) {
  const count = lines.filter((line) => line.move).length;
  const ways = t(`referee.ways.${["none", "one"][count] ?? "many"}`, { count });
  return [badge(count > 0), el("span", { class: "title" }, title), el("small", {}, ways)];
}
