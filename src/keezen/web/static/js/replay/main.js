// The replay page: its controls, and the wait for the coach.

import { Connection } from "../connection.js";
import { offerCopying } from "../copy.js";
import { markWhenCramped } from "../cramped.js";
import { byId, say } from "../dom.js";
import { myTables } from "../table/opening.js";
import { followRematchOf } from "../table/rematch.js";
import { t } from "../texts.js";
import { asked, keepInAddress } from "./address.js";
import { showLuck } from "./luck.js";
import { showMistakes } from "./mistakes.js";
import { Players } from "./players.js";
import { showPlot } from "./plot.js";
import { Viewer } from "./viewer.js";

/** @import { Replay, Mistake, Review } from "./types.js" */

const DWELL = 800;

/** @type {Replay} */
const game = JSON.parse(byId("replay-data").textContent ?? "");
const gameId = byId("replay").dataset.id;
const mySeat = myTables().find(({ id }) => id === gameId)?.seat ?? null;
followRematchOf(gameId ?? "");
const players = new Players(game, mySeat, asked.bottom);
const viewer = new Viewer(game, players);
/** @type {symbol | null} */
let playing = null;

/** @param {symbol | null} run */
function setPlaying(run) {
  playing = run;
  say(byId("play"), t(run ? "replay.pause" : "replay.play"));
}

async function play() {
  const run = Symbol();
  setPlaying(run);
  if (viewer.at === viewer.last) await viewer.go(0);
  while (playing === run && viewer.at < viewer.last) {
    await viewer.go(viewer.turn + 1);
    await new Promise((resolve) => setTimeout(resolve, DWELL));
  }
  if (playing === run) setPlaying(null);
}

/**
 * @param {number} at
 * @param {Mistake} [mistake]
 */
function go(at, mistake) {
  setPlaying(null);
  void viewer.go(at, mistake);
}

/** @type {Record<string, [key: string, target: () => number]>} */
const STEPS = {
  first: ["Home", () => 0],
  back: ["ArrowLeft", () => viewer.turn - 1],
  forward: ["ArrowRight", () => viewer.turn + 1],
  last: ["End", () => viewer.last],
};
for (const [id, [key, target]] of Object.entries(STEPS)) {
  byId(id).addEventListener("click", () => go(target()));
  addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    go(target());
  });
}
byId("play").addEventListener("click", () => (playing ? setPlaying(null) : play()));
const scrub = byId("scrub", HTMLInputElement);
scrub.addEventListener("input", () => go(scrub.valueAsNumber));
offerCopying();
keepInAddress(viewer);
go(asked.turn);

/** @param {{progress: number | null, failed: false | "failed" | "too-long" | "unavailable", review: Review | null}} work */
function report({ progress, failed, review }) {
  const state = failed || (progress === null ? "waiting" : "working");
  if (!review) say(byId("coach-says"), t(`coach.${state}`));
  if (progress) byId("progress", HTMLProgressElement).value = progress;
  byId("progress").hidden = Boolean(failed || review);
  byId("review").hidden = Boolean(failed);
  if (review || failed) connection.close();
  if (!review) return;
  showLuck(review.verdict, game, players);
  showPlot(review, viewer, players, go);
  showMistakes(review, viewer, players, go);
  byId("coach-offers").classList.remove("keeps-room");
  const linked = review.mistakes.flat().find(({ turn }) => turn + 1 === asked.turn);
  if (asked.mistake && linked && viewer.turn === asked.turn) go(linked.turn, linked);
}

markWhenCramped(byId("steering"), 14.5);

const connection = new Connection(
  () => `/page/replays/${gameId}/socket`,
  () => null,
  report,
);
