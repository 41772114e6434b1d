// What the prompt says while this device has no move to choose.

import { button, byId, el } from "../dom.js";
import { finalButton } from "../taps.js";
import { t } from "../texts.js";
import { headline, rematchLabel, rematchNews } from "./ending.js";
import { openSeats } from "./latecomers.js";
import { about, nameOf, suitOf } from "./words.js";

/** @import { Prompt } from "./prompt.js" */
/** @import { Snapshot } from "./types.js" */

const MAIN = { class: "primary" };

/** @param {string} id */
const opening = (id) => () => byId(id, HTMLDialogElement).showModal();

/**
 * @param {Snapshot} table
 * @param {{resume: () => void, liftCurtain: (name: string) => void}} actions
 * @returns {Prompt}
 */
export function waitingPrompt(table, { resume, liftCurtain }) {
  const { result, me, turn, passTo } = table;
  if (result) {
    const again = rematchLabel(table);
    const answers = [
      button(t("ending.show"), opening("ending")),
      again && finalButton(again, () => byId("rematch").click(), MAIN),
    ];
    return { question: headline(table, result), remark: rematchNews(table), answers };
  }
  const onTurn = t("table.turn-of", { name: nameOf(table, turn ?? 0) });
  if (me === null) return watching(table, table.paused ? pause(table) : onTurn);
  if (table.paused) {
    const answers = [!table.fixture && button(t("table.resume"), resume, MAIN)];
    return { question: pause(table), remark: table.fixture ? "" : t("table.kept"), answers };
  }
  if (table.seats[me].away && table.standsIn) {
    // Any tap brings a player back; the button is there to say so.
    const back = el("button", { type: "button", ...MAIN }, t("table.back"));
    return { question: t("table.away"), answers: [back] };
  }
  const whose = (table.you?.length ?? 0) > 1 ? t("table.hand-of", { suit: suitOf(me) }) : "";
  if (passTo === undefined) return { question: onTurn, remark: whose };
  const lift = finalButton(t("table.lift", { name: passTo }), () => liftCurtain(passTo), {
    class: "primary lift",
    "data-next": true,
  });
  return { question: turn === me ? "" : onTurn, answers: [lift] };
}

/** @param {Snapshot} table */
function pause(table) {
  if (table.fixture) return t("table.round-paused");
  return table.pausedBy === null ? t("table.waits") : about(table, table.pausedBy, "table.paused");
}

/**
 * @param {Snapshot} table
 * @param {string} state
 * @returns {Prompt}
 */
function watching(table, state) {
  const { knockedFor, dismissed, deserted } = table;
  const remark = knockedFor !== null ? "late.waiting" : dismissed && `dismissed.${dismissed}`;
  return {
    question: deserted ? t("table.waits") : state,
    remark: remark ? t(remark) : "",
    answers: [openSeats(table).length > 0 && button(t("late.join"), opening("knock"), MAIN)],
  };
}
