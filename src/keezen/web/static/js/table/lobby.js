// The table before the first deal: seats, names and the start.

import { cardFace, pawn, SUITS, suitName } from "../cards.js";
import { button, byId, el, fill, say } from "../dom.js";
import { attempt } from "../request.js";
import { recall, remember } from "../storage.js";
import { finalButton } from "../taps.js";
import { t } from "../texts.js";
import { seriesScore, TEAMS } from "./game-story.js";

/** @import { Send, Snapshot } from "./types.js" */

export class Lobby {
  #name = byId("name", HTMLInputElement);
  /** @type {Snapshot | undefined} */
  #table;
  /** The name field is for one more person on this device. */
  #adding = false;
  #confirmsStart = false;
  /** @type {boolean | undefined} Who comes here with an open table waits for strangers. */
  #wasPrivateAtFirst;
  #busy = false;
  #send;
  #seated;

  /**
   * @param {Send} send
   * @param {(token: string) => void} seated
   */
  constructor(send, seated) {
    this.#send = send;
    this.#seated = seated;
    this.#name.value ||= recall("name", "");
    byId("lobby-naming").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#sit(this.#table?.seats.findIndex((seat) => seat.bot) ?? null);
    });
  }

  /** @param {Snapshot | undefined} table */
  show(table = this.#table) {
    if (!table) return;
    this.#table = table;
    const { me, seats, fixture, dismissed } = table;
    const room = seats.some((seat) => seat.bot);
    this.#adding &&= room && me !== null;
    // It must not change when a guest sits down, or the QR code would move under their camera.
    const isInviting = me !== null && seats[me].host && table.wins.red === undefined;
    this.#wasPrivateAtFirst ??= table.listing === null;
    byId("lobby").classList.toggle("hosting", isInviting && this.#wasPrivateAtFirst);
    byId("lobby-naming").hidden = !(room && (me === null || this.#adding));
    say(byId("name-label"), t(this.#adding ? "lobby.other-name" : "lobby.name"));
    say(byId("lobby-kind"), fixture ? t("lobby.hearts-deals") : kindOf(table));
    say(byId("lobby-dismissed"), dismissed ? t(`dismissed.${dismissed}`) : "");
    say(byId("lobby-status"), fixture ? t("lobby.organiser-starts") : status(table, room));
    fill(byId("lobby-series"), ...seriesScore(table));
    fill(
      byId("lobby-seats"),
      ...Object.entries(TEAMS).map(([team, partners]) =>
        el(
          "section",
          { class: "team" },
          el("h2", {}, t(`lobby.${team}`)),
          ...partners.map((seat) => this.#seat(table, seat)),
        ),
      ),
    );
    fill(byId("lobby-start"), ...(table.mayHost ? this.#start(table) : []));
    fill(byId("lobby-actions"), ...this.#actions(table, room));
  }

  /** @param {Snapshot} table */
  #start({ seats }) {
    const absent = new Set(seats.filter((seat) => seat.away).map((seat) => seat.name));
    const main = { class: "primary large", "data-key": "start" };
    const start = () => this.#ask("start");
    this.#confirmsStart &&= absent.size > 0;
    const here = new Set(seats.filter(({ bot, away }) => !(bot || away)).map(({ name }) => name));
    const present = el(
      "p",
      { class: "quiet" },
      t("lobby.present", { names: [...here].join(", ") }),
    );
    if (absent.size === 0) return [present, button(t("lobby.start"), start, main)];
    /** @param {boolean} confirms */
    const asking = (confirms) => () => {
      this.#confirmsStart = confirms;
      this.show();
    };
    if (!this.#confirmsStart) return [present, button(t("lobby.start"), asking(true), main)];
    return [
      el("p", { class: "notice" }, t("lobby.absent", { names: [...absent].join(", ") })),
      button(t("lobby.wait"), asking(false), { "data-key": "start" }),
      finalButton(t("lobby.start-anyway"), start, { class: "primary" }),
    ];
  }

  /**
   * @param {Snapshot} table
   * @param {boolean} room
   */
  #actions({ me, mine, seats }, room) {
    if (me === null) {
      return [room && button(t("lobby.draw-one"), () => this.#sit(null), { "data-key": "draw" })];
    }
    const [{ name, host }, partner] = [seats[me], (me + 2) % seats.length];
    const names = seats.filter((seat) => !seat.bot).map((seat) => seat.name);
    const mayDraw = host && new Set(names).size === names.length;
    const both = () => this.#ask("share-device", { name, seat: partner });
    const adding = t(this.#adding ? "site.cancel" : "lobby.add");
    return [
      mayDraw && button(t("lobby.draw-all"), () => this.#ask("draw-seats"), { "data-key": "draw" }),
      room &&
        button(adding, () => this.#add(!this.#adding), { class: "as-link", "data-key": "add" }),
      mine.length === 1 &&
        seats[partner].bot &&
        button(t("lobby.both"), both, { class: "as-link" }),
    ];
  }

  /** @param {boolean} adding */
  #add(adding) {
    this.#adding = adding;
    this.#name.value = adding ? "" : recall("name", "");
    this.show();
    if (adding) this.#name.focus();
  }

  /**
   * @param {Snapshot} table
   * @param {number} seat
   */
  #seat(table, seat) {
    const { name, bot, drew, away } = table.seats[seat];
    const own = seat === table.me ? "lobby.you" : table.mine.includes(seat) && "lobby.here";
    const key = bot ? "lobby.free" : away ? "lobby.awaited" : own;
    return el(
      "div",
      { class: bot ? "chair free" : "chair" },
      pawn(seat),
      el("span", { class: "who" }, key ? t(key, { name }) : name),
      drew && cardFace({ rank: "K", suit: SUITS[seat] }, "tiny"),
      this.#seatButton(table, seat),
    );
  }

  /**
   * @param {Snapshot} table
   * @param {number} seat
   */
  #seatButton({ me, mine, seats, fixture }, seat) {
    if (fixture) return null;
    const plain = { class: "small", "data-key": seat };
    if (seats[seat].bot) {
      const label = t("lobby.sit-at", { suit: suitName(seat) });
      return button(t("lobby.sit"), () => this.#sit(seat), { ...plain, "aria-label": label });
    }
    const free = () => this.#ask("free-seat", { seat });
    if (mine.includes(seat)) return !seats[seat].host && finalButton(t("lobby.leave"), free, plain);
    const label = t("lobby.remove-who", { name: seats[seat].name });
    const mayFree = me !== null && seats[me].host;
    return mayFree && finalButton(t("lobby.remove"), free, { ...plain, "aria-label": label });
  }

  /** @param {number | null} seat */
  async #sit(seat) {
    const { me = null, seats = [] } = this.#table ?? {};
    const name = me === null || this.#adding ? this.#name.value : seats[me].name;
    if (!name.trim()) {
      say(byId("problem"), t("lobby.pick"));
      this.#name.focus();
    } else if (this.#adding) {
      if (await this.#ask("share-device", { name, seat })) this.#add(false);
    } else {
      remember("name", name);
      await this.#try(async () => this.#seated((await this.#send("sit", { name, seat })).token));
    }
  }

  /**
   * @param {string} command
   * @param {object} [body]
   */
  #ask(command, body) {
    return this.#try(() => this.#send(command, body));
  }

  /**
   * One at a time: a double tap by someone new would take two seats.
   * @param {() => Promise<unknown>} request
   */
  async #try(request) {
    if (this.#busy) return false;
    this.#busy = true;
    const problem = byId("problem");
    say(problem, "");
    const isDone = await attempt(request, (message) => say(problem, message));
    if (!isDone) problem.scrollIntoView({ block: "nearest" });
    this.#busy = false;
    return isDone;
  }
}

/** @param {Snapshot} table */
function kindOf({ match, minutes }) {
  const length = minutes?.toLocaleString(document.documentElement.lang);
  const time = length ? t("lobby.minutes", { minutes: length }) : t("lobby.no-clock");
  return t(match ? "lobby.match" : "lobby.practice", { time });
}

/**
 * @param {Snapshot} table
 * @param {boolean} room
 */
function status({ me, seats, mayHost, listing }, room) {
  if (me === null) return room ? "" : t("lobby.full");
  const bot = seats.find((seat) => seat.bot)?.bot;
  const bots = bot ? t("lobby.bots-fill", { level: t(`bots.${bot}`) }) : "";
  const name = seats.find((seat) => seat.host)?.name ?? "";
  if (seats[me].host || (listing && !mayHost)) return bots;
  return `${bots} ${t(mayHost ? "lobby.host-gone" : "lobby.waiting", { name })}`;
}
