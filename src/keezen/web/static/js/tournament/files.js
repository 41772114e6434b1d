// Pasted lists in; downloads and paper out.

import { byId } from "../dom.js";
import { attempt, download } from "../request.js";
import { on, withinLimit } from "./actions.js";

/**
 * @param {import("./live.js").Live} live
 * @param {import("./actions.js").Actions} actions
 */
export function offerFiles(live, actions) {
  on("submit", "#paste", (form, event) => {
    event.preventDefault();
    const pasted = byId("pasted", HTMLTextAreaElement);
    void actions.request(form, "preview", withinLimit(new Blob([pasted.value]), pasted));
  });
  on("click", "[data-download]", (button) =>
    attempt(
      () => download(`${live.path}/download/${button.dataset.download}`, live.token),
      (message) => actions.complain(button, message),
    ),
  );
  on("click", "[data-print]", () => print());
}
