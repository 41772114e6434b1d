// Follows a state on the server. Every message is the whole state, so reconnecting is catching up.

import { byId } from "./dom.js";

// The server sends at least every 6 seconds, if only an empty message.
const SILENCE = 10_000;
const LONGEST_PAUSE = 2000;
const GONE = 4404;

/** @template S */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #closed = false;
  #path;
  #token;
  #receive;
  #gone;

  /**
   * @param {() => string} path
   * @param {() => string | null} token
   * @param {(state: S, first: boolean) => void} receive `first` is true after each (re)connect.
   * @param {() => void} gone is called when what it follows has been deleted.
   */
  constructor(path, token, receive, gone = () => location.reload()) {
    this.#gone = gone;
    this.#path = path;
    this.#token = token;
    this.#receive = receive;
    this.reopen();
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.reopen());
    // A phone that has slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.reopen());
  }

  /** For good: there is nothing more to hear. */
  close() {
    this.#closed = true;
    this.#drop();
    clearTimeout(this.#timer);
  }

  reopen() {
    if (this.#closed) return;
    this.#drop();
    const url = new URL(this.#path(), location.href);
    url.searchParams.set("lang", document.documentElement.lang);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    let first = true;
    socket.onopen = () => socket.send(this.#token() ?? "");
    socket.onmessage = (message) => {
      this.#failures = 0;
      this.#after(SILENCE, () => this.#lost());
      byId("offline").hidden = true;
      if (message.data === "") return;
      const wasFirst = first;
      first = false;
      this.#receive(JSON.parse(message.data), wasFirst);
    };
    socket.onclose = (event) => (event.code === GONE ? this.#gone() : this.#lost());
    this.#socket = socket;
    this.#after(SILENCE, () => this.#lost());
  }

  #lost() {
    if (this.#closed) return;
    this.#drop();
    byId("offline").hidden = false;
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** this.#failures++);
    // The spread keeps a hall full of phones from all knocking at once.
    this.#after(pause * (0.75 + Math.random() / 2), () => this.reopen());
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
