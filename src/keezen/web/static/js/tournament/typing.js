// Paper forms by keyboard alone: table number, Enter, the digits, who was first if asked, Enter.
//
// Whoever types them looks at the paper. After a key that does not fit, the following ones would
// land in the wrong fields and might make a valid result, so every such key jams the entry.

import { byId, say } from "../dom.js";
import { t } from "../texts.js";
import { on } from "./actions.js";
import { askWhoWasFirst } from "./forms.js";
import { jam } from "./jam.js";

const DIGIT = ".result [inputmode]";
const FIRST = ".result [data-first] input";
const SAVE = ".result button:not([type=button], [form])";
const STOP = `${DIGIT}, ${FIRST}, ${SAVE}`;

/** @param {HTMLElement | null | undefined} field */
function enter(field) {
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/**
 * @param {Element} form
 * @param {string} selector
 */
function fields(form, selector) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
}

/** @param {Element} field */
const formOf = (field) => /** @type {HTMLFormElement} */ (field.closest(".result"));
/** @param {Element} form */
const tableOf = (form) => form.id.replace("result-", "");
const byKeys = () => document.body.classList.contains("by-keys");

/** @type {(key: string, values?: Record<string, string>) => string} */
const text = (key, values) => t(`typing.${key}`, values);

/** @param {KeyboardEvent} event */
const lacksNumLock = ({ code, key }) => /^Numpad\d$/.test(code) && key.length > 1;

export class TypedResults {
  /**
   * The form that was reached by its number, until Tab or a pointer shows that someone is looking.
   * @type {{form: Element, begun: boolean} | null}
   */
  #blind = null;
  /**
   * Forms that were sent, but do not show their result yet.
   * @type {WeakSet<Element>}
   */
  #sent = new WeakSet();
  /**
   * The form that was just refused for having a result. To ask for it again is to mean it.
   * @type {Element | null}
   */
  #warnedOf = null;

  /** @param {import("./live.js").Live} live */
  constructor(live) {
    on("submit", "#jump", (_, event) => {
      event.preventDefault();
      this.#jump();
    });
    on("keydown", "#to-table", (_, event) => this.#keyInJump(/** @type {KeyboardEvent} */ (event)));
    on("keydown", STOP, (stop, event) => this.#key(stop, /** @type {KeyboardEvent} */ (event)));
    on("focusin", DIGIT, enter);
    on("input", DIGIT, (field) => this.#digit(/** @type {HTMLInputElement} */ (field)));
    on("pointerdown", ".result", () => {
      this.#blind = null;
    });
    on("input", `${DIGIT}, ${FIRST}`, (field) => {
      markUnsaved(formOf(field), true);
      // A refusal was about the digits that stood there before.
      for (const problem of formOf(field).querySelectorAll(".problem")) say(problem, "");
    });
    on("reset", "form.result", (form) => markUnsaved(form, false));
    on("submit", "form.result", (form) => this.#submitted(form));
    on("refused", "form.result", (form, event) =>
      this.#refused(form, /** @type {CustomEvent} */ (event).detail),
    );
    live.addEventListener("shown", () => {
      for (const form of document.querySelectorAll(".result.is-in")) this.#sent.delete(form);
    });
  }

  /** @param {KeyboardEvent} event */
  #keyInJump(event) {
    const { value } = byId("to-table", HTMLInputElement);
    if (lacksNumLock(event)) {
      event.preventDefault();
      this.#noTable("num-lock");
    } else if (event.key === "Tab" && value && !event.shiftKey) {
      // The next field is that of table 1, whatever number was typed.
      event.preventDefault();
      this.#jump();
    }
  }

  #jump() {
    const jump = byId("to-table", HTMLInputElement);
    const table = jump.value.trim();
    // A number left standing would get the next one typed onto it.
    jump.value = "";
    const form = document.getElementById(`result-${table}`);
    const online = document.getElementById(`online-${table}`)?.matches(".tile");
    if (!table) this.#noTable("no-number");
    else if (!form) this.#noTable(online ? "online" : "unknown", table);
    else if (!this.#guarded(form)) this.#begin(form);
  }

  /**
   * The question before a correction is not enough, because a blind Enter answers it.
   * @param {Element} form
   */
  #guarded(form) {
    const taken = form !== this.#warnedOf && (form.matches(".is-in") || this.#sent.has(form));
    if (taken) {
      this.#warnedOf = form;
      this.#noTable("taken", tableOf(form), "number-again");
    }
    return taken;
  }

  /** @param {Element} form */
  #begin(form) {
    if (form !== this.#warnedOf) this.#warnedOf = null;
    this.#blind = { form, begun: false };
    // After real cards, the paper form also says who sat there.
    const names = fields(form.closest(".named-tile") ?? form, "[open] [data-card] input");
    enter(names.some((name) => !name.value) ? names[0] : fields(form, DIGIT)[0]);
  }

  /** @param {HTMLInputElement} field */
  #digit(field) {
    const form = formOf(field);
    const digits = fields(form, DIGIT);
    const key = field.value;
    if (!key) return;
    if (!field.validity.valid) {
      field.value = "";
      this.#slip(field, `${text("bad-key", { key: key.trim() || text("space") })} ${field.title}`);
      return;
    }
    if (this.#blind?.form === form && !this.#blind.begun) {
      // A phone may have handed in the result since the number was typed.
      if (this.#guarded(form)) return form.reset();
      this.#blind.begun = true;
      // What stood there must not make up for a key that is left out.
      for (const other of digits) if (other !== field) other.value = "";
      for (const option of fields(form, FIRST)) option.checked = false;
    }
    askWhoWasFirst(form);
    const stops = fields(form, `${DIGIT}, ${FIRST}:enabled, ${SAVE}`);
    enter(stops[stops.indexOf(field) + 1]);
  }

  /**
   * @param {HTMLElement} stop
   * @param {KeyboardEvent} event
   */
  #key(stop, event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Tab") this.#blind = null;
    const form = formOf(stop);
    const blind = this.#blind?.form === form ? this.#blind : null;
    /** @type {(reason: string, place?: HTMLElement, advice?: string) => void} */
    const refuse = (reason, place = stop, advice = undefined) => {
      event.preventDefault();
      this.#slip(place, text(reason, { key: key.trim() || text("space") }), advice);
    };
    if (lacksNumLock(event)) {
      refuse("num-lock");
    } else if (key === "Enter") {
      const open = blind?.begun === false ? stop : fields(form, `:is(${STOP}):invalid`)[0];
      if (open) refuse(open.matches(DIGIT) ? "too-early" : "first-open", open);
    } else if (key === "Backspace") {
      stepBack(stop);
    } else if (key.length > 1 || (key === " " && !blind && !stop.matches(DIGIT))) {
      // Arrows, and the space bar of someone who looks, do what they always do.
    } else if (stop.matches(DIGIT)) {
      enter(stop);
    } else if (stop.matches(SAVE)) {
      refuse("too-many", stop, "check");
    } else if (answerFirst(form, key)) {
      event.preventDefault();
    } else {
      refuse("first-wrong");
    }
  }

  /** @param {Element} form */
  #submitted(form) {
    if (!form.matches(".is-in")) this.#sent.add(form);
    this.#blind = this.#warnedOf = null;
    // The next number can be typed at once, without waiting for the server.
    if (byKeys()) enter(byId("to-table"));
  }

