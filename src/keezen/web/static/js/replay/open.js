import { byId } from "../dom.js";
import { attempt, post } from "../request.js";
import { sayWithRule } from "../rule-link.js";
import { withinLimit } from "../tournament/actions.js";

const file = byId("file", HTMLInputElement);

/** @param {Blob} content */
function open(content) {
  return attempt(
    async () => location.assign((await post("/page/replays/open", withinLimit(content, file))).go),
    (message, _code, rule) => sayWithRule(byId("problem"), message, rule),
  );
}

file.addEventListener("change", async () => {
  if (file.files?.[0]) await open(file.files[0]);
  file.value = "";
});
byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  void open(new Blob([byId("text", HTMLTextAreaElement).value]));
});
