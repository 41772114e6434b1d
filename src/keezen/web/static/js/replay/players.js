// Who sat where during the game, and which of them is reading.

import { SEATS } from "../board/geometry.js";
import { t } from "../texts.js";

/** @import { Replay, Team } from "./types.js" */

export class Players {
  #game;
  #me;

  /**
   * @param {Replay} game
   * @param {number | null} me the seat that this browser had
   * @param {number} bottom for a reader who had none
   */
  constructor(game, me, bottom) {
    this.#game = game;
    this.#me = me !== null && game.seats[me]?.bot === null ? me : null;
    this.bottom = this.#me ?? bottom;
    /** The team at the bottom, and the other one. */
    this.teams = [0, 1].map((step) => game.teams[(this.bottom + step) % SEATS.length]);
    this.atEnd = { seats: game.seats, me: this.#me };
  }

  /**
   * One person may hold both seats of a team, under one name.
   * @param {number} seat
   */
  isMine(seat) {
    const [me, { seats, teams }] = [this.#me, this.#game];
    if (me === null || seat === me) return seat === me;
    return (
      teams[seat] === teams[me] && seats[me].name !== "" && seats[seat].name === seats[me].name
    );
  }

  /**
   * The table at the turn that follows this frame.
   * @param {number} at
   */
  companyAt(at) {
    const ahead = this.#game.frames.slice(at);
    const earlier = SEATS.map(
      (seat) => ahead.find(({ next }) => next?.seat === seat)?.next?.earlier,
    );
    const mover = ahead[0].next?.seat;
    const me = mover !== undefined && this.isMine(mover) ? mover : this.#me;
    return {
      seats: this.#game.seats.map((player, seat) => earlier[seat] ?? player),
      me: me === null || earlier[me] ? null : me,
    };
  }

  /** @param {number} seat */
  turnsOf(seat) {
    return this.#game.frames.flatMap(({ next }) => (next?.seat === seat ? [next] : []));
  }

  /** @param {Team | null} team */
  teamName(team) {
    if (team === null) return "";
    if (this.#me === null) return t(`coach.team.${team}`);
    return t(team === this.teams[0] ? "coach.team.ours" : "coach.team.theirs");
  }
}
