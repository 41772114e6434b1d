// The page Mijn keezen: opening it, the name, and keeping, moving or deleting the profile.

import { offerCopying } from "../copy.js";
import { byId, say } from "../dom.js";
import { attempt, download, post } from "../request.js";
import { recall, remember } from "../storage.js";
import { holdBack } from "../taps.js";
import { t } from "../texts.js";
import { tokenInAddress } from "../tokens.js";
import { askAbout, connectArrival } from "./arrival.js";
import { refresh, stopRefreshing } from "./overview.js";
import { onTap, showOnly } from "./parts.js";
import { leaveSeats } from "./seats.js";
import { passOverWhatIsHeld, takeIn } from "./take-in.js";
import { keepProfileToken, storedProfileToken } from "./token.js";

const A_DOUBLE_TAP = 700;

/**
 * @param {string} command
 * @param {object} body
 */
const send = (command, body = {}) => post(`/page/profile/${command}`, body, storedProfileToken());

/** @param {string} name */
const dialog = (name) => byId(`${name}-dialog`, HTMLDialogElement);

/** @param {string} text */
function tell(text) {
  say(byId("news"), text);
  byId("news").hidden = text === "";
}

async function open() {
  stopRefreshing();
  showOnly("loading");
  tell("");
  const linked = tokenInAddress();
  if (linked !== null && linked !== storedProfileToken()) return askAbout(linked);
  // The link is private, so it does not stay where it could be copied along with the address.
  history.replaceState(null, "", location.pathname + location.search);
  let complaint = "";
  await takeIn(undefined, (message) => {
    complaint = message;
  });
  await refresh();
  if (!byId("mine").hidden) tell(complaint);
  const former = recall("profile.former", "");
  byId("former").hidden = !former || former === storedProfileToken();
  byId("former").setAttribute("href", `/me#token=${former}`);
}

async function showLink() {
  byId("link").innerHTML = (await send("link")).html;
  if (!dialog("link").open) dialog("link").showModal();
}

for (const form of [byId("first-name", HTMLFormElement), byId("other-name", HTMLFormElement)]) {
  const problem = /** @type {Element} */ (form.querySelector(".problem"));
  const rename = async () => {
    remember("name", (await send("name", { name: new FormData(form).get("name") })).name);
    byId("renaming", HTMLDetailsElement).open = false;
    await refresh();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    say(problem, "");
    void attempt(rename, (message) => say(problem, message));
  });
}

for (const name of ["renew", "delete"]) {
  byId(name).addEventListener("click", () => {
    say(byId(`${name}-problem`), "");
    dialog(name).showModal();
    holdBack(byId(`${name}-confirm`), A_DOUBLE_TAP);
  });
}
onTap("show-link", "keeping-problem", showLink);
onTap("download", "keeping-problem", () =>
  download("/page/profile/download", storedProfileToken()),
);
onTap("renew-confirm", "renew-problem", async () => {
  stopRefreshing();
  keepProfileToken((await send("renew-link")).token);
  await Promise.all([showLink(), refresh()]);
  dialog("renew").close();
});
onTap("delete-confirm", "delete-problem", async () => {
  stopRefreshing();
  await send("delete");
  passOverWhatIsHeld();
  keepProfileToken(null);
  remember("name", "");
  byId("first-name", HTMLFormElement).reset();
  showOnly("ways-on");
  byId("again").hidden = byId("to-own").hidden = true;
  byId("start-anew").hidden = false;
  tell(t("profile.delete.done"));
});
onTap("again", "problem", open);
onTap("start-anew", "problem", () => {
  leaveSeats();
  byId("first-name", HTMLFormElement).reset();
  keepProfileToken(null);
  return open();
});

byId("name", HTMLInputElement).value ||= recall("name", "");
connectArrival(open);
offerCopying();
// `pageshow` also comes when the back button brings the page out of the browser's cache.
addEventListener("pageshow", open);
addEventListener("hashchange", open);
addEventListener("storage", ({ key, newValue }) => {
  // Another tab has changed profiles. One that has deleted it must not cause a new one here.
  if (key === "keezen.profile") void (newValue === "null" ? location.assign("/") : open());
});
