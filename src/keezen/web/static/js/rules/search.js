// Finds rules by the words of a question, whatever their case and accents.

import { byId, say } from "../dom.js";
import { t } from "../texts.js";

// From this length on, a word also stands for its inflections: "pion" for "pionnen".
const STEM = 4;

/** @param {string | null | undefined} text */
function wordsOf(text) {
  const plain = (text ?? "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/**
 * @param {string} word
 * @param {string} term
 */
function fits(word, term) {
  if (/\d/.test(term)) return word === term;
  return word.startsWith(term) || (isStem(word, term) && isInflection(word, term));
}

/**
 * @param {string} word
 * @param {string} term
 */
function isStem(word, term) {
  return word.length >= STEM && term.startsWith(word);
}

/**
 * Not just any longer word will do: "achteruit" has nothing to do with "acht".
 * @param {string} stem
 * @param {string} term
 */
function isInflection(stem, term) {
  const forms = (/** @type {string} */ ending) => [stem + ending, stem + stem.at(-1) + ending];
  return wordsOf(t("rules.endings")).flatMap(forms).includes(term);
}

/**
 * A compound that no rule has is looked up by its longest known start: "achteruit(lopen)".
 * @param {string} term
 * @param {string[]} known
 */
function nearest(term, known) {
  if (known.some((word) => fits(word, term))) return term;
  const stems = known.filter((word) => isStem(word, term));
  return stems.sort((a, b) => b.length - a.length)[0] ?? term;
}

/**
 * A rule's words, from those that say most about it to those that say least.
 * @param {HTMLElement} section
 */
function layersOf(section) {
  const sentences = [...section.querySelectorAll("dd")].map((part) => part.textContent).join(" ");
  return [section.querySelector("h2")?.textContent, section.dataset.words, sentences].map(wordsOf);
}

/**
 * The rules that have the most words of the question, with the most fitting first.
 * @param {HTMLElement[]} sections
 * @param {string} question
 */
function find(sections, question) {
  const words = wordsOf(question);
  const fillers = wordsOf(t("rules.fillers"));
  const telling = words.filter((word) => !fillers.includes(word));
  const known = sections.flatMap(layersOf).flat();
  const terms = (telling.length > 0 ? telling : words).map((word) => nearest(word, known));
  const scored = sections.map((section) => {
    const layers = layersOf(section);
    const depths = terms
      .map((term) => layers.findIndex((layer) => layer.some((word) => fits(word, term))))
      .filter((depth) => depth >= 0);
    return { section, hits: depths.length, depth: depths.reduce((sum, one) => sum + one, 0) };
  });
  const most = Math.max(1, ...scored.map(({ hits }) => hits));
  return scored
    .filter(({ hits }) => hits === most)
    .sort((a, b) => a.depth - b.depth)
    .map(({ section }) => section);
}

/** @param {HTMLElement[]} sections */
export function connectSearch(sections) {
  const field = byId("search", HTMLInputElement);

  const show = () => {
    const question = field.value.trim();
    const found = question ? find(sections, question) : sections;
    for (const section of sections) section.hidden = !found.includes(section);
    byId("rules").append(...found);
    document.body.classList.toggle("searching", question !== "");
    byId("nothing").hidden = found.length > 0;
    const count = ["rules.found-none", "rules.found-one"][found.length] ?? "rules.found";
    say(byId("found"), question && t(count, { count: found.length, question }));
  };
  const clear = () => {
    field.value = "";
    show();
  };

  field.addEventListener("input", () => {
    show();
    // The field stays in view however far the page is scrolled, but what it finds would not.
    scrollTo(0, 0);
  });
  byId("finder").addEventListener("submit", (event) => {
    event.preventDefault();
    // This puts a phone's keyboard away, which covers what was found.
    if (matchMedia("(pointer: coarse)").matches) field.blur();
  });
  byId("show-all").addEventListener("click", clear);
  byId("contents").addEventListener("click", () => field.value && clear());
  addEventListener("hashchange", () => {
    const wanted = sections.find((section) => `#${section.id}` === location.hash);
    if (!wanted?.hidden) return;
    clear();
    wanted.scrollIntoView();
  });
  // A browser may bring back what was typed before a reload.
  if (field.value) show();
}
