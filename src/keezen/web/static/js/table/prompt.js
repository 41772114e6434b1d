// The line under the hand that says what is going on, with the buttons that answer it.

import { byId, fill, say } from "../dom.js";
import { sayWithRule } from "../rule-link.js";

/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Prompt
 * @property {string} question
 * @property {string} [remark]
 * @property {boolean} [complains] The remark says why something was refused.
 * @property {boolean} [advises] The remark is a hint.
 * @property {string | null} [rule] The rule that refuses it.
 * @property {boolean} [mine] It is this player's turn.
 * @property {Child[]} [answers]
 */

/** @param {Prompt} prompt */
export function showPrompt({
  question,
  remark = "",
  complains = false,
  advises = false,
  rule = null,
  mine = false,
  answers = [],
}) {
  byId("prompt").classList.toggle("mine", mine);
  byId("prompt").classList.toggle("complains", complains);
  byId("prompt").classList.toggle("advises", advises);
  say(byId("question"), question);
  sayWithRule(byId("remark"), remark, rule);
  fill(byId("answers"), ...answers);
}

/** @param {string} message */
export function complain(message) {
  byId("prompt").classList.add("complains");
  say(byId(byId("game").hidden ? "problem" : "remark"), message);
}

/**
 * With large text, the board and the prompt may not fit one screen.
 * @param {"board" | "prompt" | "task-title"} id
 */
export function bringIntoView(id) {
  byId(id).scrollIntoView({ block: "nearest" });
}
