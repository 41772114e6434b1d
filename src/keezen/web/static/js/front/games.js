// The front page's lists of this browser's games. The bell may have ended one since it was left.

import { pawn } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { attempt, post } from "../request.js";
import { myTables, noteTable } from "../table/opening.js";
import { t } from "../texts.js";

/** @typedef {ReturnType<typeof myTables>[number]} Noted */

const MOST = 100;
const IN_VIEW = 3;

/** @param {Intl.DateTimeFormat} when */
export async function listGames(when) {
  /** @param {Noted} table */
  const title = ({ at }) => t("front.begun", { time: when.format(at) });
  /** @param {Noted} table */
  const link = (table) => {
    const href = table.over ? `/r/${table.id}?seat=${table.seat ?? 0}` : `/t/${table.id}`;
    return el("a", { href }, title(table));
  };
  const waiting = await stillWaiting();
  const [newest] = waiting;
  fill(byId("resume"), newest && wayBack(newest, title(newest)));
  list("unfinished", waiting.length > 1 ? waiting.map(link) : []);
  list("finished", noted(true).map(link));
}

/** @param {boolean} over */
function noted(over) {
  return myTables()
    .filter((table) => table.id && table.over === over)
    .slice(0, MOST);
}

async function stillWaiting() {
  let tables = noted(false);
  const ask = async () => {
    const ended = await post("/page/tables/ended", { ids: tables.map(({ id }) => id) });
    for (const { id, seat } of tables) {
      if (ended[id]) noteTable(id, seat, true);
    }
    tables = tables.filter(({ id }) => ended[id] === false);
  };
  // Without an answer, what this browser last saw is still worth showing.
  if (tables.length > 0) await attempt(ask, () => {});
  return tables;
}

/**
 * @param {Noted} table
 * @param {string} title
 */
function wayBack({ id, seat }, title) {
  const words = el("span", {}, t("front.resume"), " ", el("span", { class: "quiet" }, title));
  return el("a", { class: "button", href: `/t/${id}` }, pawn(seat ?? 0), words);
}

/**
 * @param {string} name
 * @param {HTMLElement[]} links
 */
function list(name, links) {
  const items = links.map((link) => el("li", {}, link));
  const older = el("ul", { class: "links" }, ...items.slice(IN_VIEW));
  const more = el("li", {}, el("details", {}, el("summary", {}, t("front.older")), older));
  fill(byId(`${name}-list`), ...items.slice(0, IN_VIEW), items.length > IN_VIEW && more);
  byId(name).hidden = items.length === 0;
}
