// Pasted lists in; downloads and paper out.

import { attempt, download } from "../request.js";
import { on } from "./actions.js";
import { ListPreview } from "./list-preview.js";

/**
 * @param {import("./live.js").Live} live
 * @param {import("./actions.js").Actions} actions
 */
export function offerFiles(live, actions) {
  new ListPreview(live, actions);
  on("click", "[data-download]", (button) =>
    attempt(
      () => download(`${live.path}/download/${button.dataset.download}`, live.token),
      (message) => actions.complain(button, message),
    ),
  );
  on("click", "[data-print]", () => print());
}
