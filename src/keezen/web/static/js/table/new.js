import { byId } from "../dom.js";
import { recall, remember } from "../storage.js";
import { favouriteBot, openTable } from "./opening.js";

const form = byId("new-table", HTMLFormElement);
const name = document.getElementById("name");
const noClock = document.getElementById("no-clock");

byId("bot", HTMLSelectElement).value = favouriteBot();
if (name instanceof HTMLInputElement) name.value ||= recall("name", "");
if (noClock instanceof HTMLInputElement) {
  noClock.addEventListener("change", () => {
    byId("minutes", HTMLInputElement).disabled = noClock.checked;
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  /** @param {string} key */
  const number = (key) => (fields.has(key) ? Number(fields.get(key)) : null);
  if (fields.has("name")) remember("name", fields.get("name"));
  remember("bot", fields.get("bot"));
  void openTable({
    bot: fields.get("bot"),
    name: fields.get("name"),
    match: fields.get("kind") === "match",
    minutes: number("minutes"),
    patience: number("patience"),
  });
});
