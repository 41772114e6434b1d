// Says that it is this player's turn to somebody who is looking elsewhere.

import { sound, soundIsOn } from "../sounds.js";
import { t } from "../texts.js";

const TITLE = document.title;

export function nudge() {
  sound("turn");
  // A browser refuses to vibrate before the first tap, and logs that as an error.
  if (soundIsOn() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.([120, 80, 120]);
  }
}

/** @param {boolean} isMyTurn */
export function titleTab(isMyTurn) {
  document.title = isMyTurn ? `${t("table.your-turn")} · ${TITLE}` : TITLE;
}