  /**
   * @param {Element} form
   * @param {{code: string, message: string}} refusal
   */
  #refused(form, { code, message }) {
    this.#sent.delete(form);
    if (!byKeys()) return;
    // It would repeat the jam's words, on top of the fields.
    say(byId("toast"), "");
    const table = tableOf(form);
    const retype = code === "illegal";
    const advice = [text(retype ? "retype" : "resend", { table })];
    const busy = document.activeElement?.closest(".result");
    if (busy && busy !== form) advice.push(text("interrupted", { table: tableOf(busy) }));
    this.#raise(text("not-saved", { table }), message, advice, () => {
      if (!retype) return enter(fields(form, SAVE)[0]);
      this.#warnedOf = form;
      this.#begin(form);
    });
  }

  /**
   * @param {HTMLElement} place where to go on
   * @param {string} reason
   * @param {string} [advice]
   */
  #slip(place, reason, advice = place.matches(FIRST) ? "answer" : "go-on") {
    const form = formOf(place);
    const digits = fields(form, DIGIT);
    const at = digits.indexOf(/** @type {HTMLInputElement} */ (place));
    // From the field to go on in, an earlier result may still be showing.
    const typed = digits.map((field, i) => (at < 0 || i < at ? field.value : "") || "_").join(" ");
    const title = text("not-saved", { table: tableOf(form) });
    this.#raise(title, reason, [text("so-far", { typed }), text(advice)], () => enter(place));
  }

  /**
   * @param {string} reason
   * @param {string} [table]
   */
  #noTable(reason, table = "", advice = "number") {
    this.#raise(text("which-table"), text(reason, { table }), [text(advice, { table })], () =>
      enter(document.getElementById("to-table")),
    );
  }

  /**
   * @param {string} title
   * @param {string} reason
   * @param {string[]} advice
   * @param {() => void} resume
   */
  #raise(title, reason, advice, resume) {
    byId("to-table", HTMLInputElement).value = "";
    jam.raise({ title, reason, advice }, resume);
  }
}

/**
 * @param {Element} form
 * @param {boolean} unsaved
 */
function markUnsaved(form, unsaved) {
  form.querySelector(".unsaved")?.toggleAttribute("hidden", !unsaved);
}

/**
 * @param {Element} form
 * @param {string} key
 * @returns {boolean} whether the key stands for someone who is on offer
 */
function answerFirst(form, key) {
  const option = fields(form, FIRST)[Number(key) - 1];
  if (!option?.matches(":enabled")) return false;
  option.click();
  // Staying here would let one more digit change the answer.
  enter(fields(form, SAVE)[0]);
  return true;
}

/**
 * Takes back the answer or the digit before. The browser itself empties the field that is entered.
 * @param {HTMLElement} stop
 */
function stepBack(stop) {
  const form = formOf(stop);
  const digits = fields(form, DIGIT);
  const [answer] = fields(form, `${FIRST}:enabled:checked`);
  const field = digits.find((one) => one === stop);
  if (field) {
    if (!field.value) enter(digits[digits.indexOf(field) - 1]);
  } else if (answer) {
    answer.checked = false;
    enter(answer);
  } else {
    enter(digits.at(-1));
  }
}
