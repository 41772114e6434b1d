// The front page's lists of this browser's games. The bell may have ended one since it was left.

import { byId, el, fill } from "../dom.js";
import { attempt, post } from "../request.js";
import { t } from "../texts.js";
import { myTables, noteTable } from "./opening.js";

const MOST = 100;
const IN_VIEW = 3;

/** @param {Intl.DateTimeFormat} when */
export async function listGames(when) {
  const tables = myTables().slice(0, MOST);
  /** @type {Record<string, boolean>} */
  const isOver = Object.fromEntries(tables.map(({ id, over }) => [id, over]));
  const ask = async () => {
    const ids = tables.filter(({ over }) => !over).map(({ id }) => id);
    const now = ids.length > 0 ? await post("/page/tables/ended", { ids }) : {};
    for (const { id, seat, over } of tables) {
      if (over) continue;
      isOver[id] = now[id];
      if (now[id]) noteTable(id, seat, true);
    }
  };
  // Without an answer, what this browser last saw is still worth showing.
  await attempt(ask, () => {});
  for (const over of [false, true]) {
    const items = tables
      .filter(({ id }) => isOver[id] === over)
      .map(({ id, at, seat }) => {
        const href = over ? `/r/${id}?seat=${seat ?? 0}` : `/t/${id}`;
        return el("li", {}, el("a", { href }, t("front.begun", { time: when.format(at) })));
      });
    const name = over ? "finished" : "resume";
    const older = el("ul", { class: "links" }, ...items.slice(IN_VIEW));
    const more = el("li", {}, el("details", {}, el("summary", {}, t("front.older")), older));
    fill(byId(`${name}-list`), ...items.slice(0, IN_VIEW), items.length > IN_VIEW && more);
    byId(name).hidden = items.length === 0;
  }
}
