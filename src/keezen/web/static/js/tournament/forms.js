// What a form holds, as the body of a request.

/**
 * A name like `home.2` or `scoring.win` goes into a list or an object; `names[]` lists what is ticked.
 * @param {HTMLFormElement} form
 */
export function valuesOf(form) {
  /** @type {Record<string, any>} */
  const values = {};
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    form.querySelectorAll("[name]:enabled")
  );
  for (const field of fields) {
    if (field.type === "radio" && !field.checked) continue;
    const numeric = field.type === "number" || "number" in field.dataset;
    const typed = numeric ? Number(field.value) : field.value;
    if (field.name.endsWith("[]")) {
      const list = field.name.slice(0, -2);
      values[list] ??= [];
      if (field.type !== "checkbox" || field.checked) values[list].push(typed);
      continue;
    }
    const value = field.type === "checkbox" ? field.checked : typed;
    const [name, part] = field.name.split(".");
    if (part === undefined) {
      values[name] = value;
    } else {
      values[name] ??= /^\d$/.test(part) ? [] : {};
      values[name][part] = value;
    }
  }
  return values;
}

/**
 * Asks who was first, if the server lists these counts as leaving that open.
 * @param {HTMLFormElement} form
 */
export function askWhoWasFirst(form) {
  const question = form.querySelector("fieldset[data-first]");
  if (!(question instanceof HTMLFieldSetElement)) return;
  const listed = form.closest("[data-candidates]")?.getAttribute("data-candidates") ?? "{}";
  const candidates = JSON.parse(listed)[valuesOf(form).home?.join("")] ?? [];
  question.disabled = question.hidden = candidates.length === 0;
  for (const option of question.querySelectorAll("input")) {
    option.disabled = !candidates.includes(Number(option.value));
    if (option.disabled && option.checked) option.checked = false;
    if (option.parentElement) option.parentElement.hidden = option.disabled;
  }
}
