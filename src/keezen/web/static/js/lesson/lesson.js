// The way through the lesson: a welcome, the tasks, a word on dealing, and the door to a first game.

import { button, byId, say } from "../dom.js";
import { Refused } from "../request.js";
import { sound } from "../sounds.js";
import { recall, remember } from "../storage.js";
import { showHand } from "../table/hand.js";
import { followWithFocus, listenToKeys } from "../table/keyboard.js";
import { openTable, PACES } from "../table/opening.js";
import { bringIntoView, showPrompt } from "../table/prompt.js";
import { Turn } from "../table/turn.js";
import { t } from "../texts.js";
import { LessonBoard } from "./lesson-board.js";

/** @import { Prompt } from "../table/prompt.js" */
/** @import { Deed, Situation } from "../table/types.js" */
/** @import { Task } from "./types.js" */

const FIRST_GAME = { bot: "greedy", pace: PACES.slow, minutes: null };
const MAIN = { class: "primary", "data-next": true };

export class Lesson {
  /** @type {Turn | undefined} */
  #turn;
  #tasks;
  /** The names of the steps, which outlast a change in their order. */
  #steps;
  #at = 0;

  /** @param {Task[]} tasks */
  constructor(tasks) {
    this.#tasks = tasks;
    this.#steps = ["welcome", ...tasks.map((task) => task.id), "deals", "ready"];
    byId("previous").addEventListener("click", () => this.#go(this.#at - 1));
    byId("skip").addEventListener("click", () => this.#go(this.#at + 1));
    listenToKeys(() => this.#turn?.back());
    this.#go(Math.max(0, this.#steps.indexOf(recall("lesson", ""))));
  }

  /** @param {number} at */
  #go(at) {
    const [step, task, count] = [this.#steps[at], this.#tasks[at - 1], this.#tasks.length];
    this.#at = at;
    this.#turn?.end();
    this.#turn = undefined;
    remember("lesson", step);
    byId("game").dataset.step = step;
    byId("previous", HTMLButtonElement).disabled = at === 0;
    byId("skip", HTMLButtonElement).disabled = step === "ready";
    byId("progress", HTMLProgressElement).value = Math.max(0, at - 1);
    say(byId("where"), task ? t("lesson.where", { at, count }) : t(`lesson.${step}`));
    say(byId("task-title"), t(`task.${step}.title`));
    say(byId("task-text"), t(`task.${step}.text`));
    say(byId("problem"), "");
    scrollTo(0, 0);
    if (task) this.#ask(task);
    else this.#explain(step);
  }

  /** @param {string} step one without a task */
  #explain(step) {
    if (step === "welcome") new LessonBoard(this.#tasks[0].pawns).showTheWay();
    else new LessonBoard(this.#tasks[this.#tasks.length - 1].after);
    const onward = [this.#onward(step === "welcome" ? "lesson.begin" : "lesson.next")];
    const atEnd = [
      button(t("lesson.play"), () => openTable(FIRST_GAME), MAIN),
      button(t("lesson.again"), () => this.#go(0), { class: "as-link" }),
    ];
    this.#tell({ question: t(`task.${step}.more`), answers: step === "ready" ? atEnd : onward });
  }

  /** @param {string} key */
  #onward(key) {
    return button(t(key), () => this.#go(this.#at + 1), MAIN);
  }

  /** @param {Task} task */
  #ask(task) {
    const lessonBoard = new LessonBoard(task.pawns, task.solution.motions);
    /** @type {Situation} */
    const table = { ...task, me: 0, turn: 0, version: 0, match: false, thrown: null };
    /** @type {(command: string, body?: {move?: string}) => Promise<void>} */
    const send = async (_command, { move = "" } = {}) => {
      const deed = task.right[move];
      if (!deed) throw new Refused("wrong", t(`task.${task.id}.hint`), task.rule);
      const hand = task.hand.filter((held) => !deed.cards.some(({ id }) => id === held.id));
      showHand({ ...table, hand });
      await this.#succeed(task, deed, lessonBoard);
    };
    byId("game").classList.remove("telling");
    this.#turn = new Turn(table, { board: lessonBoard.board, spots: lessonBoard.spots, send });
    // The button to fold is under the hand. Where not both fit, the task goes before it.
    if (task.mustFold) {
      bringIntoView("prompt");
      bringIntoView("task-title");
    }
  }

  /**
   * @param {Task} task
   * @param {Deed} deed
   * @param {LessonBoard} lessonBoard
   */
  async #succeed(task, deed, lessonBoard) {
    const turn = this.#turn;
    turn?.end();
    remember("lesson", this.#steps[this.#at + 1]);
    showPrompt({ question: "" });
    await lessonBoard.play(deed.motions, task.after);
    if (turn !== this.#turn) return;
    sound(this.#at === this.#tasks.length ? "win" : "turn");
    byId("progress", HTMLProgressElement).value = this.#at;
    this.#tell({
      question: t(`task.${task.id}.praise`),
      remark: t(`task.${task.id}.more`),
      rule: task.rule,
      answers: [this.#onward("lesson.next")],
    });
    bringIntoView("prompt");
  }

  /** @param {Prompt} prompt takes the place of the hand too */
  #tell(prompt) {
    byId("hand").replaceChildren();
    byId("game").classList.add("telling");
    showPrompt(prompt);
    followWithFocus();
  }
}
