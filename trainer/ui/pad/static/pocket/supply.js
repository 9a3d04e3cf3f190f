// @ts-nocheck
// The one stock of questions that a device keeps between visits, and the run that is being made of it.
import { Overdue } from "../device.js";
import { Kept } from "../kept.js";
import { asHeard, askRules } from "../offline/rules.js";
import { Stock } from "../offline/stock.js";
import { newTally } from "../offline/tally.js";
import { newReceipt } from "../outbox.js";

const NOTE = "pack"; // the name that devices have it under
const SIZE = 520; // so that 500 are left between one top-up and the next
const ROLLS = 100; // about an hour of dealing
const RESTS_AFTER_MS = 3600 * 1000;

export class Supply {
  isSaved = true; // false once a write has failed
  #go = new Kept("pocket-run", "localStorage");

  constructor(device, note, held = {}) {
    Object.assign(this, { device, note });
    const size = note.terms.hand ? ROLLS : SIZE;
    this.stock = new Stock(note.terms, size, { ...held, save: (store, change) => this.#save(store, change) });
    this.stock.addEventListener("change", () => this.stock.isFull && !note.wasFull && this.#note({ wasFull: true }));
  }

  // Not if it is someone else's, or was dealt to another version of the pad. Rejects if the device cannot be read.
  static async onDevice(device, code) {
    const [notes, cards, lines] = await Promise.all(["notes", "cards", "lines"].map((store) => device.read(store)));
    const note = notes.find(({ name }) => name === NOTE);
    if (note?.terms.code !== code || note.terms.person !== device.holder) return null;
    return new Supply(device, note, { cards: cards.filter((card) => card.edition === note.terms.edition), lines });
  }

  // In place of whatever the device has held.
  static async fromServer(device, query, { first, askedAt, queue: _, ...terms }) {
    const supply = new Supply(device, { name: NOTE, query, terms: { ...terms, rules: asHeard(terms.rules) } });
    supply.#go.drop();
    await Promise.all(["cards", "lines"].map((store) => supply.#save(store, { empty: true })));
    await supply.#note({});
    await supply.stock.add(first, { askedAt });
    return supply;
  }

  get terms() {
    return this.note.terms;
  }

  // The same practice, opened again. Its cards so far stay good.
  async renew(query, { first, askedAt, run, proof, best, visitor, isOwnDevice, showsHouse, rules }) {
    Object.assign(this.terms, { run, proof, visitor, isOwnDevice, showsHouse, rules: asHeard(rules) });
    this.terms.best = Math.max(best, this.terms.best);
    await this.#note({ query });
    if (!this.stock.isInOrder) await this.stock.add(first, { inFront: true, askedAt });
  }

  // For when the school will not open the practice again, and so sends nothing in its place.
  async dropIfRecalled() {
    await askRules(this.terms);
    if (!this.terms.rules.isRecalled) return;
    this.#go.drop();
    await Promise.all([this.#note({}), this.stock.discard()]);
  }

  // What `LocalRun` opens: the run that was under way, or else a new one. One with fixed questions is the server's.
  run({ afresh = false } = {}) {
    const { edition, length, isScripted, hand } = this.terms;
    const last = this.#go.value?.edition === edition ? this.#go.value : null;
    const isInAHand = hand && last?.tally.card && !this.stock.isExpired(last.tally.card);
    const isUnfinished = isInAHand || isScripted || last?.tally.answered < length;
    const isGoing = last && (isUnfinished || Date.now() - last.at < RESTS_AFTER_MS);
    const { name, tally } = isGoing && !afresh ? last : this.#newRun(last);
    const keep = (tally) => this.#go.keep({ edition, name, tally, at: Date.now() });
    return { stock: this.stock, name, tally, keep, keepTerms: () => this.#note({}) };
  }

  #newRun(last) {
    if (this.terms.isScripted) return { name: "", tally: newTally(this.terms) };
    this.terms.best = Math.max(this.terms.best, last?.tally.right ?? 0);
    this.#note({});
    return { name: newReceipt(), tally: newTally() };
  }

  #note(changes) {
    return this.#save("notes", { put: [Object.assign(this.note, changes)] });
  }

  async #save(store, change) {
    const onFailure = (error) => {
      if (error instanceof Overdue) error.work.catch(onFailure);
      else this.isSaved = false;
    };
    await this.device.write(store, change).catch(onFailure);
  }
}
