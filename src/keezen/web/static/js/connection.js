// Follows a state on the server. Every message is the whole state, so reconnecting is catching up.

import { byId } from "./dom.js";
import { Polling } from "./polling.js";
import { attempt, post } from "./request.js";

// The server sends at least every 6 seconds, if only an empty message.
const SILENCE = 10_000;
const LONGEST_PAUSE = 2000;
const PAUSE_WHILE_POLLING = 20_000;
// A socket that is blocked may hang instead of failing.
const POLL_AFTER = 3000;
const GONE = 4404;
const SLOW_SCRIPT = 150;

/** After a script from the cache or over a quick network, a preview is not worth its cost. */
function scriptCameSlowly() {
  const files = performance.getEntriesByType("resource");
  return files.some(({ name, duration }) => name.endsWith(".js") && duration > SLOW_SCRIPT);
}

function sayOffline() {
  byId("offline").hidden = false;
}

/** @template S */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Polling<S> | undefined} */
  #polling;
  #timer = 0;
  #pollTimer = 0;
  #failures = 0;
  #closed = false;
  #isFirst = true;
  #wantsPreview = false;
  /** When polling last gave an answer. */
  #polledAt = -Infinity;
  #path;
  #token;
  #receive;
  #gone;
  #unreachable;

  /**
   * @param {() => string} path
   * @param {() => string | null} token
   * @param {(state: S, first: boolean) => void} receive `first` is true after each (re)connect.
   * @param {object} options
   * @param {() => void} [options.gone] is called when what it follows has been deleted.
   * @param {boolean} [options.mayPoll] if the server answers a POST to the same path too.
   * @param {boolean} [options.mayPreview] if such a POST may fill the page until the socket opens.
   * @param {() => void} [options.unreachable] is called while the server does not answer.
   */
  constructor(path, token, receive, options = {}) {
    const { gone = () => location.reload(), mayPoll = false, unreachable = sayOffline } = options;
    this.#unreachable = unreachable;
    this.#gone = gone;
    this.#path = path;
    this.#token = token;
    this.#receive = receive;
    if (mayPoll) {
      this.#polling = new Polling(
        () => this.#address().href,
        token,
        (/** @type {S} */ state) => this.#polled(state),
        (code) => this.#pollFailed(code),
      );
    }
    this.reopen();
    if (options.mayPreview && scriptCameSlowly()) void this.#preview();
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.reopen());
    // A phone that has slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.reopen());
  }

  /** For good: there is nothing more to hear. */
  close() {
    this.#closed = true;
    this.#wantsPreview = false;
    this.#drop();
    this.#stopPolling();
    clearTimeout(this.#timer);
  }

  reopen() {
    if (this.#closed) return;
    this.#isFirst = true;
    this.#wantsPreview = false;
    this.refresh();
    this.#open();
  }

  /** After a change by this page. A socket would tell of it by itself. */
  refresh() {
    this.#polling?.hurry();
  }

  #address() {
    const url = new URL(this.#path(), location.href);
    url.searchParams.set("lang", document.documentElement.lang);
    return url;
  }

  #open() {
    this.#drop();
    const url = this.#address();
    url.protocol = url.protocol.replace("http", "ws");
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // Safari throws where other browsers close the socket.
      return this.#lost();
    }
    const socket = this.#socket;
    socket.onopen = () => {
      clearTimeout(this.#pollTimer);
      socket.send(this.#token() ?? "");
    };
    socket.onmessage = (message) => {
      this.#failures = 0;
      this.#stopPolling();
      this.#after(SILENCE, () => this.#lost());
      byId("offline").hidden = true;
      if (message.data !== "") this.#hand(JSON.parse(message.data));
    };
    socket.onclose = (event) => (event.code === GONE ? this.#gone() : this.#lost());
    this.#after(SILENCE, () => this.#lost());
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(() => this.#polling?.start(), POLL_AFTER);
  }

  /** A request takes one round trip, and a new socket three. Failures are left to the socket. */
  async #preview() {
    this.#wantsPreview = true;
    const ask = async () => {
      const state = await post(this.#address().href, {}, this.#token());
      if (state && this.#wantsPreview) this.#receive(state, true);
    };
    await attempt(ask, () => {});
  }

  /** @param {S} state */
  #hand(state) {
    this.#wantsPreview = false;
    const first = this.#isFirst;
    this.#isFirst = false;
    this.#receive(state, first);
  }

  #lost() {
    if (this.#closed) return;
    this.#drop();
    this.#polling?.start();
    const isServed = performance.now() - this.#polledAt < SILENCE;
    // Polling gets one chance before anybody is alarmed.
    if (!isServed && (!this.#polling || this.#failures > 2)) this.#unreachable();
    if (!isServed) this.#isFirst = true;
    const pause = isServed
      ? PAUSE_WHILE_POLLING
      : Math.min(LONGEST_PAUSE, 250 * 2 ** this.#failures);
    this.#failures += 1;
    // The spread keeps a hall full of phones from all knocking at once.
    this.#after(pause * (0.75 + Math.random() / 2), () => this.#open());
  }

  /** @param {S} state */
  #polled(state) {
    this.#polledAt = performance.now();
    byId("offline").hidden = true;
    this.#hand(state);
  }

  /** @param {string} code */
  #pollFailed(code) {
    this.#polledAt = -Infinity;
    if (code === "not-found") this.#gone();
    else this.#unreachable();
  }

  #stopPolling() {
    this.#polledAt = -Infinity;
    clearTimeout(this.#pollTimer);
    this.#polling?.stop();
  }

  #drop() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
