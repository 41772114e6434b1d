// Keeps the worked example beside the scoring up to date. The server does the sums.

import { byId } from "../dom.js";
import { attempt, post } from "../request.js";
import { on } from "./actions.js";
import { valuesOf } from "./forms.js";

export function followScoring() {
  let newest = 0;
  on("input", "[name^='scoring.']", (element) => {
    const { form, validity } = /** @type {HTMLInputElement} */ (element);
    if (!(form && validity.valid)) return;
    const mine = ++newest;
    const show = async () => {
      const { html } = await post("/page/tournaments/example", valuesOf(form).scoring);
      if (mine === newest) byId("example").innerHTML = html;
    };
    // Saving the form says what is wrong with it.
    void attempt(show, () => {});
  });
}
