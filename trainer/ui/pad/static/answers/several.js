// @ts-check
// Every choice that applies. A tap or its number turns one on or off, and Enter answers.
import { Unreadable } from "../amounts.js";
import { button, element, shortcut } from "../dom.js";
import { Entry, enterKey } from "../entry.js";

/** @import { QuestionView } from "../../messages.js" */
/** @typedef {Required<Pick<QuestionView, "options">>} Asked */

class SeveralEntry extends Entry {
  layout = "ruling";
  placeholder = "Choose all that apply";
  /** @type {HTMLElement[]} */
  #options;

  /** @param {Asked} question @param {{ enter(): void }} pad */
  constructor(question, pad) {
    super(question, pad);
    this.done = enterKey(() => pad.enter(), "Choose all that apply, then Enter");
    this.#options = question.options.map((words, at) => {
      const option = button("choice", () => this.#toggle(at), element("span", "", words), shortcut(`${at + 1}`));
      option.setAttribute("aria-pressed", "false");
      return option;
    });
  }

  keys() {
    return [...this.#options, this.done];
  }

  /** @param {string} key */
  press(key) {
    if (this.#options[Number(key) - 1]) this.#toggle(Number(key) - 1);
    return this.swallow(key);
  }

  reply() {
    const keys = this.#options.flatMap((option, at) => (isOn(option) ? [at + 1] : []));
    return keys.length ? { typed: keys.join(",") } : null;
  }

  /** @param {number} at */
  #toggle(at) {
    this.#options[at].setAttribute("aria-pressed", `${!isOn(this.#options[at])}`);
  }
}

/** @param {HTMLElement} option */
const isOn = (option) => option.getAttribute("aria-pressed") === "true";

/** @param {string} typed @param {{ advice: string }} sheet @param {Asked} question */
export function read(typed, sheet, { options }) {
  const given = new Set(typed.split(","));
  const keys = options.map((_, at) => `${at + 1}`).filter((key) => given.has(key));
  if (keys.length < given.size) throw new Unreadable(sheet.advice);
  const words = keys.map((key) => options[Number(key) - 1]).join("; ");
  return { typed: keys.join(","), words, shown: { isWordy: true } };
}

/** @param {Asked} question @param {{ enter(): void }} pad */
export default (question, pad) => new SeveralEntry(question, pad);
