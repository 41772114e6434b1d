// A pasted or uploaded list, shown as a grid for the organiser to correct before it is added.
//
// The server reads the list again after each change of a role. Ticks and typed names stay here.

import { byId } from "../dom.js";
import { attempt } from "../request.js";
import { on, withinLimit } from "./actions.js";
import {
  controlsOf,
  detailsOf,
  entrantsIn,
  followMembers,
  showChanges,
  tickedIn,
} from "./list-entrants.js";

/** What she has changed in one list. */
class Corrections {
  choice = "0";
  /** @type {Map<string, Map<string, string>>} for each choice, the roles by column */
  #roles = new Map();
  /** @type {Map<string, boolean>} by an entrant's key */
  ticks = new Map();
  /** @type {Map<string, (string | null)[]>} by an entrant's key; null for a name left as it was */
  names = new Map();

  /** @param {Uint8Array<ArrayBuffer>} content */
  constructor(content) {
    this.content = content;
  }

  get roles() {
    const roles = this.#roles.get(this.choice) ?? new Map();
    this.#roles.set(this.choice, roles);
    return roles;
  }

  get command() {
    const roles = [...this.roles].map(([column, role]) => `${column}:${role},`).join("");
    return `preview?${new URLSearchParams({ choice: this.choice, roles })}`;
  }

  /** @param {Uint8Array} content */
  areFor(content) {
    const own = this.content;
    return own.length === content.length && own.every((byte, at) => byte === content[at]);
  }
}

export class ListPreview {
  #dialog = byId("dialog", HTMLDialogElement);
  #corrections = new Corrections(new Uint8Array());
  #asked = 0;
  #live;
  #actions;

  /**
   * @param {import("./live.js").Live} live
   * @param {import("./actions.js").Actions} actions
   */
  constructor(live, actions) {
    this.#live = live;
    this.#actions = actions;
    on("submit", "#paste", (form, event) => {
      event.preventDefault();
      const pasted = byId("pasted", HTMLTextAreaElement);
      void this.#open(form, withinLimit(new Blob([pasted.value]), pasted));
    });
    on("change", "#list-file", async () => {
      const field = byId("list-file", HTMLInputElement);
      if (field.files?.[0]) await this.#open(field, withinLimit(field.files[0], field));
      field.value = "";
    });
    on("change", "#preview select, #preview [name=choice]", (control) => this.#reread(control));
    on("input", "#preview .entrant", (entrant, { target }) => this.#note(entrant, target));
    on("keydown", "#preview .entrant", (entrant, event) => {
      // Enter ends a name, and should not add the whole list.
      if (!(event instanceof KeyboardEvent && event.key === "Enter")) return;
      event.preventDefault();
      if (event.target instanceof HTMLTextAreaElement) controlsOf(entrant).tick.focus();
    });
    on("click", "#show-columns", () => {
      this.#dialog.classList.toggle("shows-columns");
      this.#showColumns();
    });
    on("click", "#cancel-list", () => this.#dialog.close());
    on("submit", "#preview", (form, event) => {
      event.preventDefault();
      void this.#add(form);
    });
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return;
      this.#dialog.classList.remove("for-list", "with-grid", "shows-columns");
      document.getElementById("preview")?.remove();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#isOpen && this.#corrections.names.size > 0) event.preventDefault();
    });
  }

  get #isOpen() {
    return this.#dialog.open && this.#dialog.classList.contains("for-list");
  }

  /**
   * The same list comes back as she left it, so closing it by accident loses nothing.
   * @param {HTMLElement} source
   * @param {Blob} file
   */
  async #open(source, file) {
    // A browser refuses to send a file again once it has been saved anew.
    const content = new Uint8Array(await file.arrayBuffer());
    const list = this.#corrections.areFor(content) ? this.#corrections : new Corrections(content);
    if (!(await this.#actions.request(source, list.command, new Blob([content])))) return;
    this.#corrections = list;
    this.#asked += 1;
    this.#restore();
    this.#dialog.scrollTo(0, 0);
  }

  /** @param {HTMLElement} control a column's role, or another way to read the list */
  async #reread(control) {
    const list = this.#corrections;
    const { value, id } = /** @type {HTMLInputElement | HTMLSelectElement} */ (control);
    const { choice, roles } = list;
    const before = new Map(roles);
    if (control.dataset.column) roles.set(control.dataset.column, value);
    else list.choice = value;
    const asked = ++this.#asked;
    byId("list-grid").setAttribute("aria-busy", "true");
    await attempt(
      async () => {
        const { dialog } = await this.#live.send(list.command, new Blob([list.content]));
        if (asked !== this.#asked || !this.#isOpen) return;
        const { scrollLeft, scrollTop } = byId("list-grid");
        this.#dialog.innerHTML = dialog;
        this.#restore();
        byId("list-grid").scrollTo(scrollLeft, scrollTop);
        document.getElementById(id)?.focus({ preventScroll: true });
      },
      (message) => {
        if (asked !== this.#asked || !this.#isOpen) return;
        // The page must show the roles that its names came from.
        list.choice = choice;
        roles.clear();
        for (const [column, role] of before) roles.set(column, role);
        byId("preview", HTMLFormElement).reset();
        this.#restore();
        this.#actions.complain(byId("preview"), message);
        this.#dialog.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
      },
    );
  }

  /**
   * @param {HTMLElement} entrant
   * @param {EventTarget | null} changed
   */
  #note(entrant, changed) {
    const { tick, fields } = controlsOf(entrant);
    const { ticks, names } = this.#corrections;
    const key = entrant.dataset.key ?? "";
    // Whoever types in a row without a name wants that person in.
    const isFilledIn = changed !== tick && !fields[0].defaultValue;
    if (changed !== tick) followMembers(entrant, changed);
    if (isFilledIn) tick.checked = fields[0].value !== "";
    if (isFilledIn || changed === tick) ticks.set(key, tick.checked);
    names.set(
      key,
      fields.map((field) => (field.value === field.defaultValue ? null : field.value)),
    );
    showChanges(byId("preview"), [entrant]);
  }

  #restore() {
    const form = byId("preview");
    const { ticks, names } = this.#corrections;
    for (const entrant of entrantsIn(form)) {
      const { tick, fields } = controlsOf(entrant);
      const key = entrant.dataset.key ?? "";
      if (!tick.disabled) tick.checked = ticks.get(key) ?? tick.checked;
      for (const [index, typed] of (names.get(key) ?? []).entries()) {
        if (typed !== null) fields[index].value = typed;
      }
    }
    showChanges(form, entrantsIn(form));
    byId("list-grid").removeAttribute("aria-busy");
    this.#dialog.classList.add("for-list");
    this.#dialog.classList.toggle("with-grid", form.classList.contains("has-columns"));
    this.#showColumns();
  }

  #showColumns() {
    const isShown = this.#dialog.classList.contains("shows-columns");
    document.getElementById("show-columns")?.setAttribute("aria-expanded", String(isShown));
  }

  /** @param {HTMLElement} form */
  async #add(form) {
    const entrants = tickedIn(form);
    const names = entrants.map(({ name, members }) => [name, ...members].join("\t"));
    const details = detailsOf(entrants);
    const body = "hasDetails" in form.dataset ? { names, details } : { names };
    if (!(await this.#actions.request(form, "add-list", body))) {
      form.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
      return;
    }
    // The page may have moved on to another tab meanwhile.
    const pasted = document.getElementById("paste");
    if (pasted instanceof HTMLFormElement) pasted.reset();
    this.#dialog.close();
  }
}
