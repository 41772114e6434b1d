// What the name plates say during a game: who sits there, their cards, and their part.

import { cardBack } from "../cards.js";
import { el } from "../dom.js";
import { t } from "../texts.js";
import { isYou, nameOf } from "./words.js";

/** @import { NamePlates } from "../board/name-plates.js" */
/** @import { Action, Snapshot } from "./types.js" */

/**
 * @param {NamePlates} plates
 * @param {Snapshot} table
 * @param {Action} [happening] is shown in place of what came after it
 */
export function showPlayers(plates, table, happening) {
  for (const [seat, { cards, away, bot }] of table.seats.entries()) {
    const onTurn = seat === (happening ? happening.seat : table.turn);
    const isPartner = isYou(table, (seat + 2) % table.seats.length) && !isYou(table, seat);
    const roles = [isPartner && t("seat.partner"), seat === table.dealer && t("seat.dealer")];
    const tags = away
      ? t(table.standsIn ? "seat.away" : "seat.absent")
      : roles.filter(Boolean).join(", ");
    plates.show(seat, {
      name: nameOf(table, seat),
      isBot: bot !== null,
      onTurn,
      beside: backs(cards),
      below: el(
        "p",
        { class: "tags" },
        onTurn && el("span", { class: "unseen" }, t("seat.on-turn")),
        tags,
      ),
    });
  }
}

/** @param {number} count */
function backs(count) {
  const fan = Array.from({ length: count }, (_, at) => {
    const back = cardBack();
    back.style.setProperty("--fan", String(at - (count - 1) / 2));
    return back;
  });
  return el("p", { class: "backs", role: "img", "aria-label": t("seat.cards", { count }) }, ...fan);
}
