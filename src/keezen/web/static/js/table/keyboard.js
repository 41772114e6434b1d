// Arrows move between the things that can be chosen, and focus follows a move from step to step.

import { watchKeys } from "../dom.js";

const CHOOSABLE = "#answers [data-next], button.spot";
const CARDS = "#hand button:not([aria-disabled])";
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

function choosable() {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const next = all(CHOOSABLE);
  return next.length > 0 ? next : all(CARDS);
}

function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/** Someone who is reading elsewhere on the page keeps their place. */
export function followWithFocus() {
  const { activeElement, body } = document;
  if (dialogIsOpen() || !(activeElement === body || activeElement?.closest("#game"))) return;
  const open = choosable().find((element) => !element.hasAttribute("data-refused"));
  open?.focus({ preventScroll: true });
}

/** @param {() => void} back */
export function listenToKeys(back) {
  // A ring and a traced path on a choice that nobody pointed at would look like advice.
  watchKeys();
  addEventListener("keydown", (event) => {
    if (dialogIsOpen() || event.altKey || event.ctrlKey || event.metaKey) return;
    // A key that is held down must not run on through the next choices.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    if (event.key === "Escape") back();
    const step = ARROWS.get(event.key);
    const elements = choosable();
    if (!step || elements.length === 0) return;
    event.preventDefault();
    const at = elements.findIndex((element) => element.matches(":focus"));
    elements.at((at + step) % elements.length)?.focus();
  });
}
