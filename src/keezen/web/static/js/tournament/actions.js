// Turns the buttons and forms that the server describes into requests.
//
// `data-do` names the request and `data-with` holds its fixed arguments. `data-confirm` is asked
// first, that of a ticked box rather than its form's, and `data-then` is opened after.
// `data-on-change` sends without a button. A form with `data-version` answers the version that was
// on screen when someone began to fill it in. `data-needs-script` is disabled until this has loaded,
// because the browser would send the form itself and so empty it.

import { byId, say } from "../dom.js";
import { attempt } from "../request.js";
import { sayWithRule } from "../rule-link.js";
import { ignoreDoubleTaps } from "../taps.js";
import { valuesOf } from "./forms.js";

/**
 * @typedef {object} Page
 * @property {(command: string, body: object) => Promise<any>} send
 * @property {(address: string) => void} go
 */

const TOAST_SECONDS = 10;

export class Actions {
  /** @type {WeakSet<Element>} */
  #busy = new WeakSet();
  /** @type {WeakMap<Element, string | undefined>} */
  #versionSeen = new WeakMap();
  #toastTimer = 0;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    ignoreDoubleTaps("button[data-do]");
    on("click", "button[data-do]", (button) => this.#perform(button));
    on("submit", "form[data-do]", (form, event) => {
      event.preventDefault();
      void this.#perform(form);
    });
    on("change", "form[data-on-change]", submit);
    on("input", "form[data-version]", (form) => {
      if (this.#versionSeen.has(form)) return;
      this.#versionSeen.set(form, form.dataset.version);
      // Assigning makes a field count as typed in, so that somebody else's entry cannot mix with this.
      for (const field of form.querySelectorAll("input")) {
        Object.assign(
          field,
          field.type === "radio" ? { checked: field.checked } : { value: field.value },
        );
      }
    });
    on("change", "input[data-upload]", (field) =>
      this.#upload(/** @type {HTMLInputElement} */ (field)),
    );
    for (const control of document.querySelectorAll("[data-needs-script]")) {
      control.removeAttribute("disabled");
    }
  }

  /**
   * @param {HTMLElement} source where the request came from, and so where a refusal is shown
   * @param {string} command
   * @param {object} body
   * @returns {Promise<boolean>} whether it went through
   */
  async request(source, command, body) {
    if (this.#busy.has(source)) return false;
    this.#busy.add(source);
    source.setAttribute("aria-busy", "true");
    this.complain(source, "");
    let namesake = false;
    const done = await attempt(
      async () => this.#follow(await this.#page.send(command, body)),
      (message, code, rule) => {
        if (code === "stale") this.#versionSeen.delete(source);
        if (code === "namesake") namesake = confirm(message);
        else this.complain(source, message, rule);
        // No field is at fault, so nothing else leads the eye to the end of a long form.
        const said = code === "full" && source.querySelector(".problem[data-said]");
        if (said) said.scrollIntoView({ block: "center" });
        const detail = { code, message };
        source.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail }));
      },
    );
    this.#busy.delete(source);
    source.removeAttribute("aria-busy");
    return namesake ? this.request(source, command, { ...body, namesake }) : done;
  }

  /**
   * @param {HTMLElement} source
   * @param {string} message
   * @param {string | null} [rule]
   */
  complain(source, message, rule) {
    const near = source.closest("form, dialog")?.querySelector(".problem[role=alert]");
    const lookingThere = near && (!source.matches(".result") || source.matches(":focus-within"));
    const about = near && message ? `${source.getAttribute("aria-label")}: ` : "";
    sayWithRule(byId("toast"), lookingThere ? "" : about + message, rule);
    if (near) sayWithRule(near, message, rule);
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => say(byId("toast"), ""), TOAST_SECONDS * 1000);
  }

  /** @param {HTMLElement} source */
  async #perform(source) {
    const { do: command = "", with: fixed = "{}", then, resets } = source.dataset;
    const asker = source.querySelector(":checked[data-confirm]") ?? source;
    const question = asker.getAttribute("data-confirm");
    const form = source instanceof HTMLFormElement ? source : null;
    if (this.#busy.has(source)) return;
    const version = this.#versionSeen.get(source) ?? source.dataset.version;
    const body = { ...JSON.parse(fixed), ...(form && valuesOf(form)) };
    if (version) body.version = Number(version);
    const done = (!question || confirm(question)) && (await this.request(source, command, body));
    // What was typed for the next entry while this one was on its way is left alone.
    const untouched =
      form && JSON.stringify({ ...body, ...valuesOf(form) }) === JSON.stringify(body);
    // A tick that was accepted must not flicker off while the new page is on its way.
    for (const box of done ? source.querySelectorAll("input") : []) {
      if (box.type === "checkbox") box.defaultChecked = box.checked;
    }
    if (untouched && (done || "onChange" in source.dataset)) form.reset();
    if (!done) return;
    this.#versionSeen.delete(source);
    if (resets) byId(resets, HTMLFormElement).reset();
    source.closest("dialog")?.close();
    if (then) this.#page.go(then);
  }

  /** @param {HTMLInputElement} field */
  async #upload(field) {
    const file = field.files?.[0];
    if (file) await this.request(field, field.dataset.upload ?? "", withinLimit(file, field));
    field.value = "";
  }

  /** @param {{go?: string, dialog?: string} | null} answer */
  #follow(answer) {
    if (answer?.go) location.assign(answer.go);
    if (answer?.dialog) {
      byId("dialog").innerHTML = answer.dialog;
      byId("dialog", HTMLDialogElement).showModal();
    }
  }
}

/**
 * One byte over the limit is enough to be refused, and spares sending the rest.
 * @param {Blob} content
 * @param {HTMLElement} field
 */
export function withinLimit(content, field) {
  return content.slice(0, Number(field.dataset.limit) + 1);
}

/**
 * As if its button were pressed. iOS 15 has no `requestSubmit`.
 * @param {HTMLElement} form
 */
export function submit(form) {
  if (form instanceof HTMLFormElement && form.reportValidity()) {
    form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }
}

/**
 * Listens for elements that come and go.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => unknown} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) listener(element, event);
  });
}
