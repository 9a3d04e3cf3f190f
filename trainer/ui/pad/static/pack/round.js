// @ts-check
// One round of a pack. It stands in for the server: the pad asks the same of either.
import { mark } from "../offline/marking.js";
import { summaryOf } from "../offline/tally.js";
import { cardsOfRound } from "./progress.js";

/** @import { CardFace, ChequeView, MarkingSheet, SummaryWords } from "../../messages.js" */
/** @import { Mark, State } from "./progress.js" */
/** @typedef {Omit<CardFace, "sheet"> & { sheet: MarkingSheet, tier: number }} Card */
/**
 * What pack.py writes to questions.js.
 * @typedef {object} Pack
 * @property {string} id
 * @property {string} house
 * @property {number} length of a round
 * @property {number} passPercent
 * @property {number} walkedAwayMillis
 * @property {SummaryWords} summaryWords
 * @property {ChequeView[]} rack
 * @property {string[]} kinds of answer
 * @property {Card[]} cards
 */

/** @type {(table: any[], id: string) => Pack} Undoes `_folded` of pack.py. Equal values are shared, so none may be changed. */
export function unfolded(table, id) {
  for (const value of table) {
    if (!value || typeof value !== "object") continue;
    for (const key of Object.keys(value)) value[key] = table[value[key]];
    Object.freeze(value);
  }
  return { ...table.at(-1), id };
}

export class Round {
  /**
   * @param {Pack} pack
   * @param {State} state
   * @param {Record<string, object>} kinds each kind of answer's module
   * @param {(mark: Mark) => void} onAnswer
   */
  constructor(pack, state, kinds, onAnswer) {
    this.pack = pack;
    this.kinds = kinds;
    this.onAnswer = onAnswer;
    this.cards = cardsOfRound(pack.cards, state, pack.length);
    this.marks = [...state.round];
  }

  // The pad sends "look" and "hint".
  async send() {
    return { ...this.#view(), key: this.cards[this.marks.length]?.sheet.miss.key };
  }

  /** @param {{ typed: string, cheques?: never[], millis: number }} answer */
  async deliver({ typed, cheques, millis }) {
    const card = this.cards[this.marks.length];
    const { verdict, words, costs } = mark(card, { typed, cheques }, this.kinds[card.question.kind]);
    /** @type {Mark} */
    const marked = [Math.round(millis), costs[0], costs[1], verdict.right ? null : words];
    this.marks.push(marked);
    this.onAnswer(marked);
    return { ...this.#view(), verdict };
  }

  get nextCard() {
    const card = this.cards[this.marks.length + 1];
    return card && { question: card.question, picture: card.lines.join("\n") };
  }

  #view() {
    const marks = this.marks.map(([millis, overpaid, shorted, given], at) => ({
      millis,
      costs: [overpaid, shorted],
      miss: given === null ? null : { ...this.cards[at].sheet.listed, given },
    }));
    const [answered, right] = [marks.length, marks.filter(({ miss }) => !miss).length];
    const { house, length } = this.pack;
    const card = this.cards[answered];
    return {
      ...{ title: "Round over", house, length, answered, right, secondsLeft: null, emptyTable: "" },
      question: card ? { ...card.question, number: answered + 1, picture: card.lines.join("\n") } : null,
      summary: card ? null : this.#summary({ answered, right, marks }),
    };
  }

  /** @param {{ answered: number, right: number, marks: object[] }} tally */
  #summary(tally) {
    const summary = summaryOf(tally, this.pack);
    const needed = Math.ceil((this.pack.passPercent * this.pack.length) / 100);
    const outcome = tally.right >= needed ? "That is a pass." : `It takes ${needed} right to pass.`;
    return { ...summary, remark: `${summary.remark} ${outcome}`.trim() };
  }
}
