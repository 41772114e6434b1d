import { on } from "./actions.js";

/** A form is reset once it has gone through. */
export function foldSavedNotes() {
  on("reset", ".guest details", (note) => note.removeAttribute("open"));
}
