// The table before the first deal: seats, names and the start.

import { cardFace, pawn, SUITS, suitName } from "../cards.js";
import { button, byId, el, fill, say } from "../dom.js";
import { attempt } from "../request.js";
import { recall, remember } from "../storage.js";
import { t } from "../texts.js";

/** @import { Send, Snapshot } from "./types.js" */

const TEAMS = { red: [0, 2], black: [1, 3] };

export class Lobby {
  #name = byId("name", HTMLInputElement);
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
  }

  /** @param {Snapshot} table */
  show(table) {
    const me = table.me === null ? null : table.seats[table.me];
    const room = table.seats.some((seat) => seat.bot);
    const minutes = (table.minutes ?? 0).toLocaleString(document.documentElement.lang);
    if (me) this.#name.value = me.name;
    byId("lobby").classList.toggle(
      "hosting",
      table.seats.every((seat) => seat.bot || seat === me),
    );
    byId("lobby-naming").hidden = me !== null || !room;
    const kind = t(table.match ? "lobby.match" : "lobby.practice", { minutes });
    say(byId("lobby-kind"), table.fixture ? t("lobby.hearts-deals") : kind);
    say(byId("lobby-status"), table.fixture ? t("lobby.organiser-starts") : status(table, room));
    fill(
      byId("lobby-seats"),
      ...Object.entries(TEAMS).map(([team, seats]) =>
        el(
          "section",
          { class: "team" },
          el("h2", {}, t(`lobby.${team}`)),
          ...seats.map((seat) => this.#seat(table, seat)),
        ),
      ),
    );
    fill(
      byId("lobby-actions"),
      !me && room && button(t("lobby.draw-one"), () => this.#sit(null), { "data-key": "draw" }),
      me?.host &&
        button(t("lobby.draw-all"), () => this.#ask("draw-seats"), { "data-key": "draw" }),
      me?.host &&
        button(t("lobby.start"), () => this.#ask("start"), {
          class: "primary large",
          "data-key": "start",
        }),
    );
  }

  /**
   * @param {Snapshot} table
   * @param {number} seat
   */
  #seat(table, seat) {
    const { name, bot, drew, away } = table.seats[seat];
    const shown = bot ? t("lobby.free") : seat === table.me ? t("lobby.you", { name }) : name;
    return el(
      "div",
      { class: bot ? "chair free" : "chair" },
      pawn(seat),
      el("span", { class: "who" }, away ? t("lobby.awaited", { name }) : shown),
      drew && cardFace({ rank: "K", suit: SUITS[seat] }, "tiny"),
      this.#seatButton(table, seat),
    );
  }

  /**
   * @param {Snapshot} table
   * @param {number} seat
   */
  #seatButton({ me, seats, fixture }, seat) {
    if (fixture) return null;
    const plain = { class: "small", "data-key": seat };
    if (seats[seat].bot) {
      const label = t("lobby.sit-at", { suit: suitName(seat) });
      return button(t("lobby.sit"), () => this.#sit(seat), { ...plain, "aria-label": label });
    }
    const free = () => this.#ask("free-seat", { seat });
    if (seat === me) return !seats[seat].host && button(t("lobby.leave"), free, plain);
    const label = t("lobby.remove-who", { name: seats[seat].name });
    const mayFree = me !== null && seats[me].host;
    return mayFree && button(t("lobby.remove"), free, { ...plain, "aria-label": label });
  }

  /** @param {number | null} seat */
  async #sit(seat) {
    const name = this.#name.value;
    if (!name.trim()) {
      say(byId("problem"), t("lobby.pick"));
      this.#name.focus();
      return;
    }
    remember("name", name);
    await this.#try(async () => this.#seated((await this.#send("sit", { name, seat })).token));
  }

  /**
   * @param {string} command
   * @param {object} [body]
   */
  #ask(command, body) {
    return this.#try(() => this.#send(command, body));
  }

  #busy = false;

  /**
   * One at a time: a double tap by someone new would take two seats.
   * @param {() => Promise<unknown>} request
   */
  async #try(request) {
    if (this.#busy) return;
    this.#busy = true;
    say(byId("problem"), "");
    await attempt(request, (message) => say(byId("problem"), message));
    this.#busy = false;
  }
}

/**
 * @param {Snapshot} table
 * @param {boolean} room
 */
function status({ me, seats }, room) {
  const bot = seats.find((seat) => seat.bot)?.bot;
  if (me === null) return room ? "" : t("lobby.full");
  const host = seats.find((seat) => seat.host)?.name ?? "";
  const bots = bot ? t("lobby.bots-fill", { level: t(`bots.${bot}`) }) : "";
  return seats[me].host ? bots : `${bots} ${t("lobby.waiting", { name: host })}`;
}
