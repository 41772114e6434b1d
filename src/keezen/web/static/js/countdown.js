/** Counts down from the server's remaining seconds, and never looks at the device's date. */
export class Countdown {
  /** @type {number | null} */
  #seconds = null;
  #since = 0;
  #running = false;
  #show;

  /** @param {(seconds: number | null) => void} show is given whole seconds, rounded up. */
  constructor(show) {
    this.#show = show;
    setInterval(() => this.#running && this.#show(this.seconds), 200);
  }

  /**
   * @param {number | null} seconds
   * @param {boolean} running
   */
  set(seconds, running) {
    this.#seconds = seconds;
    this.#since = performance.now();
    this.#running = running && seconds !== null;
    this.#show(this.seconds);
  }

  get seconds() {
    if (this.#seconds === null) return null;
    const passed = this.#running ? (performance.now() - this.#since) / 1000 : 0;
    return Math.max(0, Math.ceil(this.#seconds - passed));
  }
}

export const LAST_MINUTES = 5 * 60;

/** @param {number} seconds */
export function asClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
