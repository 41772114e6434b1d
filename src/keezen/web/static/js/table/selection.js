// The way from a card to a move, through the choices that the server offers. No page code here.

/** @import { Card, Choice, Situation } from "./types.js" */

/** @typedef {{command: "move" | "throw", body: {version: number, card?: string, move?: string}}} Decision */

/** A selection belongs to one version of the table, and ends with it. */
export class Selection {
  /** @type {Card | null} */
  card;
  /** @type {Choice[]} */
  path = [];
  /** Why the last tap led nowhere. */
  complaint = "";
  /** @type {string | null} */
  rule = null;
  folding = false;
  /** @type {Decision | null} */
  decision = null;

  /** @param {Situation} table */
  constructor(table) {
    this.table = table;
    this.card = table.thrown;
  }

  /** At a match table, a card in hand has been lifted but not yet thrown. */
  get isLifted() {
    return this.table.match && this.card !== null && !this.table.thrown;
  }

  /** @returns {Choice[]} */
  get options() {
    if (!this.card || this.isLifted) return [];
    return this.path.at(-1)?.choices ?? this.table.offers[this.card.rank].choices;
  }

  get canGoBack() {
    return this.folding || this.path.length > 0 || this.card !== this.table.thrown;
  }

  get asksForPawn() {
    return this.complaint === "" && this.options.some((choice) => choice.steps === null);
  }

  /**
   * @param {string} complaint
   * @param {string | null} rule
   */
  refuse(complaint, rule) {
    this.complaint = complaint;
    this.rule = rule;
  }

  /** @param {Card} card */
  pickCard(card) {
    if (this.table.thrown) return;
    const again = card.id === this.card?.id;
    this.restart();
    this.complaint = this.table.offers[card.rank]?.refusal ?? "";
    this.rule = this.table.offers[card.rank]?.rule ?? null;
    if (again || this.complaint) return;
    this.card = card;
    this.#skipTheObvious();
  }

  /** @param {Choice} choice */
  pick(choice) {
    this.complaint = choice.refusal ?? "";
    this.rule = choice.rule;
    if (choice.move) {
      this.#decide("move", { move: choice.move, card: this.card?.id });
    } else if (!choice.refusal) {
      this.path.push(choice);
      this.#skipTheObvious();
    }
  }

  throwCard() {
    this.#decide("throw", { card: this.card?.id });
  }

  /** At a match table a fold may be a slip, so it is asked twice. */
  fold() {
    if (this.folding || !this.table.match) {
      this.#decide("move", { move: "fold" });
    } else {
      this.restart();
      this.folding = true;
    }
  }

  /** Back to the last step that had more than one answer. */
  back() {
    this.complaint = "";
    while (this.path.pop()) {
      if (!this.#onlyAnswer()) return;
    }
    this.restart();
  }

  restart() {
    this.card = this.table.thrown;
    this.path = [];
    this.complaint = "";
    this.folding = false;
    this.decision = null;
  }

  /** A match table gives no help, so there a refused option counts as an answer too. */
  #onlyAnswer() {
    const open = this.options.filter((choice) => this.table.match || !choice.refusal);
    return open.length === 1 && !(this.table.match && this.path.length === 0) ? open[0] : null;
  }

  #skipTheObvious() {
    const only = this.#onlyAnswer();
    if (only) this.pick(only);
  }

  /**
   * @param {Decision["command"]} command
   * @param {{card?: string, move?: string}} body
   */
  #decide(command, body) {
    this.decision = { command, body: { ...body, version: this.table.version } };
  }
}
