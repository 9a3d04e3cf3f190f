// @ts-check
// Works the dealer's hand from the keyboard. Figures are amounts and letters are the table's keys,
// except during a search, when both spell the name of what is sought.
import { afterKey, inReadingOrder } from "../felt/cursor.js";

/** @import { Hand, Target } from "./hand.js" */

/** @type {Record<string, { sort: Target["sort"], asks: string }>} */
const SEARCHES = {
  F: { sort: "stack", asks: "Find which bet?" },
  B: { sort: "spot", asks: "Book in which box?" },
  M: { sort: "spot", asks: "Move to which box?" },
  R: { sort: "seat", asks: "Which player?" },
};

/**
 * Finds the target with the shortest name that has every word sought. A number counts only in full.
 * @template {{ says: string }} T
 * @param {T[]} targets
 * @param {string} text
 * @returns {T | undefined}
 */
export function sought(targets, text) {
  const wordsOf = (/** @type {string} */ words) => [...(words.toLowerCase().replaceAll("'", "").match(/\w+/g) ?? [])];
  const nameOf = (/** @type {T} */ target) => wordsOf(target.says.split(",")[0]);
  /** @type {(word: string, part: string) => boolean} */
  const fits = (word, part) => (/^\d/.test(part) ? word === part : word.startsWith(part));
  const named = targets.filter((each) => wordsOf(text).every((part) => nameOf(each).some((word) => fits(word, part))));
  return named.sort((one, other) => nameOf(one).length - nameOf(other).length)[0];
}

export class Keyboard {
  /** @type {(typeof SEARCHES)[string] | null} */
  search = null;
  /** @type {Target | null} The bet that is being moved, while the arrows choose its spot. */
  carried = null;
  /** @type {Target | null} Where the hand last was, so that the arrows go on from a bet that has been worked. */
  #last = null;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
  }

  /**
   * Gives whether the key was used.
   * @param {Pick<KeyboardEvent, "key" | "shiftKey">} event
   */
  press({ key, shiftKey }) {
    const { hand } = this;
    const letter = key.toUpperCase();
    this.#last = hand.held ?? this.#last;
    if (key === "Escape") this.reset();
    else if (key.startsWith("Arrow")) this.#step(key, shiftKey);
    else if (this.search) return this.#spell(key);
    else if (key === "Enter") this.#enter();
    else if (letter in SEARCHES) this.#beginSearch(letter);
    else if (letter === "P") hand.reach(hand.felt.targets("puck")[0] ?? null);
    else if (letter === "L") this.#sweepTheBox();
    else return false;
    return true;
  }

  reset() {
    this.search = this.carried = null;
    this.hand.letGo();
  }

  /** Ends a search, and leaves the hand on what it found. */
  endSearch() {
    if (!this.search) return;
    this.search = null;
    this.hand.figure.clear();
    this.hand.table.paint();
  }

  #enter() {
    const { hand, carried } = this;
    this.carried = null;
    if (carried && hand.held && hand.canDrop(carried, hand.held)) hand.drop(carried, hand.held);
    else hand.enter();
  }

  /** @param {string} letter */
  #beginSearch(letter) {
    const { hand } = this;
    if (letter === "M" && !hand.stack) return hand.table.advise("Go to the bet first.");
    const carried = letter === "M" ? hand.stack : null;
    if (!hand.commit()) return;
    Object.assign(this, { carried, search: SEARCHES[letter] });
    hand.letGo();
  }

  /** @param {string} key */
  #spell(key) {
    const { hand } = this;
    if (key === "Enter") this.endSearch();
    else if (key === "Backspace") hand.figure.erase();
    else if (key.length === 1) hand.figure.type(key);
    else return false;
    if (this.search) this.#goTo(sought(this.#all(this.search.sort), hand.figure.box.value) ?? null);
    return true;
  }

  /** @type {(key: string, sweeps: boolean) => void} */
  #step(key, sweeps) {
    const { hand } = this;
    const sort = this.search?.sort ?? (hand.held && hand.held.sort !== "puck" ? hand.held.sort : "stack");
    this.endSearch();
    const [targets, from] = [this.#all(sort), this.#last?.sort === sort ? this.#last : null];
    const all = from && !targets.includes(from) ? inReadingOrder([...targets, from]) : targets;
    const next = afterKey(all, from, key);
    const mayGoOn = sweeps && hand.stack ? hand.sweep([hand.stack]) : hand.commit();
    if (mayGoOn) this.#goTo(this.#all(sort).includes(next) ? next : null);
  }

  // Sweeps the box of the bet in hand, from that player outward.
  #sweepTheBox() {
    const { stack } = this.hand;
    if (!stack) return;
    const nameOf = (/** @type {Target} */ { at }) => at?.split(":")[1];
    const seatOf = (/** @type {Target} */ { tag }) => Number.parseInt(tag, 10);
    const away = (/** @type {Target} */ other) => Math.abs(seatOf(other) - seatOf(stack));
    const box = this.#all("stack").filter((other) => nameOf(other) === nameOf(stack));
    this.hand.sweep(box.sort((one, other) => away(one) - away(other)));
  }

  /** @param {Target | null} target */
  #goTo(target) {
    this.hand.hold(target);
    if (target) this.hand.felt.mark([target], "cursor");
  }

  /** @type {(sort: Target["sort"]) => Target[]} */
  #all(sort) {
    return inReadingOrder(this.hand.felt.targets(sort));
  }
}
