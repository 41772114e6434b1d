import { byId, watchKeys } from "../dom.js";
import { attempt, download } from "../request.js";
import { Actions, on, withinLimit } from "./actions.js";
import { editDrafts } from "./drafting.js";
import { followScoring } from "./example.js";
import { Live } from "./live.js";
import { noteTournament } from "./mine.js";
import { takeTypedResults } from "./typing.js";

const { firstView = "", name = "" } = byId("live").dataset;
const live = new Live("organise", (query) => query.has("view") || query.set("view", firstView));
const actions = new Actions(live);

if (live.token) noteTournament({ id: live.id, name, link: location.pathname });
watchKeys();
followScoring();
takeTypedResults();
editDrafts(actions);

on("submit", "#paste", (form, event) => {
  event.preventDefault();
  const pasted = byId("pasted", HTMLTextAreaElement);
  void actions.request(form, "preview", withinLimit(new Blob([pasted.value]), pasted));
});
on("click", "[data-download]", (button) =>
  attempt(
    () => download(`${live.path}/download/${button.dataset.download}`, live.token),
    (message) => actions.complain(button, message),
  ),
);
on("click", "[data-print]", () => print());
