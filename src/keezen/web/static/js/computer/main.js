// The page "This computer". It asks instead of listening, because the server restarts under it.

import { byId, say } from "../dom.js";
import { attempt, download, post } from "../request.js";
import { writeTimes } from "../times.js";
import { tokenFor } from "../tokens.js";
import { morph } from "../tournament/morph.js";

const PATH = "/page/computer";
const ASKS_EVERY = 1000;
// Letting phones in and restoring take the server away for a moment.
const MISSES_ALLOWED = 4;

const parts = byId("parts");
const dialog = byId("dialog", HTMLDialogElement);
// It is read each time, since starting Keezen again gives another tab a new one.
const token = () => tokenFor("owner");
let shown = "";
let misses = 0;
let asked = 0;
let isWorking = false;
let isStopped = false;
let ticket = "";

async function refresh() {
  const turn = ++asked;
  const ask = async () => {
    const { html } = await post(`${PATH}/view`, {}, token());
    if (turn !== asked || html === shown) return;
    shown = html;
    const hadFocus = parts.contains(document.activeElement);
    morph(parts, html);
    writeTimes(parts);
    if (hadFocus && document.activeElement === document.body) {
      byId("title").focus({ preventScroll: true });
    }
  };
  misses = (await attempt(ask, () => {})) ? 0 : misses + 1;
  parts.hidden = isStopped || misses > MISSES_ALLOWED;
  byId("not-running").hidden = isStopped || !parts.hidden;
}

async function keepRefreshing() {
  if (!document.hidden) await refresh();
  if (!isStopped) setTimeout(keepRefreshing, ASKS_EVERY);
}

/**
 * One at a time, so that a double click asks once.
 * @param {Element} control a refusal is shown in its section
 * @param {() => Promise<unknown>} request
 */
async function work(control, request) {
  if (isWorking) return;
  isWorking = true;
  for (const old of parts.querySelectorAll(".problem[data-keep]")) say(old, "");
  byId("backed-up").hidden = true;
  const problem = byId(`${control.closest("section")?.id}-problem`);
  control.toggleAttribute("data-waiting", true);
  try {
    await attempt(request, (message) => say(problem, message));
  } finally {
    control.removeAttribute("data-waiting");
    isWorking = false;
  }
  if (!isStopped) await refresh();
}

/** @param {HTMLElement} button */
function ask(button) {
  const { ask: command, body = "{}", confirm: question } = button.dataset;
  if (isWorking || (question && !confirm(question))) return;
  void work(button, async () => {
    await post(`${PATH}/${command}`, JSON.parse(body), token());
    if (command === "forget-wifi") byId("wifi-form", HTMLFormElement).reset();
    if (command === "stop") showStopped();
  });
}

function showStopped() {
  isStopped = parts.hidden = true;
  byId("stopped").hidden = false;
  byId("title").focus();
}

/**
 * @param {string} command
 * @param {object} body
 */
async function offerToRestore(command, body) {
  const answer = await post(`${PATH}/${command}`, body, token());
  ticket = answer.ticket;
  morph(dialog, answer.dialog);
  writeTimes(dialog);
  dialog.returnValue = "";
  dialog.showModal();
}

dialog.addEventListener("close", () => {
  const command = dialog.returnValue === "restore" ? "restore" : "discard";
  const control = document.getElementById("pick-backup");
  if (control) void work(control, () => post(`${PATH}/${command}`, { ticket }, token()));
});

parts.addEventListener("click", (event) => {
  // The second half of a double click in the dialog lands on whatever lies under it.
  if (event.detail > 1) {
    event.preventDefault();
    return;
  }
  const { target } = event;
  const button = target instanceof Element ? target.closest("button") : null;
  const name = button?.dataset.replaced;
  if (!button) return;
  if (button.dataset.ask) ask(button);
  else if (name) void work(button, () => offerToRestore("take-replaced", { name }));
  else if (button.id === "pick-backup") byId("backup-file").click();
  else if (button.id === "back-up") {
    void work(button, async () => {
      await download(`${PATH}/backup`, token());
      byId("backed-up").hidden = false;
    });
  }
});

parts.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
  const file = target.files[0];
  await work(byId("pick-backup"), () => offerToRestore("upload", file));
  // Otherwise the same file could not be chosen again.
  target.value = "";
});

parts.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = byId("wifi-form", HTMLFormElement);
  void work(byId("save-wifi"), async () => {
    await post(`${PATH}/wifi`, Object.fromEntries(new FormData(form)), token());
    // Fields that count as untouched follow what another tab saves.
    await refresh();
    if (document.getElementById("wifi-sample")) form.reset();
  });
});

document.addEventListener("visibilitychange", () => document.hidden || isStopped || refresh());
void keepRefreshing();
