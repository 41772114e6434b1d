// The report for the paper saves itself. What was typed stays, also when saving fails.

import { byId } from "../dom.js";
import { on } from "./actions.js";

const PAUSE = 1500;

/** @param {import("./actions.js").Actions} actions */
export function keepArticle(actions) {
  let timer = 0;
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  let unsaved = false;

  /** @param {HTMLElement} form */
  function save(form) {
    clearTimeout(timer);
    if (!unsaved) return;
    const text = form.querySelector("textarea")?.value;
    saving = saving.then(async () => {
      const done = await actions.request(form, "edit-article", { text });
      if (done && text === form.querySelector("textarea")?.value) unsaved = false;
    });
  }

  on("input", "#article", () => {
    const form = byId("article");
    unsaved = true;
    clearTimeout(timer);
    timer = setTimeout(() => save(form), PAUSE);
  });
  on("change", "#article", save);
  addEventListener("beforeunload", (leaving) => unsaved && leaving.preventDefault());
}
