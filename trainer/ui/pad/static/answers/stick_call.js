// @ts-nocheck
// Building the stick's call: the number, and then its parts in the order that they are said.
import { Unreadable } from "../amounts.js";
import { button, element, isTouch, shortcut } from "../dom.js";
import { deleteKey, Entry, enterKey } from "../entry.js";

const TOTALS = Array.from({ length: 11 }, (_, index) => String(index + 2));

// The call after one more key, or null if the key is no part of one. A 1 waits for its second digit.
export function afterKey(said, key, partOfKey) {
  if (key === "Backspace") return said.slice(0, -1);
  if (/^\d$/.test(key)) {
    const total = said[0] === "1" && TOTALS.includes(`1${key}`) ? `1${key}` : key;
    return total === "0" ? said : [total, ...said.slice(1)];
  }
  const part = partOfKey.get(key.toUpperCase());
  if (!part) return null;
  return TOTALS.includes(said[0]) ? toggled(said, part) : said;
}

const toggled = (said, part) => (said.includes(part) ? said.filter((each) => each !== part) : [...said, part]);

class StickCallEntry extends Entry {
  static hintKey = "=";
  layout = "call";
  placeholder = isTouch() ? "The number first" : "The number, then its parts";
  #said = [];
  #keys = new Map();
  #partOfKey = new Map(this.question.rows.flatMap((row) => row.parts.map(([part, key]) => [key, part])));
  #totals = element("div", "totals", ...TOTALS.map((total) => button("figure", () => this.#say([total]), total)));
  #rows = element("div", "parts", ...this.question.rows.map((row) => this.#row(row)));

  keys() {
    const back = deleteKey(() => this.press("Backspace"));
    const done = enterKey(() => this.pad.enter(), "Call it");
    this.#say([]);
    return [element("div", "stage", this.#totals, this.#rows), element("div", "ends", back, done)];
  }

  press(key) {
    const said = afterKey(this.#said, key, this.#partOfKey);
    if (said) this.#say(said);
    return Boolean(said) || this.swallow(key);
  }

  reply() {
    return TOTALS.includes(this.#said[0]) ? { typed: this.#said.join(",") } : null;
  }

  #row({ name, parts }) {
    const keys = parts.map(([part, key, label]) => {
      // The second half of a double tap on a number would land on a part.
      const press = (event) => event.detail > 1 || this.#say(toggled(this.#said, part));
      const made = button("", press, label, " ", shortcut(key));
      made.value = part;
      this.#keys.set(part, made);
      return made;
    });
    const row = element("div", "part-row", name !== "Roll" && element("span", "", name), ...keys);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", name);
    return row;
  }

  #say(said) {
    this.#said = said;
    this.box.value = said.join(", ");
    if (said.length) this.box.scrollLeft = this.box.scrollWidth; // which has the page laid out at once
    const hasNumber = TOTALS.includes(said[0]);
    this.#totals.classList.toggle("waiting", hasNumber);
    this.#rows.classList.toggle("waiting", !hasNumber);
    for (const [part, key] of this.#keys) key.setAttribute("aria-pressed", said.includes(part));
  }
}

const capital = (words) => words[0].toUpperCase() + words.slice(1);

// The sheet gives each part's words, whether it is an instruction, and whether it may be said at any time.
export function read(typed, sheet) {
  const parts = typed.toLowerCase().split(",");
  const said = [...new Set(parts.map((part) => part.trim()))];
  if (!said.every((part) => Object.hasOwn(sheet.words, part))) {
    throw new Unreadable("Give the number, and then the parts of the call.");
  }
  const firstInstruction = said.findIndex((part) => sheet.instructions.includes(part));
  const cut = firstInstruction < 0 ? said.length : firstInstruction;
  const halves = [said.slice(0, cut), said.slice(cut)].filter((half) => half.length);
  const words = halves.map((half) => `${capital(half.map((part) => sheet.words[part]).join(", "))}.`).join(" ");
  const slip = gravestFault(said, sheet);
  return { typed: said.join(","), words, isRight: !slip, slip, shown: { call: "", isWordy: true } };
}

function gravestFault(said, { needed, extra, inOrder, words, instructions, atAnyTime }) {
  const untrue = said.find((part) => !needed.includes(part) && !extra.includes(part));
  if (TOTALS.includes(untrue)) return `The dice show ${needed[0]}, not ${untrue}.`;
  if (untrue) return `“${capital(untrue)}” is not true of this roll.`;
  const leftOut = needed.filter((part) => !said.includes(part));
  if (leftOut.length) return `You left out “${leftOut.map((part) => words[part]).join(", ")}”.`;
  const ordered = said.filter((part) => !atAnyTime.includes(part)).map((part) => instructions.includes(part));
  if (ordered.some((isInstruction, at) => ordered[at - 1] && !isInstruction)) return "The result comes first.";
  const swapped = inOrder.find(([take, pay]) => said.includes(pay) && said.indexOf(pay) < said.indexOf(take));
  return swapped ? `Losers first: “${swapped[0]}” comes before “${swapped[1]}”.` : "";
}

export default (question, pad) => new StickCallEntry(question, pad);
