// The front page: the buttons that start something at once, and what this browser remembers.

import { byId, say } from "../dom.js";
import { attempt, post } from "../request.js";
import { favouriteBot, openTable } from "../table/opening.js";
import { listMine } from "../tournament/mine.js";
import { listGames } from "./games.js";

byId("demo").addEventListener("click", () =>
  attempt(
    async () => location.assign((await post("/page/tournaments/demo")).go),
    (message) => say(byId("demo-problem"), message),
  ),
);
byId("play-bots").addEventListener("click", () => openTable({}));

function showLevel() {
  for (const line of byId("play-bots").querySelectorAll("small")) {
    line.classList.toggle("chosen", line.dataset.level === favouriteBot());
  }
}
showLevel();
addEventListener("storage", showLevel);

// This also runs when the back button brings the page out of the browser's cache.
addEventListener("pageshow", () => {
  const when = new Intl.DateTimeFormat(document.documentElement.lang, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  showLevel();
  void listGames(when);
  void listMine("club", when);
  void listMine("tournament", when);
});
