// A rule's examples: one is on show, and it is drawn only when the reader comes near.

import { reducedMotion } from "../board/board.js";
import { cardFace, pawn } from "../cards.js";
import { markWhenCramped } from "../cramped.js";
import { el, fill } from "../dom.js";
import { CloseUp } from "./close-up.js";

/** @import { Row, Scene } from "./types.js" */

/** @param {HTMLElement} section */
export function connectExamples(section) {
  /** @type {Scene[]} */
  const scenes = JSON.parse(section.querySelector("script")?.textContent ?? "[]");
  const frame = /** @type {HTMLElement} */ (section.querySelector(".window"));
  const buttons = [...section.querySelectorAll(".example")];
  let at = 0;

  /** @param {boolean} playing */
  const show = (playing) => {
    const scene = scenes[at];
    for (const [i, button] of buttons.entries()) button.ariaPressed = String(i === at);
    if ("rows" in scene) {
      fill(frame, el("ul", { class: "cloth" }, ...scene.rows.map(row)));
      markWhenCramped(frame, 15);
      return;
    }
    const closeUp = new CloseUp(frame, scene);
    if (playing) void closeUp.play(!reducedMotion.matches);
  };
  /** @param {number} wanted */
  const play = (wanted) => {
    at = wanted;
    show(true);
    frame.scrollIntoView({ block: "nearest", behavior: reducedMotion.matches ? "auto" : "smooth" });
  };

  for (const [i, button] of buttons.entries()) {
    const scene = scenes[i];
    const card = "card" in scene && scene.card;
    button.firstElementChild?.append(card ? cardFace(card, "tiny") : el("i", { class: "cue" }));
    button.addEventListener("click", () => play(i));
  }
  for (const again of [frame, section.querySelector(".again")]) {
    again?.addEventListener("click", () => play(at));
  }
  const untouched = () => !frame.querySelector("[data-phase]");
  whenSeen(frame, { rootMargin: "50%" }, () => frame.firstChild || show(false));
  whenSeen(frame, { threshold: 0.9 }, () => reducedMotion.matches || (untouched() && show(true)));
}

/**
 * @param {Element} element
 * @param {{rootMargin?: string, threshold?: number}} how
 * @param {() => void} then called once
 */
function whenSeen(element, how, then) {
  const observer = new IntersectionObserver((entries) => {
    const seen = entries.at(-1);
    if (!seen?.isIntersecting || seen.intersectionRatio < (how.threshold ?? 0)) return;
    observer.disconnect();
    then();
  }, how);
  observer.observe(element);
}

/** @param {Row} row */
function row({ label, note, seat, cards, total }) {
  const faces = cards.map((card, i) =>
    el("span", { class: "dealt", "--i": i }, cardFace(card, "tiny"), card.holder),
  );
  return el(
    "li",
    {},
    seat !== null && pawn(seat),
    el("span", { class: "label" }, el("b", {}, label), note && el("small", {}, note)),
    ...faces,
    total && el("b", { class: "total" }, total),
  );
}
