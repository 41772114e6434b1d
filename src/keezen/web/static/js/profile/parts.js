// The page shows one of its parts at a time: the profile, a link's question, or a way on.

import { byId, say } from "../dom.js";
import { attempt } from "../request.js";
import { storedProfileToken } from "./token.js";

/** @param {"loading" | "mine" | "arrival" | "ways-on"} part */
export function showOnly(part) {
  for (const id of ["loading", "mine", "arrival", "ways-on"]) byId(id).hidden = id !== part;
  say(byId("problem"), "");
  if (part === "loading") byId("former").hidden = true;
  if (part === "mine") return;
  byId("overview").replaceChildren();
  byId("link").replaceChildren();
  say(byId("greeting"), "");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} message
 * @param {string} code
 * @param {"own" | "link"} whose the token that was turned down
 */
export function showDeadEnd(message, code, whose) {
  const hasEnded = code === "forbidden";
  showOnly("ways-on");
  say(byId("problem"), message);
  byId("again").hidden = hasEnded;
  byId("start-anew").hidden = !(hasEnded && whose === "own");
  byId("to-own").hidden = !(whose === "link" && storedProfileToken());
}

/**
 * A second tap does nothing while the first is under way.
 * @param {string} id of the button
 * @param {string} problem the id of where a refusal is said
 * @param {() => Promise<unknown>} request
 */
export function onTap(id, problem, request) {
  const button = byId(id);
  button.addEventListener("click", async () => {
    if (button.hasAttribute("data-waiting")) return;
    button.toggleAttribute("data-waiting", true);
    say(byId(problem), "");
    await attempt(request, (message) => say(byId(problem), message));
    button.toggleAttribute("data-waiting", false);
  });
}
