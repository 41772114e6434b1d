// Fills in a preset, and keeps the worked example beside the scoring up to date. The server does the sums.

import { byId } from "../dom.js";
import { attempt, post } from "../request.js";
import { on } from "./actions.js";
import { valuesOf } from "./forms.js";

export function followScoring() {
  on("click", "[data-fill]", (element) => {
    const { form, dataset } = /** @type {HTMLButtonElement} */ (element);
    for (const [name, value] of Object.entries(JSON.parse(dataset.fill ?? "{}"))) {
      const field = /** @type {HTMLInputElement} */ (form?.elements.namedItem(name));
      field.value = value;
    }
    form?.querySelector("[name^='scoring.']")?.dispatchEvent(new Event("input", { bubbles: true }));
  });
  let newest = 0;
  on("input", "[name^='scoring.'], [name='settings.format']", (element) => {
    const { form, validity } = /** @type {HTMLInputElement} */ (element);
    if (!(form && validity.valid)) return;
    const mine = ++newest;
    const show = async () => {
      const { scoring, settings } = valuesOf(form);
      const { html } = await post("/page/tournaments/example", {
        scoring,
        settings: { format: settings.format },
      });
      if (mine === newest) byId("example").innerHTML = html;
    };
    // Saving the form says what is wrong with it.
    void attempt(show, () => {});
  });
}
