import { byId } from "../dom.js";
import { remember } from "../storage.js";
import { Actions, on } from "../tournament/actions.js";
import { offerFiles } from "../tournament/files.js";
import { Live } from "../tournament/live.js";
import { noteClub } from "../tournament/mine.js";
import { helpWithDates } from "./dates.js";
import { forgetDraft, keepDraft } from "./draft.js";
import { countTicks } from "./ticks.js";
import { typeTotals } from "./totals.js";

const { firstView = "", name = "" } = byId("live").dataset;
const live = new Live("organise", (query) => query.has("view") || query.set("view", firstView));
const home = `/c/${live.id}/organise`;

/** @param {string | undefined} tournament */
const leaveWayBack = (tournament) => tournament && remember(`way-back.${tournament}`, home);

const actions = new Actions({
  go: (query) => live.go(query),
  async send(command, body) {
    const answer = await live.send(command, body);
    leaveWayBack(answer?.tournament);
    if (command === "enter-totals") forgetDraft();
    return answer;
  },
});

if (live.token) noteClub({ id: live.id, name, link: home });
for (const type of ["click", "auxclick", "contextmenu"]) {
  on(type, "a[data-tournament]", (link) => leaveWayBack(link.dataset.tournament));
}
offerFiles(live, actions);
countTicks(live);
helpWithDates(live);
keepDraft(live);
typeTotals(live);
