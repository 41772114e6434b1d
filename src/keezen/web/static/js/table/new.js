import { byId } from "../dom.js";
import { recall, remember } from "../storage.js";
import { favouriteBot, openTable } from "./opening.js";

const form = byId("new-table", HTMLFormElement);
const name = document.getElementById("name");
const noClock = byId("no-clock", HTMLInputElement);
const names = [...form.querySelectorAll("input")].filter((input) => input.name === "together");

byId("bot", HTMLSelectElement).value = favouriteBot();
if (name instanceof HTMLInputElement) name.value ||= recall("name", "");
for (const input of names) input.value ||= recall("together", [])[Number(input.dataset.seat)] ?? "";

function showClock() {
  const times = byId("times", HTMLFieldSetElement);
  times.disabled = times.hidden = noClock.checked;
}
noClock.addEventListener("change", showClock);
addEventListener("pageshow", showClock);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  /** @param {string} key */
  const number = (key) => (fields.has(key) ? Number(fields.get(key)) : null);
  const bySeat = [...names].sort((a, b) => Number(a.dataset.seat) - Number(b.dataset.seat));
  const together = names.length > 0 ? bySeat.map((input) => input.value) : null;
  if (together) remember("together", together);
  if (fields.has("name")) remember("name", fields.get("name"));
  remember("bot", fields.get("bot"));
  void openTable({
    bot: fields.get("bot"),
    name: fields.get("name"),
    open_to_all: fields.has("open-to-all"),
    together,
    match: fields.get("kind") === "match",
    minutes: number("minutes"),
    patience: number("patience"),
  });
});
