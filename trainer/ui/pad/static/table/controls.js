// @ts-check
// The keys under the table. They keep their places, and each is live only while it has something to work on.
import { button, element, shortcut } from "../dom.js";
import { deleteKey } from "../entry.js";
import { chequesInWords } from "./prompts.js";

/** @import { ChequeView } from "../../messages.js" */
/** @import { Hand, Target } from "./hand.js" */
/**
 * @typedef {object} Key
 * @property {string} label
 * @property {string} letter
 * @property {() => void} press
 * @property {() => unknown} [isLive]
 * @property {() => unknown} [isShown]
 * @property {() => boolean} [isLit]
 */

const MORE_KEYS = [
  ["← →", "next bet"],
  ["F", "find a bet"],
  ["L", "sweep its box"],
  ["M", "move"],
  ["B", "book"],
  ["P", "puck"],
  ["R", "rail"],
  ["−", "player drops"],
];

/** @type {(hand: Hand) => Key[]} */
function keysOf(hand) {
  const hasStack = () => hand.stack;
  /** @type {(label: string, letter: string, gesture: "take" | "size") => Key} */
  const sweep = (label, letter, gesture) => ({
    label,
    letter,
    press: () => hand.work(gesture),
    isLit: () => hand.sweeps === gesture,
  });
  /** @type {(label: string, letter: string, purpose: "set" | "odds" | "dealers") => Key} */
  const use = (label, letter, purpose) => ({
    label,
    letter,
    press: () => hand.intend(purpose),
    isLit: () => hand.purpose === purpose,
  });
  return [
    sweep("Take", "T", "take"),
    sweep("Size in", "S", "size"),
    { label: "Hand back", letter: "D", press: () => hand.handBack(), isLive: hasStack },
    { ...use("Going to", "G", "set"), isLive: hasStack },
    { ...use("Add odds", "O", "odds"), isLive: () => hand.odds, isShown: () => hand.held },
    { ...use("Toke", "V", "dealers"), isShown: () => !hand.held },
    {
      label: "Off",
      letter: "X",
      press: () => hand.lammer("off"),
      isLive: () => hand.stack || hand.held?.sort === "puck",
    },
    { label: "On", letter: "W", press: () => hand.lammer("on"), isLive: hasStack },
  ];
}

export class Controls {
  /** @type {Map<Key, HTMLButtonElement>} */
  #keys = new Map();
  /** @type {Map<Target, HTMLButtonElement>} */
  #targets = new Map();
  #listsSpots = false;
  #list = element("div", "unseen targets"); // a screen reader's way to the felt

  /**
   * @param {Hand} hand
   * @param {ChequeView[]} rack
   * @param {Key[]} ends the keys that stand beside the answer box
   */
  constructor(hand, rack, ends) {
    this.hand = hand;
    this.rack = rack;
    const more = MORE_KEYS.map(([key, does]) => element("span", "", shortcut(key), ` ${does}`));
    this.verbs = element("div", "verbs", ...keysOf(hand).map((key) => this.#button(key)));
    this.ends = element("div", "table-ends", ...ends.map((key) => this.#button(key)));
    this.digits = this.#amountKeys(
      "digits",
      [..."1234567890."].map((digit) => button("", () => hand.figure.type(digit), digit)),
    );
    this.cheques = this.#amountKeys(
      "rack",
      rack.map((cheque, at) => this.#cheque(cheque, at)),
    );
    const listSpots = () => {
      this.#listsSpots = true;
      this.#listTargets();
    };
    this.#list.append(Object.assign(button("", listSpots, "List the empty spots"), { tabIndex: -1 }));
    this.node = element(
      "div",
      "hands",
      this.verbs,
      this.digits,
      this.cheques,
      element("p", "more-keys", ...more),
      this.#list,
    );
  }

  /**
   * Gives whether the letter is a key's.
   * @param {string} letter
   */
  press(letter) {
    const key = [...this.#keys].find(([each]) => each.letter === letter)?.[1];
    if (key && !key.hidden) key.click();
    return Boolean(key);
  }

  /** @param {boolean} isCutting */
  paint(isCutting) {
    for (const [{ isLive, isShown, isLit }, key] of this.#keys) {
      key.disabled = Boolean(isLive && !isLive());
      key.hidden = Boolean(isShown && !isShown());
      if (isLit) key.ariaPressed = String(isLit());
    }
    this.node.classList.toggle("cutting", isCutting);
    this.#listTargets();
  }

  // Buttons that are there already stay, so that a screen reader keeps its place.
  #listTargets() {
    const { felt, held } = this.hand;
    const targets = new Set([
      ...felt.targets("stack", "puck", "seat"),
      ...(held?.sort === "puck" ? felt.targets("puck place") : []),
      ...(this.#listsSpots ? felt.targets("spot") : []),
    ]);
    for (const [target, key] of this.#targets) {
      if (targets.has(target)) continue;
      key.remove();
      this.#targets.delete(target);
    }
    for (const target of targets) {
      const key = this.#targets.get(target) ?? this.#list.appendChild(button("", () => this.hand.tap(target)));
      const ariaLabel = [target.says, chequesInWords(target)].filter(Boolean).join(": ");
      if (key.ariaLabel !== ariaLabel) Object.assign(key, { tabIndex: -1, ariaLabel, target });
      key.ariaCurrent = target === held ? "true" : null;
      this.#targets.set(target, key);
    }
  }

  /** @param {Key} key */
  #button(key) {
    const made = button("", key.press, key.label, " ", shortcut(key.letter));
    made.value = key.letter;
    this.#keys.set(key, made);
    return made;
  }

  /** @type {(className: string, keys: HTMLElement[]) => HTMLElement} */
  #amountKeys(className, keys) {
    const { hand } = this;
    const drop = button("drop", () => hand.figure.toggleDrop(), "Player drops");
    const done = button("enter", () => hand.enter(), "Enter");
    return element(
      "div",
      className,
      ...keys,
      drop,
      deleteKey(() => hand.figure.erase()),
      done,
    );
  }

  /** @type {(cheque: ChequeView, at: number) => HTMLElement} */
  #cheque(cheque, at) {
    const face = Object.assign(element("span", "face"), { innerHTML: cheque.picture });
    const key = button("cut", () => this.hand.figure.cut(cheque), face, shortcut(at + 1));
    return Object.assign(key, { ariaLabel: `${cheque.label} cheque` });
  }
}
