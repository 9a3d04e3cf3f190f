// @ts-check
// A run that the server marks. An answer stays on the device until the server has it.
// One that an exam's end has overtaken stays for good, so that its result can say so.
import { post, Server } from "./server.js";

/** @import { NextView, QuestionView, TurnView } from "../messages.js" */
/** @import { Outbox } from "./outbox.js" */
/** @typedef {{ number: number, typed: string }} Reply */

const NOTICEABLE_MS = 50;

export class MarkedRun {
  /** @type {{ picture: string, question: QuestionView } | undefined} the one after the question that is up */
  nextCard;
  /** Whether a verdict would be long in coming, to judge by the last question's trip */
  isFar = false;
  /** @type {{ receipt: string, reply: Reply }[]} oldest first */
  #undelivered = [];
  /** @type {Promise<unknown> | undefined} the last answer's, until it ends. Every request waits for it, so none overtakes it */
  #trip;
  #turn = 0;

  /**
   * @param {{ run: number, runKey: string, isLive: boolean, isExam: boolean }} data
   * @param {Outbox} outbox
   * @param {AbortSignal} signal
   * @param {(trouble: string) => void} onTrouble
   * @param {(count: number) => void} onWaiting
   */
  constructor(data, outbox, signal, onTrouble, onWaiting) {
    this.run = data.run;
    this.runKey = data.runKey;
    this.isExam = data.isExam;
    this.outbox = outbox;
    this.onWaiting = onWaiting;
    this.school = new Server(data, signal, onTrouble);
  }

  get hasUndelivered() {
    return this.#undelivered.length > 0;
  }

  get isDelivering() {
    return Boolean(this.#trip);
  }

  /** @type {(action: string, message?: object) => Promise<any>} */
  async send(action, message) {
    if (action === "look") this.#takeNext();
    await Promise.allSettled([this.#trip]);
    return this.school.send(action, message);
  }

  /** Starts the server's clock on a question that waited behind a miss. Nothing waits for the reply. */
  noteShown() {
    post("/pad/look", { run: this.run });
  }

  /**
   * Asks once for the question after this turn's. Without it, the next answer's reply brings that question.
   * @param {TurnView} view
   */
  async fetchNext({ offersNext, answered }) {
    if (!offersNext || this.nextCard) return;
    const turn = this.#turn;
    await Promise.allSettled([this.#trip]);
    const began = performance.now();
    /** @type {{ body: Partial<NextView> }} */
    const { body } = await post("/pad/next", { run: this.run, number: answered + 1 });
    this.isFar = performance.now() - began > NOTICEABLE_MS;
    const { question } = body;
    if (question && turn === this.#turn) this.nextCard = { picture: question.picture ?? "", question };
  }

  /**
   * Keeps an answer on the device at once, and sends it.
   * @param {Reply} reply
   * @param {Promise<void>} [notBefore]
   * @returns {Promise<TurnView>}
   */
  deliver(reply, notBefore) {
    const earlier = notBefore ? Promise.all([this.#trip, notBefore]) : this.#trip;
    const trip = this.#deliver(reply, this.#takeNext(), earlier).finally(() => {
      if (this.#trip === trip) this.#trip = undefined;
    });
    this.#trip = trip;
    return trip;
  }

  /** Finds the answers that were on their way when an earlier page closed. */
  async recover() {
    this.#undelivered = await this.outbox.repliesTo(this.run, this.runKey);
  }

  /**
   * Gives the answer that is still to be sent for the question that is up. If there is none, the rest are forgotten.
   * @param {QuestionView | null} question
   */
  undeliveredTo(question) {
    const found = this.#undelivered.findLast(({ reply }) => reply.number === question?.number);
    if (!found) this.#forget(() => true, this.isExam && !question);
    return found?.reply;
  }

  /** @type {(reply: Reply, next: QuestionView | undefined, earlier?: Promise<unknown>) => Promise<TurnView>} */
  async #deliver(reply, next, earlier) {
    this.onWaiting(this.#undelivered.length + 1);
    const receipt = await this.outbox.keep({ runKey: this.runKey, reply });
    this.#undelivered.push({ receipt, reply });
    let isLate = false;
    try {
      await earlier; // if that is refused, this one's question is not up, and it is refused too
      const options = { keepalive: Boolean(next) }; // with the next question up, the page may be left
      /** @type {TurnView} */
      const view = await this.school.send("answer", { ...reply, held: next?.number }, options);
      isLate = this.isExam && view.tooLate && Boolean(view.summary);
      return next && !(view.question || view.summary) ? { ...view, question: next } : view;
    } finally {
      this.#forget(({ number }) => number === reply.number, isLate);
    }
  }

  #takeNext() {
    const next = this.nextCard?.question;
    this.nextCard = undefined;
    this.#turn++;
    return next;
  }

  /** @type {(isDone: (reply: Reply) => boolean, staysOnDevice: boolean) => void} */
  #forget(isDone, staysOnDevice) {
    const done = this.#undelivered.filter(({ reply }) => isDone(reply));
    this.#undelivered = this.#undelivered.filter((each) => !done.includes(each));
    if (done.length && !staysOnDevice) this.outbox.drop(done.map(({ receipt }) => receipt));
    this.onWaiting(this.#undelivered.length);
  }
}
