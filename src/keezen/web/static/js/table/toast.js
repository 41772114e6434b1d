import { byId, el } from "../dom.js";

const SHOWN_FOR = 5000;

/**
 * Says something in the middle of the board, where it is seen and takes no tap.
 * @param {string} sentence
 */
export function toast(sentence) {
  const words = el("p", { class: "toast", role: "alert" }, sentence);
  byId("board").append(words);
  setTimeout(() => words.remove(), SHOWN_FOR);
}
