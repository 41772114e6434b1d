import { Board } from "./board/board.js";
import { byId, say } from "./dom.js";
import { attempt, post } from "./request.js";
import { listGames } from "./table/mine.js";
import { openTable } from "./table/opening.js";
import { listMine } from "./tournament/mine.js";

const A_GAME_IN_PROGRESS = [
  [67, 27, 0, -1],
  [67, 66, 44, -1],
  [65, 55, 38, 35],
  [21, 6, -1, -1],
];

new Board(byId("board"), 0).show(A_GAME_IN_PROGRESS);

byId("demo").addEventListener("click", () =>
  attempt(
    async () => location.assign((await post("/page/tournaments/demo")).go),
    (message) => say(byId("problem"), message),
  ),
);
byId("play-bots").addEventListener("click", () => openTable({}));

// This also runs when the back button brings the page out of the browser's cache.
addEventListener("pageshow", () => {
  const when = new Intl.DateTimeFormat(document.documentElement.lang, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  void listGames(when);
  void listMine("club", when);
  void listMine("tournament", when);
});
