import { keysFrom } from "../storage.js";
import { Actions } from "../tournament/actions.js";
import { offerFiles } from "../tournament/files.js";
import { Live } from "../tournament/live.js";
import { noteClub } from "../tournament/mine.js";

const live = new Live("season");
offerFiles(live, new Actions(live));

// The organiser's own entry leads here too, and two with one name could not be told apart.
if (!keysFrom(`club./c/${live.id}/organise`).length) {
  noteClub({ id: live.id, name: live.root.dataset.name ?? "", link: `/c/${live.id}` });
}
