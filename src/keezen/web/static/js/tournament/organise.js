import { byId, watchKeys } from "../dom.js";
import { Actions } from "./actions.js";
import { keepArticle } from "./article.js";
import { showBreaks } from "./break.js";
import { foldSavedNotes } from "./door.js";
import { editDrafts } from "./drafting.js";
import { followScoring } from "./example.js";
import { offerFiles } from "./files.js";
import { Live } from "./live.js";
import { noteTournament } from "./mine.js";
import { offerPicture } from "./picture.js";
import { takeRealCards } from "./real-cards.js";
import { TypedResults } from "./typing.js";

const { firstView = "", name = "" } = byId("live").dataset;
const live = new Live("organise", (query) => query.has("view") || query.set("view", firstView));
const actions = new Actions(live);

if (live.token) noteTournament({ id: live.id, name, link: location.pathname });
watchKeys();
followScoring();
new TypedResults(live);
editDrafts(actions);
takeRealCards(live, actions);
showBreaks(live);
offerFiles(live, actions);
foldSavedNotes();
keepArticle(actions);
offerPicture(live);
