import { recall, remember } from "../storage.js";
import { Actions } from "./actions.js";
import { Live } from "./live.js";
import { noteTournament } from "./mine.js";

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

noteTournament({ id: live.id, name: live.root.dataset.name ?? "", link: location.pathname });
live.addEventListener(
  "bell",
  () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(600),
);
