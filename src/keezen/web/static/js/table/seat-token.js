// The token with which this browser sits at the table. A link never makes it lose the one it had.

import { attempt, post } from "../request.js";
import { remember } from "../storage.js";
import { keepToken, storedToken, tokenFor, tokenInAddress } from "../tokens.js";

const KEEPING = { staysInAddress: true };

/** Sends `changed` when it has another value. */
export class SeatToken extends EventTarget {
  #table;

  /**
   * @param {string} table
   * @param {string[]} earlier the tables of which it is a rematch, and whose keys it has
   */
  constructor(table, earlier) {
    super();
    this.#table = table;
    const known = [table, ...earlier].map(storedToken).find(Boolean) ?? null;
    const linked = history.state?.token === tokenInAddress() ? null : tokenInAddress();
    /** @type {string | null} */
    this.value = known ?? tokenInAddress();
    /** The host may have sent round their own address instead of the invitation. */
    this.mayBeBorrowed = linked !== null && linked !== known;
    if (known && linked && linked !== known) void this.#meet(linked);
    else if (this.value) keepToken(table, this.value, KEEPING);
    // A seat taken in another tab, or a link pasted over this page, is this page's too.
    addEventListener("hashchange", () => tokenInAddress() === this.value || location.reload());
    addEventListener("storage", ({ key }) => {
      const isOurs = key?.endsWith(`token.${table}`);
      if (isOurs && tokenFor(table, KEEPING) !== this.value) location.reload();
    });
  }

  /** The token that a link has pushed aside. */
  get former() {
    return storedToken(`${this.#table}.former`);
  }

  /** @param {string | null} token */
  use(token) {
    if (token === this.value) return;
    this.value = token;
    keepToken(this.#table, token, KEEPING);
    this.dispatchEvent(new Event("changed"));
  }

  /** Gives up a seat that was somebody else's. */
  giveBack() {
    const { former } = this;
    this.mayBeBorrowed = false;
    remember(`token.${this.#table}.former`, null);
    this.use(former);
  }

  /**
   * A seat that moves here is played beside this device's own. Any other link takes its place.
   * @param {string} linked
   */
  async #meet(linked) {
    let isShared = false;
    const ask = async () => {
      const path = `/page/tables/${this.#table}/take-seat-in`;
      isShared = await post(path, { token: linked }, this.value);
    };
    await attempt(ask, () => {});
    this.mayBeBorrowed = !isShared;
    if (isShared) return keepToken(this.#table, this.value, KEEPING);
    remember(`token.${this.#table}.former`, this.value);
    this.use(linked);
  }
}
