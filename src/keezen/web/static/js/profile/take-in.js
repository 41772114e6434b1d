// Tells the profile of the games and tournaments that this browser holds, each change only once.
//
// That is also why a deleted profile's games do not come back in the next one.

import { attempt, post } from "../request.js";
import { keysFrom, recall, remember } from "../storage.js";
import { myTables } from "../table/opening.js";
import { storedToken } from "../tokens.js";
import { profileToken } from "./token.js";

/** @typedef {{kind: "tables" | "tournaments", id: string, proof: unknown, mark: string}} Held */

const AT_ONCE = 20;
const LONGEST_TOKEN = 200;

/** @type {Promise<unknown>} */
let underWay = Promise.resolve();

/**
 * A mangled link can leave anything in storage, and one such token must not hold up the rest.
 * @param {string} place
 */
function heldToken(place) {
  const token = storedToken(place);
  return token && token.length <= LONGEST_TOKEN ? token : null;
}

/** @returns {Held[]} oldest first */
function tables() {
  return myTables()
    .reverse()
    .flatMap(({ id, over }) => {
      const proof = id && heldToken(id);
      return proof ? [{ kind: "tables", id, proof, mark: `${proof} ${over}` }] : [];
    });
}

/** @returns {Held[]} oldest first */
function tournaments() {
  const notes = keysFrom("tournament.").map((key) => recall(key, { id: "", at: 0 }));
  const ids = new Set(notes.sort((a, b) => a.at - b.at).map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const picked = Number(recall(`me./e/${id}`, ""));
    const proof = {
      token: heldToken(`${id}.player`),
      player: Number.isSafeInteger(picked) && picked > 0 ? picked : null,
      organiser: heldToken(`${id}.organise`),
    };
    const mark = JSON.stringify([proof.token, proof.player, proof.organiser !== null]);
    const isMine = id && Object.values(proof).some(Boolean);
    return isMine ? [{ kind: "tournaments", id, proof, mark }] : [];
  });
}

/** @param {string} [only] */
async function tell(only) {
  const news = [...tables(), ...tournaments()].filter(
    ({ id, mark }) => (only ?? id) === id && recall(`taken-in.${id}`, "") !== mark,
  );
  while (news.length > 0) {
    const some = news.splice(0, AT_ONCE);
    /** @type {Record<Held["kind"], Record<string, unknown>>} */
    const held = { tables: {}, tournaments: {} };
    for (const { kind, id, proof } of some) held[kind][id] = proof;
    await post(
      "/page/profile/take-in",
      { name: recall("name", ""), ...held },
      await profileToken(),
    );
    for (const { id, mark } of some) remember(`taken-in.${id}`, mark);
  }
}

/**
 * What fails now is told the next time.
 * @param {string} [only] one table, for a page that has a game to get on with
 * @param {(message: string) => void} complain
 */
export function takeIn(only, complain = () => {}) {
  underWay = underWay.then(() => attempt(() => tell(only), complain));
  return underWay;
}

/** For a profile that is left or deleted: the next one starts without what it had. */
export function passOverWhatIsHeld() {
  for (const { id, mark } of [...tables(), ...tournaments()]) remember(`taken-in.${id}`, mark);
}
