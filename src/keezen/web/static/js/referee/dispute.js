// What has been entered. The server passes every change, in the order of the taps.

import { attempt, post } from "../request.js";

/** @import { Question, Ruling } from "./types.js" */

/** Sends `changed` after every answer. */
export class Dispute extends EventTarget {
  /** Why the last change was not made. */
  complaint = "";
  /** @type {Question[]} */
  #earlier = [];
  #queue = Promise.resolve();

  /** @param {Ruling} ruling */
  constructor(ruling) {
    super();
    this.ruling = ruling;
  }

  get question() {
    return this.ruling.question;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {(question: Question) => Partial<Question> | undefined} edit called when its turn comes
   * @param {() => void} [done] called if the change is made
   */
  change(edit, done) {
    this.#enqueue(async () => {
      const before = this.question;
      const edited = edit(before);
      if (!(edited && (await this.#ask({ ...before, ...edited })))) return;
      if (JSON.stringify(before) !== JSON.stringify(this.question)) this.#earlier.push(before);
      done?.();
    });
  }

  /** @param {() => void} done */
  undo(done) {
    this.#enqueue(async () => {
      const before = this.#earlier.at(-1);
      if (!(before && (await this.#ask(before)))) return;
      this.#earlier.pop();
      done();
    });
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(async () => {
      await work();
      this.dispatchEvent(new Event("changed"));
    });
  }

  /** @param {Question} question */
  async #ask(question) {
    await attempt(
      async () => {
        /** @type {Ruling} */
        const ruling = await post("/page/referee/ruling", question);
        this.complaint = ruling.faults.join(" ");
        if (!this.complaint) this.ruling = ruling;
      },
      (message) => {
        this.complaint = message;
      },
    );
    return !this.complaint;
  }
}
