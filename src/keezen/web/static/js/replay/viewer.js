// The board of a replay: one frame at a time, with all hands open.

import { Board, reducedMotion } from "../board/board.js";
import { sheet } from "../board/drawing.js";
import { NamePlates } from "../board/name-plates.js";
import { Spots } from "../board/spots.js";
import { cardFace } from "../cards.js";
import { byId, el, fill, say } from "../dom.js";
import { advice, boardInWords, nameOf, story } from "../table/words.js";
import { t } from "../texts.js";
import { marks, routes } from "./comparison.js";

/** @import { Players } from "./players.js" */
/** @import { Replay, Mistake } from "./types.js" */

/** Sends `moved` whenever it shows another frame. */
export class Viewer extends EventTarget {
  at = 0;
  /** @type {Mistake | undefined} */
  mistake;
  #routes = sheet();
  #moving = Promise.resolve();
  #game;
  #players;
  #board;
  #spots;
  #plates;

  /**
   * @param {Replay} game
   * @param {Players} players
   */
  constructor(game, players) {
    super();
    this.#game = game;
    this.#players = players;
    this.last = game.frames.length - 1;
    this.#board = new Board(byId("board"), players.bottom);
    this.#spots = new Spots(this.#board);
    this.#plates = new NamePlates(this.#board);
    this.#board.field.append(this.#routes);
  }

  get company() {
    return this.#players.companyAt(this.at);
  }

  /** A mistake is shown before its turn is played, and goes by that turn's number. */
  get turn() {
    return this.mistake ? this.at + 1 : this.at;
  }

  /**
   * @param {number} wanted how many turns have been played
   * @param {Mistake} [mistake] to draw on this frame, in place of the turn before
   */
  go(wanted, mistake) {
    const at = Math.max(0, Math.min(wanted, this.last));
    const walk = at === this.turn + 1 && !mistake && !reducedMotion.matches;
    const walked = walk ? this.#game.frames.slice(this.at, at) : [];
    this.at = at;
    this.mistake = mistake;
    this.#words(mistake);
    this.dispatchEvent(new Event("moved"));
    // A pawn that is under way finishes first; frames that were passed meanwhile are skipped.
    this.#moving = this.#moving.then(async () => {
      for (const { pawns, next } of walked) {
        if (at !== this.at || !next) return;
        this.#board.show(pawns);
        this.#spots.offer([], []);
        fill(this.#routes);
        await this.#board.animate(next.motions, 1.6, () => {});
      }
      if (at === this.at) this.#draw(mistake);
    });
    return this.#moving;
  }

  /** @param {Mistake} [mistake] */
  #draw(mistake) {
    const board = this.#board;
    const { pawns, hands, next } = this.#game.frames[this.at];
    board.show(pawns);
    if (mistake && next) {
      this.#spots.offer(marks(board, next, mistake), []);
      fill(this.#routes, ...routes(board, next, mistake));
    } else {
      this.#spots.offer([], this.#game.frames[this.at - 1]?.next?.motions ?? []);
      fill(this.#routes);
    }
    for (const [seat, hand] of hands.entries()) {
      this.#plates.show(seat, {
        name: nameOf(this.company, seat),
        isBot: this.company.seats[seat].bot !== null,
        onTurn: seat === next?.seat,
        below: el("p", { class: "open-hand" }, ...hand.map((card) => cardFace(card, "tiny"))),
      });
    }
    const sentences = boardInWords(board.geometry, pawns);
    fill(byId("board-in-words"), ...sentences.map((sentence) => el("p", {}, sentence)));
  }

  /** @param {Mistake} [mistake] */
  #words(mistake) {
    const { frames, winner } = this.#game;
    const { next, deal, position, hands } = frames[this.at];
    const before = frames[this.at - 1];
    const players = this.#players;
    const lines =
      mistake && next
        ? {
            "verdict played": t(players.isMine(next.seat) ? "coach.you-played" : "coach.played", {
              name: nameOf(this.company, next.seat),
              move: advice(next),
            }),
            "verdict better": t("coach.better", { move: advice(mistake.better, next) }),
            reason: mistake.reason,
          }
        : {
            story: before?.next
              ? story(players.companyAt(this.at - 1), before.next)
              : t("replay.begin"),
            news: next
              ? before && before.deal < deal && t("replay.dealt")
              : t(winner ? "replay.won" : "replay.bell", { team: players.teamName(winner) }),
          };
    fill(
      byId("caption"),
      ...Object.entries(lines).map(([kind, line]) => line && el("p", { class: kind }, line)),
    );
    say(byId("where"), t("replay.where", { turn: this.turn, turns: this.last }));
    byId("scrub", HTMLInputElement).value = String(this.turn);
    const seat = next?.seat ?? 0;
    const cards = hands[seat].map((card) => card.rank).join(",");
    byId("to-referee", HTMLAnchorElement).search =
      `position=${position}&seat=${seat}&cards=${cards}`;
  }
}
