// Puts the hall's Wi-Fi on the beamer and the table cards. It holds a password and the beamer's
// page is public, so it comes apart from that page, and only to the owner's browser.

import { byId } from "../dom.js";
import { attempt, post } from "../request.js";
import { storedToken } from "../tokens.js";
import { morph } from "../tournament/morph.js";

const ASKS_EVERY = 5000;

const live = byId("live");
const places = () => [...live.querySelectorAll("[data-wifi]")];
let html = "";

function show() {
  for (const place of places()) morph(place, html);
  document.body.classList.toggle("shows-wifi", html !== "");
}

async function refresh() {
  const token = storedToken("owner");
  if (!token || places().length === 0) return;
  const ask = async () => {
    html = (await post("/page/computer/wifi-code", {}, token)).html;
    show();
  };
  await attempt(ask, () => {});
}

const known = new WeakSet();
new MutationObserver(() => {
  const fresh = places().filter((place) => !known.has(place));
  if (fresh.length === 0) return;
  for (const place of fresh) known.add(place);
  show();
  void refresh();
}).observe(live, { childList: true, subtree: true });
setInterval(refresh, ASKS_EVERY);
void refresh();
