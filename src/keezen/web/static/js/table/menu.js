import { byId, el, fill } from "../dom.js";
import { soundIsOn, switchSound } from "../sounds.js";
import { remember } from "../storage.js";
import { t } from "../texts.js";
import { PACES } from "./opening.js";

/** @import { Snapshot } from "./types.js" */

/** @param {(command: string, body?: object) => void} ask */
export function connectMenu(ask) {
  const sound = byId("sound", HTMLInputElement);
  const pace = byId("pace", HTMLSelectElement);
  sound.checked = soundIsOn();
  sound.addEventListener("change", () => switchSound(sound.checked));
  fill(
    pace,
    ...Object.entries(PACES).map(([name, value]) => el("option", { value }, t(`table.${name}`))),
  );
  pace.addEventListener("change", () => {
    remember("pace", Number(pace.value));
    ask("pace", { pace: Number(pace.value) });
  });
  const bot = byId("bot", HTMLSelectElement);
  bot.addEventListener("change", () => {
    remember("bot", bot.value);
    ask("bots", { bot: bot.value });
  });
  const standIn = byId("stands-in", HTMLInputElement);
  standIn.addEventListener("change", () => ask("stand-in", { wanted: standIn.checked }));
  byId("pause").addEventListener("click", () => ask("pause", { paused: true }));
  byId("remove-clock").addEventListener("click", () => ask("remove-clock"));
  byId("open-menu").addEventListener("click", () => byId("menu", HTMLDialogElement).showModal());
}

/** @param {Snapshot} table */
export function showMenu(table) {
  const playing = table.me !== null && !table.result;
  const bots = table.seats.filter((seat) => seat.bot).length;
  const isOurs = playing && table.started && !table.fixture;
  const pace = byId("pace", HTMLSelectElement);
  if (document.activeElement !== pace) pace.value = String(table.pace);
  const bot = byId("bot", HTMLSelectElement);
  if (document.activeElement !== bot) bot.value = table.seats.find((seat) => seat.bot)?.bot ?? "";
  byId("bot-field").hidden = bots === 0;
  bot.disabled = !playing || (table.started && !table.oneDevice);
  byId("pace-field").hidden = !playing || bots === 0;
  byId("stands-in", HTMLInputElement).checked = table.standsIn;
  byId("stands-in-field").hidden = !isOurs || table.oneDevice;
  byId("pause").hidden = !isOurs || table.paused;
  byId("remove-clock").hidden = !isOurs || table.minutes === null;
}
