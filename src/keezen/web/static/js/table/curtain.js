// On a device that several people share, a hand is shown only after its owner has asked for it.

/** @import { Snapshot } from "./types.js" */

export class Curtain {
  /** @type {string | null} */
  #liftedFor = null;

  /** @param {string} name */
  lift(name) {
    this.#liftedFor = name;
  }

  /**
   * The table as whoever holds the device may see it.
   * @param {Snapshot} table
   * @returns {Snapshot}
   */
  over(table) {
    if (table.me === null) return table;
    const { name } = table.seats[table.me];
    const you = table.mine.filter((seat) => table.seats[seat].name === name);
    if (you.length === table.mine.length) return { ...table, you };
    if (name !== this.#liftedFor || table.paused || table.result) this.#liftedFor = null;
    if (this.#liftedFor !== null) return { ...table, you };
    return { ...table, you: [], passTo: name, hand: [], offers: {}, mustFold: false };
  }
}
