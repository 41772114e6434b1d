// Tells the styles when an element has little room for its text. A container query would do that,
// but iOS 15 has none.

import { el } from "./dom.js";

/** @type {Map<Element, number>} */
const limits = new Map();

// The ruler changes with the screen and with the text size. Watching the elements themselves would
// make a loop, because their new class changes their height.
const ruler = el("div", { class: "ruler" });
document.body.append(ruler);
new ResizeObserver(mark).observe(ruler);

function mark() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const [element, limit] of limits) {
    element.classList.toggle("cramped", element.clientWidth <= limit * rem);
  }
}

/**
 * Gives the element the class `cramped` for as long as it is no wider than this.
 * @param {Element} element whose width does not depend on its contents
 * @param {number} limit in rem
 */
export function markWhenCramped(element, limit) {
  limits.set(element, limit);
  mark();
}
