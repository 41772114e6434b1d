// Stops someone who types without looking: a buzz, a message, and no key counts until Esc or a tap.

import { button, el } from "../dom.js";
import { signal } from "../sounds.js";
import { t } from "../texts.js";

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "NumLock", "CapsLock"];

/**
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} reason
 * @property {string[]} advice
 */

class Jam {
  #dialog = el("dialog", {
    id: "jam",
    role: "alertdialog",
    tabindex: -1,
    "aria-labelledby": "jam-title",
    "aria-describedby": "jam-reasons",
    click: () => this.#release(),
    cancel: () => this.#release(),
  });
  #reasons = el("div", { id: "jam-reasons", class: "stack" });
  #resume = () => {};

  constructor() {
    document.body.append(this.#dialog);
    addEventListener("keydown", (event) => this.#swallow(event), { capture: true });
  }

  /**
   * A second notice joins the first, which keeps its say in where to go on.
   * @param {Notice} notice
   * @param {() => void} resume
   */
  raise({ title, reason, advice }, resume) {
    signal("refused");
    if (this.#dialog.open) {
      this.#reasons.append(el("h2", {}, title), el("p", { class: "reason" }, reason));
      return;
    }
    this.#resume = resume;
    this.#reasons.replaceChildren(
      el("h2", { id: "jam-title" }, title),
      el("p", { class: "reason" }, reason),
      ...[...advice, t("typing.ignored")].map((line) => el("p", {}, line)),
    );
    const onward = button(t("typing.close"), () => {}, { class: "primary large" });
    onward.append(el("kbd", { class: "keyboard-only" }, "Esc"));
    this.#dialog.replaceChildren(this.#reasons, onward);
    this.#dialog.showModal();
    // In some browsers, letting go of a refused space bar would press a focused button.
    this.#dialog.focus();
  }

  /** @param {KeyboardEvent} event */
  #swallow(event) {
    const { key, ctrlKey, metaKey } = event;
    const forBrowser = ctrlKey || metaKey || /^F\d/.test(key);
    if (!this.#dialog.open || forBrowser || MODIFIERS.includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "Escape") this.#release();
    else signal("refused");
  }

  // The dialog's own `close` event comes later, when the next key may have been typed already.
  #release() {
    this.#dialog.close();
    this.#resume();
  }
}

export const jam = new Jam();
