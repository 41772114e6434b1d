import { markWhenCramped } from "../cramped.js";
import { signal } from "../sounds.js";
import { recall, remember } from "../storage.js";
import { goToTable } from "../table/opening.js";
import { Actions, on } from "./actions.js";
import { showBell } from "./bell.js";
import { showBoards } from "./boards.js";
import { showBreaks } from "./break.js";
import { follow, leave } from "./follow.js";
import { Live } from "./live.js";
import { noteTournament } from "./mine.js";
import { followDraws } from "./new-draw.js";

const place = `me.${location.pathname}`;
let me = recall(place, "");

const live = new Live("player", (query) => {
  me = query.get("me") ?? me;
  remember(place, me);
  query.set("me", me);
});

new Actions({
  go: (query) => live.go(query),
  send(command, body) {
    const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
    return live.send(command, command === "link-at-table" ? { ...body, key } : body);
  },
});

markWhenCramped(live.root, 18);
showBell(live);
showBoards(live);
showBreaks(live);
followDraws(live);
noteTournament({ id: live.id, name: live.root.dataset.name ?? "", link: location.pathname });
live.addEventListener("bell", () => {
  // An iPhone cannot vibrate for a page. Others refuse to before the first tap, and log an error.
  if (!("vibrate" in navigator)) signal("bell");
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(600);
});

// A player's link opens their online table, but not for someone who has just left it to look here.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let opensTable = arrival?.type !== "back_forward" && !location.search.includes("view=");
live.addEventListener("shown", () => {
  const table = document.getElementById("to-table")?.dataset.table;
  if (table && opensTable) leave(() => goToTable(table, live.token));
  opensTable = false;
  follow({ id: live.id, token: live.token, me });
});
on("click", "#to-table", (button) => goToTable(button.dataset.table ?? "", live.token));
