// Puts the rules that answer a question first. The server ranks them, and no rule is ever hidden.

import { byId, el, fill, say } from "../dom.js";
import { attempt, post } from "../request.js";
import { t } from "../texts.js";

/** @typedef {{fit: "good" | "weak" | "none" | "failed" | "", rules: string[]}} Found */

const TYPING_PAUSE = 250;

/** @param {string} rule */
function linkTo(rule) {
  return el("a", { href: `#${rule}` }, byId(rule).querySelector("h2")?.textContent);
}

/** @param {HTMLElement[]} sections */
export function connectSearch(sections) {
  const field = byId("search", HTMLInputElement);
  let timer = 0;

  /**
   * @param {Found} found
   * @param {string} words
   */
  const show = ({ fit, rules }, words) => {
    byId("rules").append(...sections);
    byId("answers").append(...rules.map((rule) => byId(rule)));
    fill(byId("best"), ...(rules.length > 1 ? rules.map(linkTo) : []));
    byId("others").hidden = rules.length === 0;
    byId("outcome").dataset.fit = fit;
    document.body.classList.toggle("searching", fit !== "");
    say(byId("found"), words);
    // The field stays in view however far the page is scrolled, but what it finds would not.
    scrollTo(0, 0);
  };

  const search = async () => {
    clearTimeout(timer);
    const question = field.value.trim();
    if (!question) return show({ fit: "", rules: [] }, "");
    const isCurrent = () => question === field.value.trim();
    await attempt(
      async () => {
        /** @type {Found} */
        const found = await post("/page/rules/search", { question });
        if (isCurrent()) show(found, t(`rules.found-${found.fit}`, { question }));
      },
      (message) => isCurrent() && show({ fit: "failed", rules: [] }, message),
    );
  };

  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_PAUSE);
  });
  byId("finder").addEventListener("submit", (event) => {
    event.preventDefault();
    search();
    // This puts a phone's keyboard away, which covers what was found.
    if (matchMedia("(pointer: coarse)").matches) field.blur();
  });
  // A browser may bring back what was typed before a reload.
  if (field.value) search();
}
