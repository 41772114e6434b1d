// The screen in the hall: it turns its own pages, and shows the bell.

import { byId, say } from "../dom.js";
import { signal, wakeSound } from "../sounds.js";
import { showBell } from "./bell.js";
import { showBoards } from "./boards.js";
import { showBreaks } from "./break.js";
import { Live } from "./live.js";
import { fitPrizes, revealByKeys } from "./prizes.js";

const PAGE_SECONDS = 8;

const live = new Live("beamer");
showBell(live);
showBoards(live);
fitPrizes(live);
revealByKeys(live);
showBreaks(live, () => signal("warning"));
let turned = 0;
let title = "";

const boxes = new ResizeObserver(([{ contentRect }]) => {
  live.root.style.setProperty("--box-width", `${contentRect.width}px`);
  live.root.style.setProperty("--box-height", `${contentRect.height}px`);
});

/** Text is as large as its box allows. All rows of a page are equally high. */
function measureBox() {
  boxes.disconnect();
  const box = live.root.querySelector(".countdown, ol.page:not([hidden]) li");
  if (box) boxes.observe(box);
}

function showPage() {
  const pages = [...live.root.querySelectorAll(".page")];
  const shown = turned % pages.length;
  for (const [index, page] of pages.entries()) page.toggleAttribute("hidden", index !== shown);
  say(byId("page-number"), pages.length > 1 ? `${shown + 1} / ${pages.length}` : "");
  measureBox();
}

live.addEventListener("shown", () => {
  const heading = live.root.querySelector("h1")?.textContent ?? "";
  if (heading !== title) turned = 0;
  title = heading;
  showPage();
});

setInterval(() => {
  turned += 1;
  if (title) showPage();
}, PAGE_SECONDS * 1000);

// Both may be refused, and the page works without them.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
addEventListener("click", () => {
  byId("wake").hidden = true;
  document.documentElement.requestFullscreen?.().catch(() => {});
});
document.addEventListener("visibilitychange", stayAwake);
void stayAwake();
// A window opened by a click on the organiser's page is often allowed sound from the start.
if (window.opener) wakeSound();
