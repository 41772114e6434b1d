// Asks for a state again and again, for a page whose socket does not get through.

import { attempt, post } from "./request.js";

const EVERY = 3000;

/** @template S */
export class Polling {
  #timer = 0;
  /** Counts the askings, so that an answer that has been overtaken is dropped. */
  #asking = 0;
  #isOn = false;
  #address;
  #token;
  #receive;
  #fail;

  /**
   * @param {() => string} address
   * @param {() => string | null} token
   * @param {(state: S) => void} receive
   * @param {(code: string) => void} fail
   */
  constructor(address, token, receive, fail) {
    this.#address = address;
    this.#token = token;
    this.#receive = receive;
    this.#fail = fail;
  }

  start() {
    if (this.#isOn) return;
    this.#isOn = true;
    void this.#ask();
  }

  stop() {
    this.#isOn = false;
    this.#asking += 1;
    clearTimeout(this.#timer);
  }

  /** Does not wait for the next turn. */
  hurry() {
    if (this.#isOn) void this.#ask();
  }

  async #ask() {
    const asking = ++this.#asking;
    const isNewest = () => asking === this.#asking;
    clearTimeout(this.#timer);
    await attempt(
      async () => {
        const state = await post(this.#address(), {}, this.#token());
        if (isNewest()) this.#receive(state);
      },
      (_, code) => isNewest() && this.#fail(code),
    );
    if (isNewest()) this.#timer = setTimeout(() => this.#ask(), EVERY);
  }
}
