// A page that the server keeps filled: its HTML, its clock, its bell and its links.

import { Connection } from "../connection.js";
import { offerCopying } from "../copy.js";
import { asClock, Countdown, LAST_MINUTES } from "../countdown.js";
import { byId, say } from "../dom.js";
import { post } from "../request.js";
import { signal } from "../sounds.js";
import { writeTimes } from "../times.js";
import { keepToken, tokenFor } from "../tokens.js";
import { on } from "./actions.js";
import { askWhoWasFirst } from "./forms.js";
import { morph } from "./morph.js";
import { finder } from "./names.js";

/** @typedef {{html: string | null, phase?: string, seconds?: number}} Frame */

export class Live extends EventTarget {
  root = byId("live");
  id = this.root.dataset.id ?? "";
  path = `/page/${this.root.dataset.kind}/${this.id}`;
  token;
  #place;
  #keeping;
  #html = "";
  #phase = "";
  #seconds = 0;
  #countdown = new Countdown((seconds) => this.#tick(seconds ?? 0));
  #connect;
  #connection;
  #rings;

  /**
   * Sends `shown` after each change of its HTML, `bell` at the bell, and `frame` after each frame.
   * @param {string} page as the server calls it
   * @param {(query: URLSearchParams) => void} complete adds what the address leaves out
   */
  constructor(page, complete = () => {}) {
    super();
    this.#place = `${this.id}.${page}`;
    this.#keeping = { staysInAddress: ["player", "door", "results"].includes(page) };
    this.#rings = ["organise", "beamer"].includes(page);
    this.token = tokenFor(this.#place, this.#keeping);
    const address = () => {
      const query = new URLSearchParams(location.search);
      complete(query);
      query.set("page", page);
      return `${this.path}/socket?${query}`;
    };
    this.#connect = () =>
      new Connection(
        address,
        () => this.token,
        (/** @type {Frame} */ frame, first) => this.#show(frame, first),
        { mayPoll: page === "player", mayPreview: page === "player" },
      );
    this.#connection = this.#connect();
    on("click", "main a[href^='?']", (link, event) => {
      event.preventDefault();
      this.go(link.getAttribute("href") ?? "");
    });
    on("input", "#search", () => this.#filter());
    for (const type of ["input", "reset"]) {
      // A reset is announced before it happens.
      on(type, "form", (form) => {
        const ask = () => askWhoWasFirst(/** @type {HTMLFormElement} */ (form));
        return type === "reset" ? setTimeout(ask) : ask();
      });
    }
    addEventListener("popstate", () => {
      this.token = tokenFor(this.#place, this.#keeping) ?? this.token;
      this.#connection.reopen();
    });
    offerCopying();
  }

  /** Asks again, for an address that has changed. */
  reopen() {
    this.#connection.reopen();
  }

  /** @param {string} query */
  go(query) {
    if (query === location.search) return;
    history.pushState(history.state, "", query + location.hash);
    scrollTo(0, 0);
    this.#connection.reopen();
  }

  /**
   * @param {string} command
   * @param {object} body
   */
  async send(command, body) {
    if (command === "delete") return this.#delete(body);
    const answer = await post(`${this.path}/${command}`, body, this.token);
    if (answer?.token) {
      this.token = answer.token;
      keepToken(this.#place, answer.token, this.#keeping);
      this.#connection.reopen();
    } else this.#connection.refresh();
    return answer;
  }

  /** @param {object} body */
  async #delete(body) {
    // The socket would hear of it first, and reload this page into one that knows of nothing.
    this.#connection.close();
    try {
      await post(`${this.path}/delete`, body, this.token);
    } catch (error) {
      this.#connection = this.#connect();
      throw error;
    }
    this.#phase = "waiting";
    this.root.replaceChildren(byId("deleted", HTMLTemplateElement).content);
    this.root.querySelector("h1")?.focus();
    addEventListener("popstate", () => location.reload());
  }

  /**
   * @param {Frame} frame
   * @param {boolean} first
   */
  #show(frame, first) {
    const { html, phase = "waiting", seconds = 0 } = frame;
    // Polling brings the HTML every time, changed or not.
    if (html !== null && (first || html !== this.#html)) {
      this.#html = html;
      morph(this.root, html);
      writeTimes(this.root);
      for (const form of this.root.querySelectorAll("form")) askWhoWasFirst(form);
      this.#filter();
      this.dispatchEvent(new Event("shown"));
    }
    if (phase === "rung" && ["running", "paused"].includes(this.#phase)) {
      if (this.#rings) signal("bell");
      this.dispatchEvent(new Event("bell"));
    }
    if (phase !== this.#phase || seconds > this.#seconds + 2) this.#seconds = Math.ceil(seconds);
    this.#phase = phase;
    this.#countdown.set(seconds, phase === "running");
    this.dispatchEvent(new CustomEvent("frame", { detail: frame }));
  }

  /** @param {number} seconds */
  #tick(seconds) {
    const late = !["waiting", "done"].includes(this.#phase) && seconds <= LAST_MINUTES;
    if (late && this.#seconds > LAST_MINUTES && this.#rings) signal("warning");
    this.#seconds = Math.min(seconds, this.#seconds);
    for (const clock of this.root.querySelectorAll("[data-clock]")) {
      clock.classList.toggle("late", late);
      say(clock, asClock(seconds));
    }
  }

  #filter() {
    const search = document.getElementById("search");
    const fits = finder(search instanceof HTMLInputElement ? search.value : "");
    let found = false;
    for (const item of this.root.querySelectorAll("[data-find]")) {
      const hidden = item.toggleAttribute("hidden", !fits(item.getAttribute("data-find") ?? ""));
      found ||= !hidden;
    }
    document.getElementById("no-match")?.toggleAttribute("hidden", found);
  }
}
