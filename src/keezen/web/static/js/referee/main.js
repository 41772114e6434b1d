// The referee's page: pawns, card and verdict, around one board.

import { SEATS, WAITING } from "../board/geometry.js";
import { offerCopying } from "../copy.js";
import { markWhenCramped } from "../cramped.js";
import { button, byId, el, fill, say } from "../dom.js";
import { suitOf } from "../table/words.js";
import { t } from "../texts.js";
import { Cursor } from "./cursor.js";
import { Dispute } from "./dispute.js";
import { offerRanks, showHand } from "./hand.js";
import { noteOn } from "./move-list.js";
import { standing, whereabouts } from "./places.js";
import { Placing } from "./placing.js";
import { RefereeBoard } from "./referee-board.js";
import { VerdictView } from "./verdict-view.js";

const STEPS = ["pawns", "cards", "verdict"];

const dispute = new Dispute(JSON.parse(byId("ruling").textContent ?? ""));
const placing = new Placing(dispute);
let step = firstStep();
let { refereeBoard, cursor } = setUp(dispute.question.seat);
/** @type {VerdictView | null} */
let verdictView = null;

function firstStep() {
  const { verdict, question, faults, over } = dispute.ruling;
  const placed = question.pawns.flat().some((square) => square !== WAITING);
  if (verdict) return "verdict";
  return placed && !over && faults.length === 0 ? "cards" : "pawns";
}

/** @param {number} bottom */
function setUp(bottom) {
  const refereeBoard = new RefereeBoard(bottom, pickSeat);
  const tell = (/** @type {string} */ text) => say(byId("placed"), text);
  return {
    refereeBoard,
    cursor: new Cursor(refereeBoard.board, (place) => placing.tap(place), tell),
  };
}

/** @param {number} seat */
function pickSeat(seat) {
  if (step !== "pawns") return dispute.change(() => ({ seat }));
  placing.colour = seat;
  dispute.complaint = "";
  draw();
}

/** @param {string} wanted */
function goTo(wanted) {
  const left = byId(step).contains(document.activeElement);
  step = wanted;
  dispute.complaint = "";
  draw();
  if (left) byId(`to-${step}`).focus({ preventScroll: true });
  scrollTo(0, Math.min(scrollY, byId("referee").offsetTop));
}

function draw() {
  const { question, verdict } = dispute.ruling;
  if (verdictView?.verdict !== verdict) {
    verdictView?.end();
    verdictView = verdict && new VerdictView(question, verdict, draw);
  }
  for (const name of STEPS) {
    byId(name).hidden = name !== step || (name === "verdict" && !verdict);
    byId(`to-${name}`).setAttribute("aria-current", name === step ? "step" : "false");
  }
  refereeBoard.board.show(question.pawns);
  cursor.show(step === "pawns" ? question.pawns : null);
  if (step === "pawns") {
    placing.draw(refereeBoard, pickSeat);
  } else {
    refereeBoard.mark(question.seat, t("referee.hand.chosen"));
    if (verdictView && step === "verdict") verdictView.draw(refereeBoard);
    else refereeBoard.spots.offer([], []);
  }
  showHand(dispute);
  showProblem();
  describeBoard();
}

function showProblem() {
  const { complaint, ruling, question } = dispute;
  const lines = (/** @type {string[]} */ ...texts) => texts.map((text) => el("p", {}, text));
  const carryOn = () => dispute.change(() => ({}));
  const problem = byId("problem");
  if (complaint) {
    fill(problem, ...lines(complaint));
  } else if (ruling.faults.length > 0) {
    const accept = button(t("referee.carry-on"), carryOn, { class: "small", "data-key": "accept" });
    fill(problem, ...lines(t("referee.bad-link"), ...ruling.faults), accept);
  } else if (ruling.over) {
    fill(problem, noteOn({ text: t("referee.over"), rule: "end" }));
  } else {
    const noCard = step === "verdict" && question.cards.length === 0;
    fill(problem, ...(noCard ? lines(t("referee.no-card")) : []));
  }
}

function describeBoard() {
  const { question, verdict } = dispute.ruling;
  const sentences = verdict
    ? verdict.letters.map((pawn) =>
        t("referee.pawn.is", { ...pawn, suit: suitOf(pawn.colour), where: whereabouts(pawn) }),
      )
    : SEATS.flatMap((colour) =>
        question.pawns[colour]
          .filter((square) => square !== WAITING)
          .map((square) => standing({ colour, square })),
      );
  fill(byId("board-in-words"), ...sentences.map((sentence) => el("p", {}, sentence)));
}

function showLink() {
  const { query } = dispute.ruling;
  const field = document.querySelector("[data-copy] input");
  if (field instanceof HTMLInputElement)
    field.value = `${byId("referee").dataset.address}?${query}`;
}

function followInAddress() {
  const { query, faults } = dispute.ruling;
  // A bad link stays in the address, where it can be mended, until something else replaces it.
  if (faults.length > 0) return;
  history.replaceState(null, "", `?${query}`);
  const language = document.querySelector(".bar a[lang]");
  if (language instanceof HTMLAnchorElement) language.search = `${query}&lang=${language.lang}`;
}

dispute.addEventListener("changed", () => {
  draw();
  showLink();
  followInAddress();
});
for (const name of STEPS) byId(`to-${name}`).addEventListener("click", () => goTo(name));
byId("next").addEventListener("click", () => goTo("cards"));
byId("ask").addEventListener("click", () => goTo("verdict"));
byId("turn").addEventListener("click", () => {
  ({ refereeBoard, cursor } = setUp((refereeBoard.board.geometry.bottom + 1) % SEATS.length));
  draw();
});
addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
  const seat = Number(key) - 1;
  if (step === "pawns" && SEATS.includes(seat) && !(altKey || ctrlKey || metaKey)) pickSeat(seat);
});
// Whatever is scrolled to has to stay clear of the board, which sticks to the top on a phone.
new ResizeObserver(([{ target }]) => {
  byId("referee").style.setProperty("--in-sight", `${target.clientHeight}px`);
}).observe(byId("in-sight"));

markWhenCramped(byId("steps"), 17);
offerRanks(dispute);
offerCopying();
draw();
showLink();
