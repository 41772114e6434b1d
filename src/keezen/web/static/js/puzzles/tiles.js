// The day's puzzle as a tile, on the front page and among the other puzzles, and how those stand.

import { Board } from "../board/board.js";
import { cardFace } from "../cards.js";
import { byId, fill, say } from "../dom.js";
import { storedProfileToken } from "../profile/token.js";
import { attempt, post } from "../request.js";

/** @import { Overview } from "./types.js" */

/** @param {Overview} overview */
function show({ daily, standing }) {
  new Board(byId("daily-board"), daily.seat).show(daily.pawns);
  fill(byId("daily-hand"), ...daily.hand.map((card) => cardFace(card, "tiny")));
  say(byId("daily-status"), daily.status);
  for (const line of document.querySelectorAll("[data-standing]")) {
    say(line, standing[line.getAttribute("data-standing") ?? ""]);
  }
}

/**
 * Without an answer the tiles are still links, and the puzzle's own page says what is wrong.
 * @param {string | null} token
 */
function look(token) {
  void attempt(
    async () => show(await post("/page/puzzles/overview", {}, token)),
    (_message, code) => token && code === "forbidden" && look(null),
  );
}

const refresh = () => look(storedProfileToken());

// The back button, or a phone that wakes up the next morning, brings back an old page.
addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
