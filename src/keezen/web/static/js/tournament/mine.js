// The front page's list of tournaments: those of this browser, and for its owner all of the server's.

import { byId, el, fill } from "../dom.js";
import { attempt, post } from "../request.js";
import { keysFrom, recall, remember } from "../storage.js";
import { tokenFor } from "../tokens.js";

/** @typedef {{id: string, name: string, link: string, about?: string}} Listed */

/** @param {Listed} tournament */
export function noteTournament(tournament) {
  remember(`tournament.${tournament.link}`, { ...tournament, at: Date.now() });
}

/** @param {Intl.DateTimeFormat} when */
export async function listTournaments(when) {
  const token = tokenFor("owner");
  /** @type {Listed[]} */
  let owned = [];
  if (token) {
    const ask = async () => {
      owned = await post("/page/tournaments/all", {}, token);
    };
    // Without an answer, this browser's own list is still worth showing.
    await attempt(ask, () => {});
  }
  const visited = keysFrom("tournament.")
    .map((key) => recall(key, { id: "", name: "", link: "", at: 0 }))
    .filter(({ id }) => !owned.some((other) => other.id === id))
    .sort((a, b) => b.at - a.at)
    .map((one) => ({ ...one, about: when.format(one.at) }));
  const links = [...owned, ...visited].map(({ name, link, about }) =>
    el("li", {}, el("a", { href: link }, name), " ", el("span", { class: "quiet" }, about)),
  );
  fill(byId("tournament-list"), ...links);
  byId("tournaments").hidden = links.length === 0;
}
