// A helper's page: the door, or the results.

import { watchKeys } from "../dom.js";
import { Actions } from "./actions.js";
import { foldSavedNotes } from "./door.js";
import { offerFiles } from "./files.js";
import { Live } from "./live.js";
import { takeRealCards } from "./real-cards.js";
import { TypedResults } from "./typing.js";

const live = new Live(location.pathname.endsWith("/door") ? "door" : "results");
const actions = new Actions(live);

watchKeys();
new TypedResults(live);
takeRealCards(live, actions);
offerFiles(live, actions);
foldSavedNotes();
