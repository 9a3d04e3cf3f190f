// @ts-check
// The runs that a device makes before it turns to its stock. Each is held whole, and is asked in order.
import { Kept } from "../kept.js";
import { asHeard } from "../offline/rules.js";
import { Stock } from "../offline/stock.js";
import { isOver, newTally } from "../offline/tally.js";

/**
 * @typedef {{ terms: any, cards: any[], lines: any[] }} Queued a run's terms, with all the cards that it had left
 * @typedef {{ name: "queue", code: string, person: number, runs: Queued[], elsewhere: string[] }} Note
 */

/** @type {Map<string, any>} The tallies again, or a device with no room for them would repeat a run forever. */
const unkept = new Map();

export class Queue {
  isSaved = true; // false if the latest write failed
  #tallies = new Kept("pocket-queue", "localStorage"); // by edition

  /** @param {Note} note */
  constructor(note) {
    this.note = note;
  }

  /**
   * Finds the queue that the device holds, unless it is someone else's or was dealt to another version of the pad.
   * @param {import("../device.js").Device} device
   * @param {string} code
   */
  static async onDevice(device, code) {
    const note = (await device.read("notes")).find((/** @type {Note} */ each) => each.name === "queue");
    return note?.code === code && note.person === device.holder ? new Queue(note) : null;
  }

  /**
   * Replaces the device's queue with the school's. Answers are in the outbox, so dropping a run loses none.
   * @param {import("../device.js").Device} device
   * @param {any} reply to /pad/pocket, and when it was asked for
   * @param {Queue | null} held its runs come without their cards, unless another device has gone further
   */
  static async fromServer(device, { code, person, queue: { runs, elsewhere }, askedAt }, held) {
    /** @type {(opened: any) => Promise<Queued | undefined>} */
    const take = async ({ first, isHeld, ...sent }) => {
      const terms = { ...sent, rules: asHeard(sent.rules), isScripted: true };
      if (isHeld) {
        const run = held?.note.runs.find((each) => each.terms.edition === terms.edition);
        if (run) run.terms.rules = terms.rules;
        return run;
      }
      const stock = new Stock(terms, terms.length);
      await stock.add(first, { askedAt });
      return { terms, cards: stock.cards, lines: first.lines };
    };
    const queued = (await Promise.all(runs.map(take))).filter(Boolean);
    const queue = new Queue({ name: "queue", code, person, runs: queued, elsewhere });
    queue.#tallies.keep(Object.fromEntries(queued.map((run) => [run.terms.edition, queue.#tally(run)])));
    await device.write("notes", /** @type {any} */ ({ put: [queue.note] })).catch(() => {
      queue.isSaved = false;
    });
    return queue;
  }

  // How many answers each run has had here, by its edition.
  get progress() {
    return Object.fromEntries(this.note.runs.map((run) => [run.terms.edition, this.#tally(run).answered]));
  }

  // The runs that are still to be made.
  get left() {
    const isFresh = (/** @type {Queued} */ { terms, cards }) =>
      cards.every((card) => Date.now() - card.askedAt <= terms.cardSeconds * 1000);
    return this.note.runs.filter((run) => !isOver(this.#tally(run), run.terms) && isFresh(run));
  }

  /**
   * Gives what `LocalRun` opens.
   * @param {Queued} run
   */
  open(run) {
    const { terms, cards, lines } = run;
    const keep = (/** @type {object} */ tally) => {
      unkept.set(terms.edition, tally);
      this.#tallies.keep({ ...this.#tallies.value, [terms.edition]: tally });
    };
    const stock = new Stock(terms, terms.length, /** @type {any} */ ({ cards, lines }));
    return { stock, name: "", isQueued: true, tally: this.#tally(run), keep };
  }

  /** @param {Queued} run */
  #tally({ terms }) {
    const kept = this.#tallies.value?.[terms.edition] ?? unkept.get(terms.edition);
    return kept?.answered >= terms.answered ? kept : newTally(terms);
  }
}
