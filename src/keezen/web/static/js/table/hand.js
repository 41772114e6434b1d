import { cardBack, cardFace } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { t } from "../texts.js";

/** @import { Selection } from "./selection.js" */
/** @import { Card, Situation } from "./types.js" */

/**
 * @param {Situation} table
 * @param {{selection: Selection, pick: (card: Card) => void, advised?: Card}} [turn]
 *   when a card may be picked
 */
export function showHand(table, turn) {
  const thrown = table.turn === table.me ? table.thrown : null;
  const cards = thrown ? [thrown, ...table.hand] : table.hand;
  byId("hand").dataset.aside = aside(table);
  if (table.passTo && !table.result) {
    const words = el("p", {}, t("table.pass-to", { name: table.passTo }));
    fill(byId("hand"), el("div", { class: "curtain" }, cardBack(), words));
    return;
  }
  fill(
    byId("hand"),
    ...cards.map((card) => {
      const idle = !turn || thrown !== null || turn.selection.decision !== null;
      const offer = table.match || idle ? undefined : table.offers[card.rank];
      const state =
        thrown && card !== thrown ? "dull" : offer && (offer.refusal ? "dull" : "playable");
      const advised = !idle && card.id === turn.advised?.id;
      return el(
        "button",
        {
          type: "button",
          class: `held ${state ?? ""}`,
          "data-key": card.id,
          "data-advised": advised,
          "data-refused": Boolean(offer?.refusal),
          "aria-pressed": String(card.id === (thrown ?? turn?.selection.card)?.id),
          "aria-disabled": idle && "true",
          click: () => idle || turn.pick(card),
        },
        cardFace(card, "explained"),
        offer?.refusal && el("span", { class: "unseen" }, t("pick.cannot")),
        advised && el("span", { class: "unseen" }, t("pick.advised")),
      );
    }),
  );
}

/**
 * What stands in the place of an empty hand.
 * @param {Situation} table
 */
function aside({ me, seats, result }) {
  if (!seats || result) return "";
  return me === null ? t("table.watching") : seats[me].cards === 0 ? t("table.out") : "";
}
