// The tournaments and clubs that this browser knows. The front page lists them, with its owner's.

import { byId, el, fill } from "../dom.js";
import { attempt, post } from "../request.js";
import { keysFrom, recall, remember } from "../storage.js";
import { tokenFor } from "../tokens.js";

/** @typedef {{id: string, name: string, link: string, about?: string}} Listed */
/** @typedef {{id: string, token: string | null, me: string}} Player `me` is a name that was picked. */

const MOST_ASKED = 500;
const AN_EVENING = 12 * 3600 * 1000;

/** @param {Listed} tournament */
export function noteTournament(tournament) {
  remember(`tournament.${tournament.link}`, { ...tournament, at: Date.now() });
}

/** @param {string} id */
export function renewTournament(id) {
  const known = recall(`tournament./e/${id}`, null);
  if (known) noteTournament(known);
}

/**
 * Who this browser is in today's tournament. Of several, it takes the one that was opened last.
 * @param {string} preferred a tournament that goes before the others
 * @returns {Player | undefined}
 */
export function whoPlays(preferred) {
  const players = noted("tournament")
    .filter(({ id, link, at }) => link === `/e/${id}` && Date.now() - at < AN_EVENING)
    .map(({ id }) => ({
      id,
      token: recall(`token.${id}.player`, null),
      me: recall(`me./e/${id}`, ""),
    }))
    .filter(({ token, me }) => token || me);
  return players.find(({ id }) => id === preferred) ?? players[0];
}

/** @param {Listed} club */
export function noteClub(club) {
  remember(`club.${club.link}`, { ...club, at: Date.now() });
}

/** @param {"tournament" | "club"} kind */
function noted(kind) {
  return keysFrom(`${kind}.`)
    .map((key) => recall(key, { id: "", name: "", link: "", at: 0 }))
    .filter(({ id }) => id)
    .sort((a, b) => b.at - a.at);
}

/** @param {"tournament" | "club"} kind */
async function forgetDeleted(kind) {
  const newest = noted(kind).slice(0, MOST_ASKED);
  if (newest.length === 0) return;
  const gone = await post("/page/gone", { ids: newest.map(({ id }) => id) });
  for (const { id, link } of newest) {
    if (gone.includes(id)) remember(`${kind}.${link}`, null);
  }
}

/**
 * @param {"tournament" | "club"} kind
 * @param {Intl.DateTimeFormat} when
 */
export async function listMine(kind, when) {
  const token = tokenFor("owner");
  /** @type {Listed[]} */
  let owned = [];
  const ask = async () => {
    if (token) owned = await post(`/page/${kind}s/all`, {}, token);
    await forgetDeleted(kind);
  };
  // Without an answer, this browser's own list is still worth showing.
  await attempt(ask, () => {});
  const visited = noted(kind)
    .filter(({ id }) => !owned.some((other) => other.id === id))
    .map((one) => ({ ...one, about: when.format(one.at) }));
  const links = [...owned, ...visited].map(({ name, link, about }) =>
    el("li", {}, el("a", { href: link }, name), " ", el("span", { class: "quiet" }, about)),
  );
  fill(byId(`${kind}-list`), ...links);
  byId(`my-${kind}s`).hidden = links.length === 0;
}
