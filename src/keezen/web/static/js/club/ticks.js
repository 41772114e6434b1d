// The list on which the organiser ticks who is there.

import { say } from "../dom.js";
import { t } from "../texts.js";
import { on } from "../tournament/actions.js";

/** @param {EventTarget} page sends `shown` after each change of its HTML */
export function countTicks(page) {
  page.addEventListener("shown", count);
  on("input", "#start", count);
  on("click", "[data-tick]", (button) => {
    for (const box of boxes()) {
      const isSpared = button.dataset.tick === "all" && "excused" in box.dataset;
      if (!(isSpared || box.closest("[hidden]"))) box.checked = button.dataset.tick === "all";
    }
    count();
  });
}

function boxes() {
  return [...(document.getElementById("ticks")?.querySelectorAll("input") ?? [])];
}

function count() {
  const [tally, guests] = ["tally", "guests"].map((id) => document.getElementById(id));
  if (!(tally && guests instanceof HTMLTextAreaElement)) return;
  const visitors = guests.value.split("\n").filter((line) => line.trim());
  const members = boxes().filter((box) => box.checked);
  say(tally, t("ticks.tally", { count: members.length + visitors.length }));
}
