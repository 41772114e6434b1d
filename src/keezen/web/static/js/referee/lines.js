// A card's moves as a list, allowed or not. A long list is folded up by pawn.

import { el } from "../dom.js";
import { sayWithRule } from "../rule-link.js";
import { t } from "../texts.js";

/** @import { Group, Judged, Line, Note } from "./types.js" */

/** @typedef {{group?: Group, line?: Line}} Picked */

const LONGEST_FLAT_LIST = 10;

/** @param {Note} note */
export function noteOn({ text, rule }) {
  const element = el("p", { class: "note" });
  sayWithRule(element, text, rule);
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
  const folds = groups.flatMap((group) => group.lines).length > LONGEST_FLAT_LIST;
  const items = groups.flatMap((group) => {
    const foldable = folds && group.lines.length > 1;
    const rows = group.lines.map((line) => {
      const chosen = line === picked.line;
      const back = foldable ? { group } : {};
      return row(line, chosen, () => pick(chosen ? back : { group, line }));
    });
    if (!foldable) return rows;
    const open = group === picked.group;
    const list = el("ul", { hidden: !open }, ...rows);
    return [el("li", { class: "fold" }, summary(group, open, pick), list)];
  });
  return el("ul", { class: "lines" }, ...items);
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
 * @param {Group} group
 * @param {boolean} open
 * @param {(picked: Picked) => void} pick
 */
function summary(group, open, pick) {
  const allowed = group.lines.filter((line) => line.move).length;
  const state = { "aria-expanded": String(open), "data-key": group.title };
  return el(
    "button",
    { type: "button", ...state, click: () => pick(open ? {} : { group }) },
    badge(allowed > 0),
    group.title,
    el("small", {}, t(`referee.ways.${["none", "one"][allowed] ?? "many"}`, { count: allowed })),
  );
}
