// @ts-check
// Works the dealer's hand from the keyboard. Figures are amounts and letters are the table's keys,
// except during a search, when both spell the name of what is sought.
import { afterKey, inReadingOrder } from "../felt/cursor.js";

/** @import { Hand, Target } from "./hand.js" */

const BY_NAME = "Type the bet, then the player: “place 6 3”. Then Enter.";

/** @type {Record<string, { sort: Target["sort"], asks: string, how: string }>} */
const SEARCHES = {
  F: { sort: "stack", asks: "Find which bet?", how: BY_NAME },
  B: { sort: "spot", asks: "Book in which box?", how: BY_NAME },
  M: { sort: "spot", asks: "Move to which box?", how: "Type the box's number, then the player: “6 3”. Then Enter." },
  R: { sort: "seat", asks: "Which player?", how: "Type the player's number, then Enter." },
};

const wordsOf = (/** @type {string} */ words) => [...(words.toLowerCase().replaceAll("'", "").match(/\w+/g) ?? [])];
const isNumber = (/** @type {string} */ word) => /^\d/.test(word);

/** @type {(words: string[], parts: string[]) => string[] | null} Gives the words left once each part has taken one. */
function without(words, parts) {
  const left = [...words];
  for (const part of parts) {
    const at = isNumber(part) ? left.indexOf(part) : left.findIndex((word) => word.startsWith(part));
    if (at < 0) return null;
    left.splice(at, 1);
  }
  return left;
}

/**
 * Finds the target with the shortest name that has every word sought. A number counts only in full.
 * Words after the name say whose it is, once the name's own numbers are given: "place 6 3".
 * @template {{ says: string, names?: string[] }} T
 * @param {T[]} targets
 * @param {string} text
 * @returns {T | undefined}
 */
export function sought(targets, text) {
  const parts = wordsOf(text);
  /** @type {(target: T, name: string) => { target: T, name: string[], owner: string[] }} */
  const entry = (target, name) => ({
    target,
    name: wordsOf(name),
    owner: wordsOf(target.says.split(",").slice(1).join(" ")),
  });
  const entries = [
    ...targets.map((target) => entry(target, target.says.split(",")[0])),
    ...targets.flatMap((target) => (target.names ?? []).map((name) => entry(target, name))),
  ].sort((one, other) => one.name.length - other.name.length);
  if (!parts.length) return entries[0]?.target;
  for (let named = parts.length; named > 0; named--) {
    const found = entries.find(({ name, owner }) => {
      const left = without(name, parts.slice(0, named));
      return left && (named === parts.length || (!left.some(isNumber) && without(owner, parts.slice(named))));
    });
    if (found) return found.target;
  }
}

/**
 * Finds where to move a bet, trying its own kind first: with a come bet in hand, "6 3" is no place bet's spot.
 * @template {{ says: string, names?: string[] }} T
 * @param {T[]} spots
 * @param {string} text
 * @param {{ says: string }} bet
 * @returns {T | undefined}
 */
export function soughtFor(spots, text, bet) {
  const kind = bet.says.split(/,| \d/)[0];
  return (isNumber(text.trim()) ? sought(spots, `${kind} ${text}`) : undefined) ?? sought(spots, text);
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
    if (key === "Enter") this.#settle();
    else if (key === "Backspace") hand.figure.erase();
    else if (key.length === 1) hand.figure.type(key);
    else return false;
    if (!this.search) return true;
    const [targets, text] = [this.#all(this.search.sort), hand.figure.box.value];
    this.#goTo((this.carried ? soughtFor(targets, text, this.carried) : sought(targets, text)) ?? null);
    return true;
  }

  #settle() {
    const { held, figure, table } = this.hand;
    const text = figure.box.value.trim();
    this.endSearch();
    if (text && !held) table.advise(`There is no “${text}” here.`);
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
