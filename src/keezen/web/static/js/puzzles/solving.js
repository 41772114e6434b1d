// The way through a puzzle: the question, a miss, and the solution. The server judges each try.

import { button, byId, el, say } from "../dom.js";
import { attempt } from "../request.js";
import { sound } from "../sounds.js";
import { showHand } from "../table/hand.js";
import { followWithFocus, listenToKeys } from "../table/keyboard.js";
import { bringIntoView, complain, showPrompt } from "../table/prompt.js";
import { Turn } from "../table/turn.js";
import { finalButton, spendTap } from "../taps.js";
import { t } from "../texts.js";
import { onceWarm } from "../warming-up.js";
import { inWords, showExplanation } from "./explanation.js";
import { PuzzleBoard } from "./puzzle-board.js";

/** @import { Prompt } from "../table/prompt.js" */
/** @import { Situation } from "../table/types.js" */
/** @import { Judged, Puzzle, Solution } from "./types.js" */

const ASK_AGAIN = 3000;
const MAIN = { class: "primary", "data-next": true };

export class Solving {
  /** @type {Turn | undefined} */
  #turn;
  #request;

  /** @param {(command: "open" | "try", body?: object) => Promise<any>} request */
  constructor(request) {
    this.#request = request;
    listenToKeys(() => this.#turn?.back());
    this.#open();
  }

  #open() {
    this.#tell("loading", { question: t("puzzle.loading") });
    void this.#fetch();
  }

  async #fetch() {
    const waiting = () => {
      showPrompt({ question: t("puzzle.warming-up") });
      return true;
    };
    await attempt(
      async () => {
        const { puzzle, none, isComing } = await onceWarm(() => this.#request("open"), waiting);
        scrollTo(0, 0);
        if (puzzle) this.#show(puzzle);
        else this.#tell("none", { question: none });
        if (isComing) setTimeout(() => this.#fetch(), ASK_AGAIN);
      },
      (message, code) => {
        const question = code === "forbidden" ? t("puzzle.unlinked") : message;
        const remedy =
          code === "forbidden"
            ? el("a", { class: "button primary", href: "/me" }, t("puzzle.to-profile"))
            : button(t("puzzle.reload"), () => this.#open(), MAIN);
        this.#tell("none", { question, answers: [remedy] });
      },
    );
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    byId("game").dataset.task = puzzle.task;
    say(byId("task-text"), puzzle.question);
    say(byId("note"), puzzle.note);
    if (puzzle.solution) this.#explain(puzzle, puzzle.solution);
    else if (puzzle.tried) this.#missed(puzzle, puzzle.tried);
    else this.#ask(puzzle);
  }

  /** @param {Puzzle} puzzle */
  #ask(puzzle) {
    this.#enter("asking");
    const { board, spots } = new PuzzleBoard(puzzle);
    const [me, fixed] = [puzzle.seat, { version: 0, match: false, thrown: null, mustFold: false }];
    /** @type {Situation} */
    const table = { ...puzzle, ...fixed, me, turn: me };
    /** @type {(command: string, body?: {move?: string}) => Promise<void>} */
    const send = async (_command, { move } = {}) => {
      const judged = await this.#try(puzzle, move);
      // A move that hung may have been sent twice.
      if (this.#turn !== turn) return;
      this.#enter("moving");
      showHand(table);
      await this.#playOut(judged, judged.tried);
    };
    const turn = new Turn(table, { board, spots, send });
    this.#turn = turn;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string | null} move null asks for the solution
   * @returns {Promise<Puzzle>}
   */
  #try({ task }, move = null) {
    return this.#request("try", { task, move });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Judged | null | undefined} move
   */
  async #playOut(puzzle, move) {
    showPrompt({ question: "" });
    bringIntoView("board");
    if (move) await new PuzzleBoard(puzzle).play(move);
    if (puzzle.solution?.isSolved) sound("win");
    this.#show(puzzle);
    bringIntoView("prompt");
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Judged} tried
   */
  #missed(puzzle, tried) {
    new PuzzleBoard(puzzle).showAfter(tried);
    const again = () => {
      spendTap();
      this.#ask(puzzle);
    };
    const giveUp = () =>
      attempt(async () => {
        const shown = await this.#try(puzzle);
        if (byId("game").dataset.step !== "missed") return;
        this.#enter("moving");
        await this.#playOut(shown, shown.solution?.best);
      }, complain);
    this.#tell("missed", {
      question: puzzle.verdict,
      remark: `${inWords(tried)} ${tried.comment}`,
      answers: [
        button(t("puzzle.again"), again, MAIN),
        finalButton(puzzle.giveUp, giveUp, { class: "as-link" }),
      ],
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Solution} solution
   */
  #explain(puzzle, solution) {
    const { best, about, hasNext } = solution;
    new PuzzleBoard(puzzle).showAfter(best, about);
    this.#tell(solution.isSolved ? "solved" : "shown", {
      question: puzzle.verdict,
      remark: best.comment,
      answers: [hasNext && button(t("puzzle.next"), () => this.#open(), MAIN)],
    });
    showExplanation(puzzle, solution);
  }

  /** @param {string} step */
  #enter(step) {
    this.#turn?.end();
    this.#turn = undefined;
    byId("game").dataset.step = step;
    if (step !== "moving") byId("game").classList.toggle("telling", step !== "asking");
    byId("explanation").hidden = true;
  }

  /**
   * @param {string} step
   * @param {Prompt} prompt takes the place of the hand too
   */
  #tell(step, prompt) {
    this.#enter(step);
    byId("hand").replaceChildren();
    showPrompt(prompt);
    followWithFocus();
  }
}
