// Which of a browser's tabs is led to the player's place. A phone in a hall has no Web Locks.

import { recall, remember } from "../storage.js";

const thisPage = Math.random();

function noteUse() {
  if (!document.hidden) remember("page-in-use", thisPage);
}

/**
 * A tab stays the organiser's while it looks at a table or the rules, until it opens a player's page.
 * @param {string} role of the page that it shows now
 */
export function isOrganisersTab(role) {
  try {
    if (role) sessionStorage.setItem("keezen.role", role);
    return sessionStorage.getItem("keezen.role") === "organiser";
  } catch {
    return role === "organiser";
  }
}

export function watchUse() {
  noteUse();
  for (const type of ["pageshow", "focus", "pointerdown", "visibilitychange"]) {
    addEventListener(type, noteUse);
  }
}

/**
 * The tab that was used last goes first. It may have been closed, so the others follow in turn.
 * @param {boolean} isThere
 * @returns {number} milliseconds
 */
export function waitOfThisTab(isThere) {
  if (recall("page-in-use", thisPage) === thisPage) return 0;
  return isThere ? 1000 : 2000 + 2000 * thisPage;
}
