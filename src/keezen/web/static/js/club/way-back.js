// On the organiser's page of a club's evening, the link back to that club.
// Only a browser that came from the club has it: an evening's key must not open the club.

import { byId } from "../dom.js";
import { recall } from "../storage.js";

const home = recall(`way-back.${byId("live").dataset.id}`, "");
if (home) Object.assign(byId("to-club"), { href: home, hidden: false });
