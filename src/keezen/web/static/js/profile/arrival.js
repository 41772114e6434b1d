// A profile's link on this device. It always asks first, because whoever has the link would get
// the seats of every game that is played here.

import { byId, say } from "../dom.js";
import { attempt, post, Refused } from "../request.js";
import { remember } from "../storage.js";
import { t } from "../texts.js";
import { tokenInAddress } from "../tokens.js";
import { onTap, showDeadEnd, showOnly } from "./parts.js";
import { leaveSeats } from "./seats.js";
import { takeIn } from "./take-in.js";
import { keepProfileToken, storedProfileToken } from "./token.js";

/** @typedef {{name: string, hasGames: boolean}} Whose */

/**
 * This device's own profile, if it still exists.
 * @type {string | null}
 */
let own = null;
let linkedName = "";

/** @param {string} linked */
export async function askAbout(linked) {
  const ask = async () => {
    // A header cannot hold what a mangled link may, and the server turns any stranger down alike.
    const token = /^[\w.-]{1,200}$/.test(linked) ? linked : "mangled";
    /** @type {Whose} */
    const { name } = await post("/page/profile/whose", {}, token);
    await takeIn();
    const here = await whatIsHere();
    const hasGames = here?.hasGames;
    [own, linkedName] = [here && storedProfileToken(), name];
    say(byId("arrival-title"), t(`profile.arrival.${name ? "of" : "nameless"}`, { name }));
    say(byId("arrival-own"), hasGames ? t("profile.arrival.own") : "");
    say(byId("adopt"), t(hasGames ? "profile.arrival.merge" : "profile.arrival.adopt"));
    byId("arrival-own").hidden = byId("switch").hidden = !hasGames;
    showOnly("arrival");
  };
  await attempt(ask, (message, code) => showDeadEnd(message, code, "link"));
}

/** @returns {Promise<Whose | null>} */
async function whatIsHere() {
  const token = storedProfileToken();
  try {
    return token ? await post("/page/profile/whose", {}, token) : null;
  } catch (error) {
    if (error instanceof Refused && error.code === "forbidden") return null;
    throw error;
  }
}

/** @param {() => Promise<void>} open shows this device's profile */
export function connectArrival(open) {
  const useLink = () => {
    keepProfileToken(tokenInAddress());
    if (linkedName) remember("name", linkedName);
    return open();
  };
  onTap("adopt", "problem", async () => {
    if (own) await post("/page/profile/merge", { token: own }, tokenInAddress());
    else if (storedProfileToken()) leaveSeats();
    own = null;
    await useLink();
  });
  onTap("switch", "problem", () => {
    remember("profile.former", own);
    leaveSeats();
    return useLink();
  });
}
